"""Many games on the full screen, in one process."""

import os
import re
import signal
from contextlib import suppress
from pathlib import Path

import pytest

from voicemod.base.textfile import FileError

# The screen and the question between games are real. Captions take no time, and moves come by a pipe.
PRELUDE = """
import asyncio, dataclasses, gc, signal, threading
from voicemod.hosting import moderator
from voicemod.protocol.inputs import Source
from voicemod.devices.audio.speech import announcer

announcer.reading_time = lambda *_: 0.01
room_for, run = moderator.room_for, moderator.Moderator.run
moderator.room_for = lambda *given: dataclasses.replace(room_for(*given), seen=True)

async def fed(self):
    def write(text):
        self._typed.write(text, Source.FILE, self._conductor.prompt)

    def feed():
        for line in open("moves"):
            loop.call_soon_threadsafe(write, line.strip())

    def count():
        gc.collect()
        with open("objects", "a") as file:
            print(len(gc.get_objects()), file=file)

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGUSR1, count)
    threading.Thread(target=feed, daemon=True).start()
    await run(self)

moderator.Moderator.run = fed
"""


def evening(house, games):
    """Yields the megabytes and the objects of the moderator after each game."""
    house.set(pace=0.1, more_time=0.1)
    (house.folder / "party.yaml").write_text("players: [Ana, Ben, Cleo, Dev, Eli]\ndeck: [Seer]\n")
    os.mkfifo(house.folder / "moves")
    (objects := house.folder / "objects").touch()

    def deal(game):
        with suppress(FileError):
            return len(house.journals) == game and house.history.deal

    with (
        house.on_a_terminal("play", "party.yaml", prelude=PRELUDE) as terminal,
        (house.folder / "moves").open("r+b", buffering=0) as moves,
    ):
        for game in range(1, games + 1):
            wolf = terminal.until(lambda game=game: deal(game)).cards.index("werewolf") + 1
            victim, first, second, _ = (seat for seat in range(1, 6) if seat != wolf)
            night = f"seer {wolf}\nwerewolves {victim}\ndawn\n"
            moves.write(f"{night}nominate {first} {wolf}\nsecond {second}\nhands 3\n".encode())
            terminal.wait_for("Play again")
            terminal.type("1")
            terminal.until(lambda game=game: terminal.output.count(b"Enter for 1") == game)
            terminal.process.send_signal(signal.SIGUSR1)
            counted = terminal.until(lambda game=game: objects.read_text().split()[game - 1 :])
            status = Path(f"/proc/{terminal.process.pid}/status").read_text()
            yield int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1000, int(counted[0])
            terminal.press("enter")


@pytest.mark.long
def test_memory_is_flat_over_twenty_five_games(house):
    usage = list(evening(house, 25))
    (early_size, early_objects), (late_size, late_objects) = usage[2], usage[-1]
    assert late_size <= early_size + 3 and late_objects <= early_objects + 1500, usage
