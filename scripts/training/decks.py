"""Search at leisure for the decks that `voicemod deck` suggests, and write voicemod/bots/starts.yaml.

Run it after changing the bots, a card or styles.yaml. It takes up to half an hour of one core.

With --check it changes nothing. It prints the village's share of wins in fresh games with each deck, and with
no special card.
"""

import math
from random import Random
from statistics import fmean

import click

from voicemod.base.yamltext import read_plain
from voicemod.bots.decks import STARTS, known_decks
from voicemod.bots.styles import STYLES, Choices, Specials, pull
from voicemod.bots.tally import Tally
from voicemod.game.setup import FEWEST, MOST

DECKS = 4
"""For each style and size, if so many can be found."""
STAGES = ((50, 0.16), (100, 0.09), (250, 0.05))
"""More games to play, and how far from its aim a deck may then be and still go on."""
CANDIDATE_SEATS = 300
"""Candidates times players. A small table has few even decks, and its games are quick."""
FRESH_GAMES, BASELINE_GAMES = 400, 100


def try_out(choices: Choices, cards: Specials, aim: float | None, dice: Random) -> Tally:
    tally = Tally(choices.table(cards))
    for games, tolerance in STAGES:
        tally.play(games, dice)
        if aim is not None and abs(tally.share("village") - aim) > tolerance:
            break
    return tally


def logit(share: float) -> float:
    return math.log((share + 0.01) / (1.01 - share))


def search(choices: Choices, dice: Random) -> dict[Specials, float]:
    """Decks that differ as much as their odds allow, each with the village's share. The first stays first."""
    pool, players = choices.style.pool, choices.players
    first = choices.nearest(known_decks(choices.style.id, players)[0])
    tried = {first: try_out(choices, first, None, dice).share("village")}
    aim = 0.5 if choices.style.even else tried[first]
    wishes = (dice.sample(pool, dice.randint(0, len(pool))) for _ in range(60))
    sizes = [choices.style.count(bound, players) for bound in ("least", "most")]
    others = {choices.nearest(wish[: dice.randint(sizes[0] - 1, sizes[1])]) for wish in wishes}

    def miss(cards: Specials) -> float:
        return abs(tried[cards] - aim)

    def found() -> list[Specials]:
        return [cards for cards in tried if miss(cards) <= STAGES[-1][1] + 0.02 * (cards == first)]

    def cost(cards: Specials) -> float:
        scale = math.sqrt(12 / players)  # One card counts for more at a small table.
        lean = fmean(logit(share) + scale * (pull(cards) - pull(known)) for known, share in tried.items())
        alike = fmean([len(cards & known) / len(cards | known) for known in found()] or [0])
        return abs(lean - logit(aim)) + alike / 2

    while len(found()) < DECKS and len(tried) < max(14, CANDIDATE_SEATS // players) and others - {*tried}:
        cards = min(sorted(others - {*tried}, key=sorted), key=cost)
        tried[cards] = try_out(choices, cards, aim, dice).share("village")
    # Where too few meet the aim, an evening still needs a change.
    kept = list(dict.fromkeys([*found(), *sorted(tried, key=miss)[:3]]))
    return {cards: tried[cards] for cards in kept}


def balance(style: str, players: int) -> str:
    found = search(Choices(players, STYLES[style]), Random(f"{style} {players}"))
    starts = read_plain(STARTS)
    starts.setdefault(style, {})[str(players)] = [" ".join(sorted(cards)) for cards in found]
    lines = [
        "# The special cards of the decks to suggest at each size. Written by scripts/training/decks.py."
    ]
    for name, sizes in starts.items():
        lines.append(f"{name}:")
        for size in sorted(sizes, key=int):
            lines += [f"  {size}:", *(f"  - {cards}" for cards in sizes[size])]
    STARTS.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return "village " + ", ".join(f"{share:.0%}" for share in found.values())


def check(style: str, players: int) -> str:
    choices, dice, shares = Choices(players, STYLES[style]), Random(f"check {style} {players}"), []
    for cards in (*known_decks(style, players), ()):
        tally = Tally(choices.table(frozenset(cards)))
        tally.play(FRESH_GAMES if cards else BASELINE_GAMES, dice)
        shares.append(f"{tally.share('village'):.0%}")
    return f"village {', '.join(shares[:-1])}; plain deck {shares[-1]}"


@click.command(help=__doc__)
@click.argument("sizes", nargs=-1, type=click.IntRange(FEWEST, MOST))
@click.option("--style", "styles", multiple=True, default=list(STYLES), type=click.Choice(list(STYLES)))
@click.option("--check", "checking", is_flag=True, help="Measure the suggestions.")
def main(sizes: tuple[int, ...], styles: tuple[str, ...], checking: bool) -> None:
    for players in sizes or range(FEWEST, MOST + 1):
        for style in styles:
            click.echo(f"{style} {players}: {(check if checking else balance)(style, players)}")


if __name__ == "__main__":
    main()
