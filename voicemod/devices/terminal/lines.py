"""Plain mode's input: moves as lines, from a terminal or a pipe."""

import asyncio
import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Self

from voicemod.devices.keys.names import BACKSPACE, ENTER, ESCAPE, INTERRUPT
from voicemod.devices.processes.stdin import take_stdin
from voicemod.devices.terminal.cells import width
from voicemod.devices.terminal.keyboard import read_strokes
from voicemod.devices.terminal.modes import write

LONGEST = 4096
"""Characters in a line. A longer one is cut short, and so refused."""
_END_OF_INPUT = "\x04"


class Lines:
    """Inside a running loop: calls back on it with each line, and once at the end of the input.

    At a terminal the number pad works too. A move begins with a letter, so any other key that comes first
    goes to `on_key` at once, with its text, as Ctrl-C always does.
    """

    def __init__(
        self, on_line: Callable[[str], None], on_key: Callable[[str, str], None], on_end: Callable[[], None]
    ) -> None:
        self._on_line = on_line
        self._on_key = on_key
        self._on_end = on_end
        self._echo = True
        self._line = ""
        self._echoed = False
        """Whether the line in hand is shown. One that was begun or continued in the dark never is."""

    def __enter__(self) -> Self:
        terminal = sys.stdin and sys.stdin.isatty()
        self._reader = read_strokes(self._edit, self._on_end) if terminal else self._read_pipe()
        self._reader.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._reader.__exit__(None, None, None)

    def echo(self, on: bool) -> None:
        self._echo = on
        self._echoed &= on

    def _edit(self, key: str, text: str) -> None:
        if not self._line:
            self._echoed = self._echo and sys.stdout.isatty()
        if key == INTERRUPT or not (self._line or text.isalpha()):
            self._line = ""
            self._on_end() if text == _END_OF_INPUT else self._on_key(key, text)
        elif key in (ENTER, ESCAPE):
            line, self._line = self._line, ""
            self._show("\n")
            if key == ENTER:
                self._on_line(line.strip())
        elif key == BACKSPACE:
            self._show("\b \b" * width(self._line[-1]))
            self._line = self._line[:-1]
        elif text.isprintable() and len(self._line) < LONGEST:
            self._line += text
            self._show(text)

    def _show(self, text: str) -> None:
        if self._echoed:
            write(text)

    @contextlib.contextmanager
    def _read_pipe(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        stop = threading.Event()

        def read() -> None:
            # The loop may have closed by the time that a line comes.
            with contextlib.suppress(RuntimeError):
                for line in _piped_lines():
                    if stop.is_set():
                        return
                    loop.call_soon_threadsafe(self._on_line, line)
                if not stop.is_set():
                    loop.call_soon_threadsafe(self._on_end)

        threading.Thread(target=read, name="lines", daemon=True).start()
        try:
            yield
        finally:
            stop.set()


def _piped_lines() -> Iterator[str]:
    """Unbuffered, for Python aborts at exit if a thread is waiting inside `sys.stdin`."""
    rest = b""
    while True:
        try:
            data = os.read(take_stdin(), LONGEST)
        except OSError:
            data = b""
        *lines, rest = (rest + (data or b"\n")).split(b"\n")
        rest = rest[: 4 * LONGEST]
        texts = (line.decode("utf-8-sig", errors="replace").strip()[:LONGEST] for line in lines)
        yield from filter(None, texts)
        if not data:
            return
