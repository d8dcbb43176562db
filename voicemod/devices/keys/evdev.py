"""Linux's input devices, through the kernel's evdev interface.

The python-evdev package is not used: it has no wheel for a Pi, and all that is needed is one struct and one
ioctl. The numbers are those of the kernel's `input.h` and `input-event-codes.h`.
"""

import errno
import os
import struct
import sys
from dataclasses import dataclass
from pathlib import Path

from voicemod.devices.keys.names import BACKSPACE, ENTER, ESCAPE, OTHER, SPACE

EVENT = struct.Struct("llHHi")
"""Seconds, microseconds, type, code, value."""
CONTROL = "control"

_EV_KEY = 1
_PRESSED = 1
_EVIOCGRAB = 0x40044590
_KEYS = {
    **dict(zip(range(2, 13), "1234567890-", strict=True)),
    **dict(zip(range(71, 84), "789-456+1230.", strict=True)),
    # Some pads keep Num Lock to themselves, and with it off send Home, Up and so on.
    **dict(zip(range(102, 112), "789461230.", strict=True)),
    **{1: ESCAPE, 14: BACKSPACE, 28: ENTER, 96: ENTER, 57: SPACE, 21: "y", 49: "n"},
    **{52: ".", 121: ".", 53: "/", 98: "/", 55: "*", 29: CONTROL, 97: CONTROL},
}
_UNHEARD = {42, 54, 56, 69, 100}
"""Shift, Alt and Num Lock, which some pads press by themselves around every digit."""
_DIGIT_ROWS = ((79, 80, 81, 82), (2, 3, 4, 11))
"""A pad has the digits of a keyboard's number block, or those of its top row."""


@dataclass(frozen=True)
class Keypad:
    path: Path
    name: str


def find_keypads(root: Path = Path("/")) -> list[Keypad]:
    """Every device with digits, whole keyboards too: most pads describe themselves as one."""
    found = []
    for entry in sorted(root.glob("sys/class/input/event*")):
        try:
            words = (entry / "device/capabilities/key").read_text().split()
            name = (entry / "device/name").read_text(errors="replace").strip()
        except OSError:
            continue
        # The kernel writes its bitmap in words of the reader's own size, the highest first.
        bits = sum(int(word, 16) << at * 8 * struct.calcsize("l") for at, word in enumerate(reversed(words)))
        if any(all(bits >> code & 1 for code in row) for row in _DIGIT_ROWS):
            found.append(Keypad(root / "dev/input" / entry.name, name))
    return found


def seize(keypad: Keypad) -> int:
    """Open a pad for this process alone, so that no terminal or login prompt sees its keys as well."""
    if sys.platform == "win32":
        raise OSError(errno.ENOSYS, "evdev is Linux's")
    import fcntl

    descriptor = os.open(keypad.path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        fcntl.ioctl(descriptor, _EVIOCGRAB, 1)
    except OSError as error:
        # A pipe of recorded events has no other reader to shut out.
        if error.errno != errno.ENOTTY:
            os.close(descriptor)
            raise
    return descriptor


def keys_in(events: bytes) -> list[str]:
    """The keys that went down. A held key's repeats are left out, so that a slow finger keys 1 and not 11."""
    whole = events[: len(events) - len(events) % EVENT.size]
    return [
        _KEYS.get(code, OTHER)
        for _, _, kind, code, value in EVENT.iter_unpack(whole)
        if kind == _EV_KEY and value == _PRESSED and code not in _UNHEARD
    ]
