"""Whether games end within the length that set-up promised.

Each table is fitted to a wish, as a host's would be. Bots then play new games at it, and each is played
through the conductor on a simulated clock, by keys or on phones, with its read-backs. The table's share is
assumed and added: the looks at the cards, the orders of a trial, and talk to the end of every timer. The
baseline is the same table with no length asked for.
"""

from random import Random

import click

from tests.harness.party import ByKeys, ByPhones, InWaves
from tests.harness.random_games import NAMES
from voicemod.bots.styles import STYLES
from voicemod.bots.tally import Tally
from voicemod.files.settings import Settings
from voicemod.hosting import length
from voicemod.hosting.evening.fitting import fitted, room_of
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.state import Evening, Member
from voicemod.protocol.guests import Guest

WISHES = {6: (25,), 12: (25, 45), 20: (25, 60)}


def evening_of(players: int, style: str, minutes: int, *, phones: bool) -> Evening:
    names = NAMES[:players]
    members = tuple(Member(n, Guest(name), phone=name if phones else "") for n, name in enumerate(names, 1))
    return fitted(Evening(members, Lineup(style=style), usual=Settings(minutes=minutes, phones=phones)))


def minutes_of(evening: Evening, games: int) -> list[float]:
    room, tally = room_of(evening), Tally(evening.lineup.table)
    tally.play(games, Random("not the games that the promise rests on"))
    taken, players = [], InWaves if room.quick_night else ByPhones if room.phones else ByKeys
    for game in tally.played:
        timed = {key: value for key, value in vars(room).items() if key not in ("pane", "attended", "seen")}
        party = players(game.deal, **timed | {"story": False}).play(game.moves)
        assert party.board.ending
        looks = length.LOOKS_ON_PHONES if room.phones else length.A_LOOK * len(game.deal.cards)
        # On the keys these players give the count at once, where a real table would call the vote.
        trial = (
            room.trial_seconds + length.ORDERS + (0 if room.phones else room.defence_seconds + length.CALLING)
        )
        talk = game.nights * room.day_seconds + game.trials * trial
        taken.append((party.now + looks + talk) / 60)
    return sorted(taken)


@click.command(help=__doc__)
@click.option("--games", default=40, show_default=True)
@click.option("--style", default="classic", type=click.Choice(list(STYLES)), show_default=True)
def main(games: int, style: str) -> None:
    click.echo("players  input   wish  promised  within  median  4 in 5  changes")
    for players, wishes in WISHES.items():
        for phones, wish in [(False, 0), *((phones, wish) for phones in (False, True) for wish in wishes)]:
            evening = evening_of(players, style, wish, phones=phones)
            taken, fit = minutes_of(evening, games if wish else games // 4), evening.fit
            within = f"{sum(each <= fit.minutes for each in taken) / games:.0%}" if fit else "-"
            asked = f"{players:7}  {'phones' if phones else 'keys':6}  {wish or '-':>4}"
            lengths = f"{taken[len(taken) // 2]:6.0f}  {taken[len(taken) * 4 // 5]:6.0f}"
            changes = " ".join(f"{key}={value}" for key, value in (fit.changes.items() if fit else ()))
            click.echo(f"{asked}  {fit.minutes if fit else '-':>8}  {within:>6}  {lengths}  {changes}")


if __name__ == "__main__":
    main()
