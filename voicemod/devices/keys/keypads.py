"""Number pads that come and go while a game is played."""

import asyncio
import contextlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Self

from voicemod.devices.keys.evdev import CONTROL, EVENT, Keypad, find_keypads, keys_in, seize
from voicemod.devices.keys.names import OnKey
from voicemod.protocol.inputs import Component, Health

LOOK_EVERY = 0.5


def must_read_keypads() -> bool:
    """Whether a pad's keys reach no terminal of ours, as in a service or over SSH.

    On a desktop they are left alone even so: the keyboard belongs to whichever window has the focus.
    """
    if "SSH_CONNECTION" in os.environ:
        return True
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return not desktop and not (sys.stdin and sys.stdin.isatty())


class Keypads:
    """Inside a running loop: reports pads unplugged and replugged, and reads those that no terminal does.

    It finds none, and so does nothing, on systems other than Linux.
    """

    def __init__(
        self,
        on_key: OnKey,
        on_health: Callable[[Health], None],
        *,
        read: bool | None = None,
        root: Path = Path("/"),
    ) -> None:
        self._on_key = on_key
        self._on_health = on_health
        self._read = must_read_keypads() if read is None else read
        self._root = root
        self._present: set[Keypad] = set()
        self._open: dict[Keypad, int] = {}
        self._given_back: set[Keypad] = set()
        self._working = True

    def __enter__(self) -> Self:
        self._loop = asyncio.get_running_loop()
        self._look()
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        for keypad in list(self._open):
            self._close(keypad)

    def _look(self) -> None:
        self._timer = self._loop.call_later(LOOK_EVERY, self._look)
        found = set(find_keypads(self._root))
        for keypad in self._present - found:
            self._lose(keypad)
        self._given_back &= found
        for keypad in found - self._present - self._given_back:
            # A new device may be refused until udev has set its permissions, so it is tried at every look.
            with contextlib.suppress(OSError):
                if self._read:
                    self._open[keypad] = seize(keypad)
                    self._loop.add_reader(self._open[keypad], self._take, keypad)
                self._present.add(keypad)
                self._report(working=True)

    def _take(self, keypad: Keypad) -> None:
        try:
            events = os.read(self._open[keypad], 64 * EVENT.size)
        except BlockingIOError:
            return
        except OSError:
            events = b""
        if not events:
            self._lose(keypad)
        for key in keys_in(events):
            if key == CONTROL:
                # No pad has Ctrl: this is a whole keyboard, and its owner wants it back.
                self._given_back.add(keypad)
                self._close(keypad)
                return
            self._report(working=True)
            self._on_key(key)

    def _lose(self, keypad: Keypad) -> None:
        self._close(keypad)
        self._report(working=False)

    def _close(self, keypad: Keypad) -> None:
        self._present.discard(keypad)
        if keypad in self._open:
            self._loop.remove_reader(self._open[keypad])
            os.close(self._open.pop(keypad))

    def _report(self, *, working: bool) -> None:
        if working != self._working:
            self._working = working
            self._on_health(Health(Component.KEYPAD, working))
