"""A spotter that knows no language: any voice that begins after a pause may be the wake word."""

from collections import deque

import numpy as np

from voicemod.hearing.sound import RATE, Sound

PAUSE = RATE * 3 // 10
RISE = 8.0
"""Decibels above the loudest moment of the pause."""
FRAME = RATE // 50


class OnsetSpotter:
    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=PAUSE // FRAME + 4)

    def feed(self, sound: Sound) -> list[int]:
        found = []
        for start in range(0, len(sound), FRAME):
            self._levels.append(10 * np.log10(np.square(sound[start : start + FRAME]).mean() + 1e-7))
            *before, _, _, _, now = [-70.0] * 4 + list(self._levels)
            if now > max(before) + RISE:
                found.append(len(sound) - start + 2 * FRAME)
        return found

    def reset(self) -> None:
        self._levels.clear()
