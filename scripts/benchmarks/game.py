"""Measure the referee: whole 12-player games a second, and the cost of a move as a game grows long.

Times are CPU time on one core, without narration. The games are played by bots beforehand, and only their
replay is timed. A long game's baseline keeps no state, and replays the game from its deal for each move.
"""

import time
from collections.abc import Callable

import click

from voicemod.bots.match import play
from voicemod.game.game import Game
from voicemod.game.moves import Move
from voicemod.game.notation import write
from voicemod.game.replay import play_out
from voicemod.game.setup import fill_deck
from voicemod.game.table import Deal, Table, shuffle
from voicemod.protocol.guests import Guest

PLAYERS = 12
DECKS = {
    "no special card": "",
    "classic": "seer sentinel hunter cub mayor",
    "all special": "groom preacher siren bride seer sentinel hunter cult_leader nemesis baker mayor copycat",
}
LENGTHS = (10, 100, 1000, 10_000)
BASELINE_UP_TO = 1000
TIMED_DAYS = 50


def table_of(cards: str) -> Table:
    return Table(tuple(Guest(f"Guest{seat}") for seat in range(PLAYERS)), fill_deck(cards.split(), PLAYERS))


def least_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The best of several runs, for other programs can only slow a run down."""
    times = []
    for _ in range(repeats):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def whole_games(name: str, games: int) -> str:
    table = table_of(DECKS[name])
    deals = [shuffle(table, seed) for seed in range(games)]
    played = [(deal, play(deal, seed)) for seed, deal in enumerate(deals)]
    written = [(deal, [write(table, move) for move in moves]) for deal, moves in played]
    rates = [
        games / least_seconds(lambda batch=batch: [play_out(*game).refused for game in batch])
        for batch in (played, written)
    ]
    moves = sum(len(moves) for _, moves in played) / games
    return f"{name:<18}{moves:>12.0f}{rates[0]:>12.0f}{rates[1]:>16.0f}"


def long_game(days: int) -> str:
    """Nobody goes out: the Seer looks, the wolves cannot agree, and a trial fails."""
    table = table_of(DECKS["classic"])
    deal = Deal(table, fill_deck(DECKS["classic"].split(), PLAYERS))
    day = [Move("seer", (2,)), Move("dawn"), Move("nominate", (1, 2)), Move("second", (3,))]
    day += [Move("vote", (1, 3)), Move("dusk")]
    game = Game(deal)
    for move in day * days:
        game.apply(move)
    cost = least_seconds(lambda: [game.apply(move) for move in day * TIMED_DAYS]) / len(day) / TIMED_DAYS
    row = f"{days * len(day):<18}{cost * 1e6:>12.0f}"
    if days > BASELINE_UP_TO:
        return row
    return f"{row}{least_seconds(lambda: play_out(deal, day * days), 2) * 1e6:>28.0f}"


@click.command(help=__doc__)
@click.option("--games", default=100, show_default=True, type=click.IntRange(10), help="Games for each deck.")
def main(games: int) -> None:
    click.echo(f"{'deck':<18}{'moves a game':>12}{'games/s':>12}{'read from text':>16}")
    for name in DECKS:
        click.echo(whole_games(name, games))
    click.echo(f"\n{'moves so far':<18}{'µs a move':>12}{'baseline: replay each time':>28}")
    for days in LENGTHS:
        click.echo(long_game(days))


if __name__ == "__main__":
    main()
