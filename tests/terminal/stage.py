"""A small program for the tests to run on a terminal: `python -m tests.terminal.stage screen|keys|lines`."""

import asyncio
import sys
from dataclasses import replace

from tests.terminal.views import day, night
from voicemod.devices.terminal.keyboard import read_strokes
from voicemod.devices.terminal.lines import Lines
from voicemod.devices.terminal.plain import print_line
from voicemod.devices.terminal.screen import Screen


async def screen():
    keys = asyncio.Queue()
    with (
        Screen(large_text="large" in sys.argv) as shown,
        read_strokes(lambda key, _: keys.put_nowait(key), lambda: None),
    ):
        shown.show(day())
        while (key := await keys.get()) != "q":
            if key == "x":
                raise RuntimeError("a crash")
            if key.isdigit():
                shown.show(night(), (f"Seat {key} is a wolf." + " Truly." * int(key),))
            else:
                shown.show(replace(day(), captions=(f"Key: {key}",)))


async def keys():
    keys = asyncio.Queue()
    with read_strokes(lambda key, _: keys.put_nowait(key), lambda: None):
        print_line("ready")
        while (key := await keys.get()) != "q":
            print_line(f"<{key}>")


async def lines():
    ended = asyncio.Event()

    def on_line(line):
        reader.echo(line != "dusk")
        print_line(f"got {len(line)}")

    with Lines(on_line, lambda key, _: print_line(f"<{key}>"), ended.set) as reader:
        print_line("ready")
        await ended.wait()
    print_line("ended")


if __name__ == "__main__":
    asyncio.run(globals()[sys.argv[1]]())
