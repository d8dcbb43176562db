"""Tells a press of a key from key repeat, pasted text and scrolling, which a terminal sends in the same way.

A terminal reports no release, so only the rhythm can tell. Each key is held back until what follows it shows
what it was: a moment for most, and a little longer for one that could be the first of many.
"""

import math
from dataclasses import dataclass

from voicemod.devices.keys.names import DIGITS, INTERRUPT

BURST = 0.015
"""Seconds between two keys that no finger manages."""
REPEAT = 0.13
"""Seconds between the repeats of a held key, or the ticks of a wheel, at most."""
LONGEST_BURST = 8
"""More keys than these at once are a paste. A few may be typing that a busy machine has bunched up."""
_PASTE_BEGINS, _PASTE_ENDS = "\x1b[200~", "\x1b[201~"
_LONGEST_PASTE = 1.0
"""Seconds of silence that end a paste whose end mark was lost."""
_SCROLLING = frozenset("234689")
"""With Num Lock off, these digits come as arrows and page keys, which also scroll."""


@dataclass(frozen=True)
class Press:
    key: str
    after: float
    """Seconds since the key before it, whether or not that one counted."""


class PressFilter:
    def __init__(self) -> None:
        self.due = math.inf
        """When to call `take`."""
        self._held_back: list[Press] = []
        self._ready: list[Press] = []
        self._last, self._last_at = "", -math.inf
        self._dropping = self._pasting = False
        self._num_lock_on = self._num_lock_off = False
        """Whether a digit has come that shows it. A table may have a keyboard and a pad."""

    def press(self, key: str, now: float) -> None:
        """A key that is surely pressed, as one from a device that tells presses from repeats itself."""
        self._settle(math.inf)
        self._ready.append(Press(key, now - self._last_at))
        self._last, self._last_at = key, now

    def stroke(self, key: str, text: str, now: float) -> None:
        """`text` is what the terminal sent for the key."""
        if key == INTERRUPT:
            self.press(key, now)
            return
        self._settle(now)
        gap, same = now - self._last_at, key == self._last
        self._last, self._last_at = key, now
        if self._is_pasted(text, gap):
            return
        scrolls = key in _SCROLLING and text.startswith("\x1b") and not _is_application_pad(text)
        if key in DIGITS and not scrolls:
            self._num_lock_on |= text == key
            self._num_lock_off |= text.startswith("\x1b") and not _is_application_pad(text)
        again = gap < REPEAT and (scrolls or (same and gap >= BURST))
        self._dropping &= gap < BURST or (gap < REPEAT and (same or scrolls))
        self._dropping |= (again and bool(self._held_back)) or len(self._held_back) >= LONGEST_BURST
        if self._dropping:
            self._held_back, self.due = [], math.inf
        elif not (scrolls and self._num_lock_on and not self._num_lock_off):
            if gap >= BURST:
                self._settle(math.inf)
            self._held_back.append(Press(key, gap))
            self.due = now + (REPEAT if same or scrolls else BURST)

    def take(self, now: float) -> list[Press]:
        """The keys that have proved to be presses."""
        self._settle(now)
        ready, self._ready = self._ready, []
        return ready

    def _settle(self, now: float) -> None:
        if now >= self.due:
            self._ready += self._held_back
            self._held_back, self.due = [], math.inf

    def _is_pasted(self, text: str, gap: float) -> bool:
        """By the marks that most terminals put round a paste."""
        inside = text.startswith(_PASTE_BEGINS) or (self._pasting and gap < _LONGEST_PASTE)
        self._pasting = inside and not text.endswith(_PASTE_ENDS)
        return inside


def _is_application_pad(text: str) -> bool:
    """In this mode a pad's digits have sequences of their own."""
    return text.startswith("\x1bO") and text[2:].islower()
