"""An evening of many games, and one very long game. scripts/benchmarks/long.py uses these too."""

import json
import mmap
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tests.harness.house import Piped, family
from tests.harness.party import ByKeys
from tests.harness.short_games import deal_of
from tests.harness.soundcard import until
from voicemod.conductor.output import Keep
from voicemod.files.journal import Journal

LONG_DEAL = deal_of("seer werewolf werewolf hunter", players=12)
USUAL = 5
"""Rounds in a game of twelve."""

EXAMPLES_FIRST = """
from voicemod.hosting import loop
from voicemod.words.language import load_language

loop._prepare(load_language("en"), None)
"""
"""The questions' examples take 12 MB, once. Left alone, they are read in whichever game is 30 s in."""
_COUNTING = """
import gc, json, os, signal, sys, threading
from voicemod.cli.main import main

def count(*_):
    gc.collect()
    objects = next(map(len, iter(gc.get_objects, None)))  # In one step, for the sake of other threads.
    counts = [objects, len(os.listdir("/proc/self/fd")), threading.active_count()]
    os.write(2, f"{json.dumps(counts)}\\n".encode())

signal.signal(signal.SIGUSR1, count)
main()
"""


@dataclass(frozen=True)
class Usage:
    megabytes: float
    with_helpers: float
    objects: int
    files: int
    threads: int


def _resident(pid):
    with suppress(OSError):
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6
    return 0


def evening(house, games):
    """Play games in one real `voicemod play`, at a table of five with a Seer. Yields its usage after each."""
    (house.folder / "party.yaml").write_text("players: [Ana, Ben, Cleo, Dev, Eli]\ndeck: [Seer]\n")
    command = [sys.executable, "-c", EXAMPLES_FIRST + _COUNTING, "play", "party.yaml"]
    with Piped(command, house.folder, house.env) as moderator:

        def counts():
            return [line for line in moderator.errors if line.startswith("[")]

        for game in range(games):
            moderator.hear("The cards are dealt.")
            cards = list(enumerate(house.history.deal.cards, 1))
            wolf = next(seat for seat, card in cards if card == "werewolf")
            victim, *rest = (seat for seat, _ in cards if seat != wolf)
            moderator.write(f"seer {wolf}", f"werewolves {victim}", "dawn")
            moderator.write(f"nominate {rest[0]} {wolf}", f"second {rest[1]}", "hands 3")
            moderator.hear("On night 1, ")
            moderator.process.send_signal(signal.SIGUSR1)
            until(lambda game=game: counts()[game:])
            pid = moderator.process.pid
            yield Usage(_resident(pid), sum(map(_resident, family(pid))), *json.loads(counts()[game]))
            moderator.write("again" if game + 1 < games else "goodbye")
        assert moderator.finish() == 0


class _Journalled(ByKeys):
    def __init__(self, journal, watch):
        self._journal = journal
        super().__init__(LONG_DEAL, watch=watch)

    def notice(self, effect):
        super().notice(effect)
        if isinstance(effect, Keep):
            assert self._journal.append(effect.record)


def long_game(rounds, watch=None):
    """Play by keys, with no waiting, a game in which only the last two rounds convict. Gives its journal."""
    night = ["seer Ben", "dawn", "nominate Ana Ben", "second Eli"]
    quiet = [*night, "hands 3", "dusk"]
    last = [*night, "hands 9", "dawn", "nominate Ana Cleo", "second Eli", "hands 9"]
    with Journal.create(LONG_DEAL.table) as journal:
        party = _Journalled(journal, watch).play(quiet * (rounds - 2) + last)
    assert (party.board.ending, party.board.round) == ("village", rounds)
    return journal.path
