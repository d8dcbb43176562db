"""The real command on a terminal, with captions that take no time and moves that come by a named pipe."""

import os
from contextlib import contextmanager, suppress

from voicemod.base.textfile import FileError

PRELUDE = """
import asyncio, dataclasses, gc, signal, threading
from voicemod.devices.audio.speech import announcer
from voicemod.hosting import host
from voicemod.protocol.inputs import Source

announcer.reading_time = lambda *_: 0.01
begin, run = host.Host._begin_game, host.DeviceLoop.run

def unseen(self, session, greeting):
    session.seen, session.adjust = True, dataclasses.replace
    begin(self, session, greeting)

async def fed(self, *given):
    def write(text):
        self.typed.write(text, Source.FILE, self.conductor.prompt)

    def feed():
        for line in open("moves"):
            loop.call_soon_threadsafe(write, line.strip())

    def count():
        gc.collect()
        with open("objects", "a") as file:
            # In one step: a thread that is building a tuple fails if the list still holds it.
            print(next(map(len, iter(gc.get_objects, None))), file=file)

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGUSR1, count)
    threading.Thread(target=feed, daemon=True).start()
    await run(self, *given)

host.Host._begin_game, host.DeviceLoop.run = unseen, fed
"""
"""Nobody looks at their card. SIGUSR1 adds the number of Python's objects to the file `objects`."""


@contextmanager
def quick_terminal(house, *arguments, prelude=""):
    """Gives the terminal, and a function that writes moves."""
    with suppress(FileExistsError):
        os.mkfifo(house.folder / "moves")
    with (
        house.on_a_terminal(*arguments, prelude=PRELUDE + prelude) as terminal,
        (house.folder / "moves").open("r+b", buffering=0) as moves,
    ):
        yield terminal, lambda *lines: moves.write("".join(f"{line}\n" for line in lines).encode())


def await_deal(house, terminal, game):
    def deal():
        with suppress(FileError):
            return len(house.journals) == game and house.history.deal

    return terminal.until(deal, 60)


def convict_the_wolf(deal, out=()):
    """The moves of a day at a table with one wolf."""
    wolf = deal.cards.index("werewolf") + 1
    first, second, *_ = (seat for seat in deal.table.seats if seat not in (wolf, *out))
    return f"nominate {first} {wolf}", f"second {second}", f"hands {len(deal.cards) - len(out) - 1}"
