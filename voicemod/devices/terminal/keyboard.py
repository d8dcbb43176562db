"""Keys from the terminal, one by one and never echoed."""

import asyncio
import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterator

from blessed import Terminal
from blessed.keyboard import Keystroke

from voicemod.devices.keys.names import BACKSPACE, ENTER, ESCAPE, INTERRUPT, OTHER, SPACE
from voicemod.devices.terminal.modes import hold

_LOOK_EVERY = 0.05
_ESCAPE_DELAY = 0.05
_NUM_LOCK_OFF = ("INSERT", "END", "DOWN", "PGDOWN", "LEFT", "CENTER", "RIGHT", "HOME", "UP", "PGUP")
_BY_NAME = {
    **{f"KEY_{name}": str(digit) for digit, name in enumerate(_NUM_LOCK_OFF)},
    **{f"KEY_KP_{digit}": str(digit) for digit in range(10)},
    **{"KEY_KP_MULTIPLY": "*", "KEY_KP_DIVIDE": "/", "KEY_KP_ADD": "+", "KEY_KP_SUBTRACT": "-"},
    **{"KEY_KP_DECIMAL": ".", "KEY_KP_SEPARATOR": ".", "KEY_DELETE": "."},
    **{"KEY_ENTER": ENTER, "KEY_BACKSPACE": BACKSPACE, "KEY_ESCAPE": ESCAPE},
}
# Many pads have a comma for the point. With Num Lock off, blessed misses some forms of the arrows.
_BY_TEXT = {
    **{" ": SPACE, ",": ".", "\x03": INTERRUPT, "\x1b[G": "5", "\x1b[E": "5"},
    **{f"\x1bO{letter}": digit for letter, digit in zip("FBDECHA", "1245678", strict=True)},
}
_OPENERS = ("\x1b[", "\x1bO")

if sys.platform == "win32":
    from voicemod.devices.terminal.windows import ConsoleKeys as _Keys
    from voicemod.devices.terminal.windows import unechoed as _unechoed

else:
    import codecs
    import select
    import termios

    class _Keys(Terminal):
        """Left to itself, blessed reads no keys when the output goes to a pipe."""

        _decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")

        def kbhit(self, timeout: float | None = None) -> bool:
            return bool(select.select([sys.stdin], [], [], timeout)[0])

        def getch(self, decode_latin1: bool = False) -> str:
            if not (byte := os.read(sys.stdin.fileno(), 1)):
                raise OSError("the terminal has hung up")
            return self._decoder.decode(byte)

    @contextlib.contextmanager
    def _unechoed() -> Iterator[None]:
        before, mode = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        # Ctrl-S would freeze the game, and Ctrl-C as a signal would kill the speech engines before the host
        # has been asked. Ctrl-Z and Ctrl-\ stay signals. On macOS, IEXTEN lets Ctrl-O blank the screen and
        # Ctrl-Y suspend the game.
        mode[0] &= ~termios.IXON
        mode[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        mode[6][termios.VINTR] = os.fpathconf(sys.stdin.fileno(), "PC_VDISABLE")
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
        termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)
        try:
            yield
        finally:
            with contextlib.suppress(termios.error):
                # Unread keys may be a night's choice, which the shell would print.
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
                termios.tcsetattr(sys.stdin, termios.TCSANOW, before)


@contextlib.contextmanager
def read_strokes(on_stroke: Callable[[str, str], None], on_end: Callable[[], None]) -> Iterator[None]:
    """Inside a running loop, with a terminal as input: call back on it with each key's name and text."""
    loop = asyncio.get_running_loop()
    # With styling on, blessed first questions the terminal, which can take seconds.
    terminal = _Keys(force_styling=None)
    stop = threading.Event()

    def read() -> None:
        try:
            while not stop.is_set():
                # `inkey` could do the waiting, but it searches all its sequences even when no key has come.
                if not terminal.kbhit(_LOOK_EVERY):
                    continue
                while not stop.is_set() and (stroke := terminal.inkey(0, _ESCAPE_DELAY)):
                    text = _whole(stroke, terminal)
                    loop.call_soon_threadsafe(on_stroke, _name(stroke, text), text)
        except (OSError, EOFError):
            loop.call_soon_threadsafe(on_end)

    thread = threading.Thread(target=read, name="keyboard", daemon=True)
    with hold(_unechoed):
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()


def _whole(stroke: Keystroke, terminal: Terminal) -> str:
    """blessed gives a sequence that it does not know in pieces, whose digits would be taken for seats."""
    text = str(stroke)
    if text in _OPENERS:
        while more := str(terminal.inkey(0)):
            text += more
            if more >= "@" and text != "\x1b[[":
                break
    return text


def _name(stroke: Keystroke, text: str) -> str:
    if name := _BY_TEXT.get(text) or _BY_NAME.get(stroke.name or ""):
        return name
    return text.lower() if len(text) == 1 and text.isprintable() else OTHER
