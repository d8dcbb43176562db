"""Measures a long game beside a usual one, and the memory of many games in one process. Linux only.

usage: python -m scripts.benchmarks.long [--games 20] [--sound]
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import astuple
from pathlib import Path

from tests.harness.house import House
from tests.harness.long_run import USUAL, Usage, evening, long_game
from tests.harness.party import Party
from tests.harness.small_game import DEAL
from tests.harness.soundcard import SoundCard
from voicemod.conductor.conductor import Conductor
from voicemod.conductor.room import Room
from voicemod.conductor.whole_game import WholeGame
from voicemod.devices.terminal.render import render
from voicemod.hosting.session import Session
from voicemod.words.script import load_script


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    """The best of three runs, each repeated until it is long beside the clock's tick."""
    times = []
    for _ in range(3):
        start, runs = time.process_time(), 0
        while (spent := time.process_time() - start) < 0.5:
            work(*arguments)
            runs += 1
        times.append(spent / runs)
    return min(times)


def draw(party: Party) -> None:
    """What the live moderator does after each step: the screen, and a phone's view."""
    render(party.view, party.conductor.pane)
    party.conductor.seat_view(1)


def resume(journal: Path) -> None:
    with closing(Session.reopened(journal)) as session:
        Conductor(WholeGame(session.history, Room(), load_script(language="en"))).step(0)


def lengths() -> None:
    print(f"{'rounds':>6} {'play, s of CPU':>15} {'ratio':>6} {'resume, ms':>11} {'ratio':>6}")
    usual = None
    for rounds in (USUAL, 10 * USUAL):
        journal = long_game(rounds)
        play, back = cpu_seconds(long_game, rounds, draw), cpu_seconds(resume, journal)
        usual = usual or (play, back)
        print(f"{rounds:6} {play:15.2f} {play / usual[0]:6.1f} {1000 * back:11.1f} {back / usual[1]:6.1f}")


def memory(folder: Path, games: int, sound: bool) -> None:
    house = House(folder / "home", folder / "speech", pace=0.1, more_time=0.1)
    house.render_ahead(DEAL.table)
    with ExitStack() as stack:
        if sound:
            house.connect(stack.enter_context(closing(SoundCard())))
        print("\n", *(f"{title:>13}" for title in ("game", *Usage.__annotations__)), sep="")
        for game, used in enumerate(evening(house, games), 1):
            print(*(f"{round(value, 1):13}" for value in (game, *astuple(used))), sep="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--sound", action="store_true", help="speak and listen on a virtual sound card")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["VOICEMOD_HOME"] = folder
        lengths()
        memory(Path(folder), options.games, options.sound)


if __name__ == "__main__":
    main()
