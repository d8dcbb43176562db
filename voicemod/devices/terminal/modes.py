"""Changes to the terminal that are taken back however the process stops."""

import asyncio
import contextlib
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack
from types import FrameType

Mode = Callable[[], AbstractContextManager[object]]

_NAMES = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP", "SIGBREAK")
_STOPS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
_held: list[tuple[Mode, ExitStack]] = []


@contextlib.contextmanager
def hold(mode: Mode) -> Iterator[None]:
    """Be in a mode, but leave it before a signal ends or suspends the process, and enter it anew after."""
    # A signal that the program handles itself ends in an ordinary exit, which needs no help.
    main = threading.current_thread() is threading.main_thread()
    taken = [number for number in _STOPS if main and signal.getsignal(number) == signal.SIG_DFL]
    for number in taken:
        signal.signal(number, _stop)
    stack = ExitStack()
    _held.append((mode, stack))
    try:
        stack.enter_context(mode())
        yield
    finally:
        stack.close()
        _held.remove((mode, stack))
        for number in taken:
            if signal.getsignal(number) is _stop:
                signal.signal(number, signal.SIG_DFL)


@contextlib.contextmanager
def on_interrupt(callback: Callable[[], None]) -> Iterator[None]:
    """Inside a running loop: call back on it when Ctrl-C comes as a signal, on Windows too."""
    loop = asyncio.get_running_loop()
    before = signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(callback))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _stop(number: int, _: FrameType | None) -> None:
    for _mode, stack in reversed(_held):
        stack.close()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    signal.signal(number, _stop)
    for mode, stack in _held:
        stack.enter_context(mode())


def write(text: str) -> None:
    """Write past Python's buffers, which a signal handler may not enter. A closed terminal is no error."""
    data = text.encode(sys.stdout.encoding, errors="replace")
    with contextlib.suppress(OSError), open(sys.stdout.fileno(), "wb", buffering=0, closefd=False) as out:
        while data:
            data = data[out.write(data) or 0 :]
