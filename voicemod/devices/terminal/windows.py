"""Keys from Windows' console, as the characters that any other terminal would send.

blessed's own reading counts Shift as a key and then blocks until the next, and it takes the console's code
page for UTF-8.
"""

import contextlib
import os
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator

from blessed import Terminal
from jinxed import win32

_BY_VIRTUAL_KEY = {
    **{0x0C: "\x1b[E", 0x21: "\x1b[5~", 0x22: "\x1b[6~", 0x23: "\x1b[F", 0x24: "\x1b[H"},
    **{0x25: "\x1b[D", 0x26: "\x1b[A", 0x27: "\x1b[C", 0x28: "\x1b[B", 0x2D: "\x1b[2~", 0x2E: "\x1b[3~"},
}
"""A pad's keys with Num Lock off, where the console has not made sequences of them itself."""


class ConsoleKeys(Terminal):
    def __init__(self, force_styling: bool | None) -> None:
        self._console = win32.ConsoleInput(sys.stdin.fileno())
        self._characters: deque[str] = deque()
        super().__init__(force_styling=force_styling)

    def kbhit(self, timeout: float | None = None) -> bool:
        deadline = time.monotonic() + (timeout or 0)
        while not self._characters and self._console.wait(max(deadline - time.monotonic(), 0)):
            event = self._console.read()
            if event and event.EventType == win32.KEY_EVENT and (key := event.Event.KeyEvent).bKeyDown:
                text = key.uChar.strip("\0") or _BY_VIRTUAL_KEY.get(key.wVirtualKeyCode, "")
                self._characters += text * max(key.wRepeatCount, 1)
        return bool(self._characters)

    def getch(self, decode_latin1: bool = False) -> str:
        return self._characters.popleft()


def unmask_null_device() -> None:
    """Windows calls NUL a terminal, and the moderator would wait there for keys or draw its screen."""
    for descriptor in filter(os.isatty, (0, 1)):
        try:
            win32.get_console_mode(win32.ConsoleInput(descriptor).handle)
        except OSError:
            with tempfile.TemporaryFile() as nothing:
                os.dup2(nothing.fileno(), descriptor)


@contextlib.contextmanager
def unechoed() -> Iterator[None]:
    """Ctrl-C is a key here. Quick Edit is off, for with it a click in the window would freeze the game."""
    handle = win32.ConsoleInput(sys.stdin.fileno()).handle
    before = win32.get_console_mode(handle)
    win32.set_console_mode(handle, win32.RAW_MODE | win32.ENABLE_EXTENDED_FLAGS)
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            # Unread keys may be a night's choice, which the shell would print.
            win32.KERNEL32.FlushConsoleInputBuffer(handle)
            win32.set_console_mode(handle, before)
