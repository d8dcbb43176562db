"""The last few seconds of sound, with how loud each moment was."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voicemod.devices.audio.hearing.sound import RATE, Sound

FRAME = 256
"""The listener counts time in frames of 16 ms."""

Levels = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


KEPT = frames(20)
FLOOR_OVER = frames(4)
SMOOTHED = frames(0.08)
SILENCE = -70.0
"""In decibels below full scale. Nothing quieter is speech."""
BAND = slice(3, 112)  # 190 Hz to 7 kHz: no hum, and no thump of a hand on the table
WINDOW = np.hanning(FRAME) / np.sqrt(np.square(np.hanning(FRAME)).sum() * FRAME / 2)


class SoundBuffer:
    def __init__(self) -> None:
        self.now = 0
        self._sound: Sound = np.zeros((KEPT, FRAME), np.float32)
        self._levels = np.zeros(KEPT)
        self._own = np.zeros(KEPT, bool)
        self._powers: deque[float] = deque(maxlen=SMOOTHED)

    def add(self, frame: Sound, own: bool) -> None:
        """The moderator's `own` voice is no part of the room, or it would drown the answer that follows."""
        place = self.now % KEPT
        self.now += 1
        self._sound[place] = frame
        spectrum = np.fft.rfft((frame - frame.mean()) * WINDOW)[BAND]
        self._powers.append(float(np.vdot(spectrum, spectrum).real))
        self._levels[place] = 10 * np.log10(sum(self._powers) / len(self._powers) + 10 ** (SILENCE / 10))
        self._own[place] = own

    def mark_own(self, start: int, end: int) -> None:
        self._own[self._places(start, end)] = True

    def levels(self, start: int, end: int) -> Levels:
        return self._levels[self._places(start, end)]

    def room(self, start: int, end: int) -> Levels:
        """The levels that were not the moderator's own voice."""
        places = self._places(start, end)
        return self._levels[places[~self._own[places]]]

    def floor(self) -> float:
        """The level of the room's steady noise."""
        return percentile(self.room(0, self.now)[-FLOOR_OVER:], 0.15)

    def sound(self, start: int, end: int) -> Sound:
        return self._sound[self._places(start, end)].ravel()

    def _places(self, start: int, end: int) -> NDArray[np.intp]:
        return np.arange(max(start, self.now - KEPT, 0), min(end, self.now)) % KEPT


def peak(levels: Levels) -> float:
    return float(levels.max(initial=SILENCE))


def percentile(levels: Levels, share: float) -> float:
    return float(np.sort(levels)[int(share * len(levels))]) if len(levels) else SILENCE
