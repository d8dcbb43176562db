"""How long games take. The moderator's share is timed on the conductor itself, and the table's is assumed."""

from dataclasses import replace
from functools import lru_cache

from voicemod.bots.tally import BotGame, Span, Tally
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.room import Room
from voicemod.conductor.whole_game import WholeGame
from voicemod.game.records import History
from voicemod.hosting.simulation import Simulation, as_written
from voicemod.protocol.inputs import Link, Phoned
from voicemod.words.script import load_script

# In seconds. Bots take no time, so these are guesses at a real table.
A_LOOK, LOOKS_ON_PHONES, TEACHING = 9.0, 30.0, 120.0
ORDERS = 20.0
"""To nominate, second, count the hands and confirm the count."""
CALLING = 12.0
"""The vote's countdown and read-back, which written moves pass over, as they do the final defence."""
USUAL_DAY, USUAL_TRIAL = 150.0, 60.0
"""The talk of a table that has been promised no length."""


def seconds_of(games: list[BotGame], room: Room, language: str) -> list[float]:
    """From the deal to the winners, if every day and every trial is talked to the end of its timer.

    `room.phones` says that everyone has one.
    """
    middle = sorted(games, key=_speeches)[len(games) // 2]
    untimed = replace(room, day_seconds=Room.day_seconds, trial_seconds=Room.trial_seconds, rehearsal=False)
    each = _moderators_seconds(middle, untimed, language) / _speeches(middle)
    deal = LOOKS_ON_PHONES if room.phones else A_LOOK * len(middle.deal.cards)
    day, trial = (
        room.day_seconds * room.stretch,
        (room.trial_seconds + room.defence_seconds) * room.stretch + ORDERS + CALLING,
    )
    start = deal + TEACHING * room.rehearsal
    return [start + each * _speeches(game) + day * game.nights + trial * game.trials for game in games]


def likely_minutes(tally: Tally, room: Room, language: str) -> Span:
    day, trial = min(room.day_seconds, USUAL_DAY), min(room.trial_seconds, USUAL_TRIAL)
    room = replace(room, day_seconds=day, trial_seconds=trial)
    return Span.of([round(seconds / 60) for seconds in seconds_of(tally.played, room, language)])


def _speeches(game: BotGame) -> int:
    """The parts that the moderator's time grows with. Only one game of a deck is timed, for that is slow."""
    return game.calls + game.nights + game.trials + 1


@lru_cache(maxsize=16)
def _moderators_seconds(game: BotGame, room: Room, language: str) -> float:
    table = game.deal.table
    room = replace(room, attended=False, seen=True, story=False, paper=False)
    script = load_script(language=language)
    simulation = Simulation(Conductor(WholeGame(History(table), room, script, game.deal)))
    phones = [Phoned(seat, Link.TAKEN) for seat in table.seats if room.phones]
    simulation.run([*phones, *as_written(table, game.moves)])
    return simulation.now
