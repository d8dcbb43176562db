"""Whether keys will reach the moderator, for `voicemod doctor`."""

import os
import sys
from pathlib import Path

from voicemod.devices.keys.evdev import find_keypads
from voicemod.devices.keys.keypads import must_read_keypads


def check_keypad(root: Path = Path("/")) -> tuple[bool, str]:
    """Whether they will, and what was found, with any cure."""
    terminal = bool(sys.stdin and sys.stdin.isatty())
    keypads = find_keypads(root) if must_read_keypads() else []
    if readable := [keypad.name for keypad in keypads if os.access(keypad.path, os.R_OK)]:
        return True, f"Keys are read directly from: {', '.join(dict.fromkeys(readable))}."
    if keypads:
        cure = "Run `sudo usermod -aG input $USER`, then log out and in again."
        return False, f"{keypads[0].name} is plugged in, but this user may not read it. {cure}"
    if terminal:
        return True, "Keys are read from this terminal, with Num Lock on or off."
    cure = "Run voicemod in a terminal, or on Linux with no desktop plug in a USB number pad."
    return False, f"There is no terminal and no number pad to read. {cure}"
