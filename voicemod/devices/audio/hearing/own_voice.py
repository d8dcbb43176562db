"""Keeping the moderator from hearing the end of its own line, which reaches the microphone late."""

import numpy as np

from voicemod.devices.audio.hearing.buffer import SoundBuffer, frames, peak
from voicemod.devices.audio.hearing.phrases import RISE, Phrase

TAIL = frames(0.2)
"""The silence that ends each of the moderator's lines. An eager answer begins in it."""
ECHO = frames(0.36)
"""A sound that is over this soon after the moderator's last word is that word, late."""
LONGEST_ECHO = frames(0.6)
DIP = 14.0
"""How many decibels below its peak the moderator's voice counts as over."""


class OwnVoice:
    def __init__(self, buffer: SoundBuffer) -> None:
        self._buffer = buffer
        self.deaf = False
        self._silent_since = -ECHO
        self._peak: float | None = None
        """How loud the moderator's voice was, until its echo has died away."""
        self._over = 0

    def deafen(self, deaf: bool) -> None:
        self.deaf, now = deaf, self._buffer.now
        if not deaf:
            self._silent_since = now - TAIL
            self._peak = peak(self._buffer.levels(now - frames(1.2), now - TAIL))

    def died_away(self) -> int:
        """The frame of the first dip after the moderator's voice, or the present one until that comes."""
        if self._peak is not None:
            buffer = self._buffer
            levels = buffer.levels(self._silent_since, buffer.now)
            dips = np.flatnonzero(levels < max(self._peak - DIP, buffer.floor() + RISE))
            self._over = buffer.now - len(levels) + int(dips[0]) if len(dips) else buffer.now
            buffer.mark_own(self._silent_since, self._over)
            if len(dips) or len(levels) >= LONGEST_ECHO:
                self._peak = None
        return self._over

    def is_echo(self, phrase: Phrase) -> bool:
        return phrase.end < self._silent_since + ECHO
