"""Search at leisure for the decks that `voicemod deck` suggests, and write voicemod/bots/starts.yaml.

Run it after changing the bots, a card or styles.yaml. It takes up to half an hour of one core.

With --check it changes nothing. It asks for a deck at every size, and prints the time taken and the
village's share of wins: as the answer gives it, in fresh games, and with no special card.
"""

import math
import time
from random import Random

import click

from voicemod.base.yamltext import read_plain
from voicemod.bots.decks import STARTS, imbalance, next_candidate, suggest
from voicemod.bots.styles import STYLES, Choices, Specials
from voicemod.bots.tally import Tally
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game.setup import FEWEST, MOST

EVEN_STYLES = ("first-game", "classic")
STAGES = ((80, 0.18), (170, 0.09), (450, 0.025))
"""More games to play, and how far from an even chance a deck may then be and still go on."""
CANDIDATE_SEATS = 360
"""Candidates times players. A small table has few even decks, and its games are quick."""
FRESH_GAMES, BASELINE_GAMES = 400, 100


def try_out(choices: Choices, cards: Specials, dice: Random) -> Tally:
    tally = Tally(choices.table(cards))
    for games, tolerance in STAGES:
        tally.play(games, dice)
        if imbalance(tally) > tolerance:
            break
    return tally


def search(choices: Choices, dice: Random) -> tuple[Specials, Tally]:
    tried: dict[Specials, Tally] = {}
    cards: Specials | None = choices.nearest(())
    while cards is not None and len(tried) < CANDIDATE_SEATS // choices.players:
        tried[cards] = try_out(choices, cards, dice)
        if imbalance(tried[cards]) <= STAGES[-1][1]:
            break
        cards = next_candidate(choices, tried)
    return min(tried.items(), key=lambda entry: imbalance(entry[1]) + entry[1].error("village"))


def balance(style: str, players: int) -> str:
    cards, tally = search(Choices(players, STYLES[style]), Random(f"{style} {players}"))
    starts = read_plain(STARTS)
    starts.setdefault(style, {})[str(players)] = sorted(cards)
    lines = ["# The special cards of the deck to suggest at each size. Written by scripts/training/decks.py."]
    for name, decks in starts.items():
        lines += [f"{name}:", *(f"  {size}: [{', '.join(decks[size])}]" for size in sorted(decks, key=int))]
    STARTS.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return f"village {tally.share('village'):.0%} of {tally.games}: {' '.join(sorted(cards))}"


def check(style: str, players: int) -> str:
    # With no limit on the wall clock, a busy machine plays the same games as an idle one.
    began = time.process_time()
    answer = suggest(players, style, patience=math.inf)
    seconds = time.process_time() - began
    choices = Choices(players, STYLES[style])
    fresh = Tally(choices.table(frozenset(card for card in answer.table.deck if BUILT_IN[card].special)))
    plain = Tally(choices.table(frozenset()))
    dice = Random(f"check {style} {players}")
    fresh.play(FRESH_GAMES, dice)
    plain.play(BASELINE_GAMES, dice)
    village = answer.share("village")
    return (
        f"{seconds:.1f} s of CPU, village {village:.0%} of {answer.games}, "
        f"fresh {fresh.share('village'):.0%}, plain deck {plain.share('village'):.0%}"
        f"{'' if answer.balanced else ', UNEVEN'}"
    )


@click.command(help=__doc__)
@click.argument("sizes", nargs=-1, type=click.IntRange(FEWEST, MOST))
@click.option("--style", "styles", multiple=True, default=EVEN_STYLES, type=click.Choice(list(STYLES)))
@click.option("--check", "checking", is_flag=True, help="Measure the suggestions.")
def main(sizes: tuple[int, ...], styles: tuple[str, ...], checking: bool) -> None:
    for players in sizes or range(FEWEST, MOST + 1):
        for style in styles:
            click.echo(f"{style} {players}: {(check if checking else balance)(style, players)}")


if __name__ == "__main__":
    main()
