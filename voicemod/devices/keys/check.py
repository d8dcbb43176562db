"""Whether keys will reach the moderator, for `voicemod doctor`."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from voicemod.devices.keys.evdev import find_keypads
from voicemod.devices.keys.keypads import must_read_keypads


@dataclass(frozen=True)
class KeypadCheck:
    working: bool
    found: str
    cure: str = ""


def check_keypad(root: Path = Path("/")) -> KeypadCheck:
    terminal = bool(sys.stdin and sys.stdin.isatty())
    keypads = find_keypads(root) if must_read_keypads() else []
    if readable := [keypad.name for keypad in keypads if os.access(keypad.path, os.R_OK)]:
        return KeypadCheck(True, f"Keys are read directly from: {', '.join(dict.fromkeys(readable))}.")
    if keypads:
        cure = "Run `sudo usermod -aG input $USER`, then log out and in again."
        return KeypadCheck(False, f"{keypads[0].name} is plugged in, but this user may not read it.", cure)
    if terminal:
        return KeypadCheck(True, "Keys are read from this terminal, with Num Lock on or off.")
    cure = "Run voicemod in a terminal, or on Linux with no desktop plug in a USB number pad."
    return KeypadCheck(False, "There is no terminal and no number pad to read.", cure)
