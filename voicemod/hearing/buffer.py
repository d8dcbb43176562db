"""The last few seconds of sound, and how loud each moment was against the room."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voicemod.hearing.sound import RATE, Sound

FRAME = RATE // 50
"""The listener counts time in frames of 20 ms."""


def frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


KEPT = frames(10)
SETTLED = frames(2)
SMOOTHED = frames(0.08)
SYLLABLE = frames(0.18)
SILENCE = -70.0
"""In decibels below full scale. Nothing quieter is speech."""
RANGE = 25.0
"""How far below its peak a voice still counts as speaking."""
LEVEL = 0.1
"""What engines hear of the loudest moment, whoever speaks and however far away."""
BAND = slice(3, 140)  # 150 Hz to 7 kHz: no hum, and no thump of a hand on the table
WINDOW = np.hanning(FRAME) / np.sqrt(np.square(np.hanning(FRAME)).sum() * FRAME / 2)


class SoundBuffer:
    def __init__(self) -> None:
        self.now = 0
        self._sound: Sound = np.zeros((KEPT, FRAME), np.float32)
        self._levels = np.zeros(KEPT)
        self._powers: deque[float] = deque(maxlen=SMOOTHED)
        self._room: deque[float] = deque(maxlen=frames(5))
        self._floors: deque[float] = deque(maxlen=frames(1.5))

    def add(self, frame: Sound, own: bool) -> None:
        """The moderator's `own` voice is no part of the room, or it would drown the answer that follows."""
        place = self.now % KEPT
        self.now += 1
        self._sound[place] = frame - frame.mean()
        spectrum = np.fft.rfft(self._sound[place] * WINDOW)[BAND]
        self._powers.append(float(np.vdot(spectrum, spectrum).real))
        self._levels[place] = 10 * np.log10(sum(self._powers) / len(self._powers) + 10 ** (SILENCE / 10))
        if not own:
            self._room.append(float(self._levels[place]))
            if len(self._room) < SETTLED:
                self._floors.clear()
            self._floors.append(sorted(self._room)[len(self._room) * 3 // 10])

    def levels(self, start: int) -> NDArray[np.float64]:
        return self._levels[self._places(start)]

    def peak(self, start: int) -> float:
        return float(self.levels(start).max(initial=SILENCE))

    def floor(self) -> float:
        """The level of the room. It falls late, or chatter that stops would pass for one clear voice."""
        return max(self._floors, default=SILENCE)

    def between(self, peak: float, share: float) -> float:
        """The level that lies this share of the way from the room up to a voice's peak."""
        floor = self.floor()
        return max(floor + share * (peak - floor), peak - RANGE)

    def loud(self, start: int, peak: float) -> list[int]:
        """The frames since `start` in which a voice that reaches `peak` stands out from the room."""
        levels = self.levels(start)
        places: list[int] = (
            np.flatnonzero(levels > self.between(peak, 0.45)) + self.now - len(levels)
        ).tolist()
        return places

    def clip(self, start: int, since: int | None = None) -> Sound:
        """The sound from `start`, brought to `LEVEL` by its peak, or by the peak `since` an earlier time."""
        gain = LEVEL / 10 ** (max(self.peak(start if since is None else since), SILENCE + 15) / 20)
        return self._sound[self._places(start)].ravel() * np.float32(gain)

    def focus(self, start: int, depth: float) -> Sound:
        """Gains for a `clip` that leave its loudest voice alone, and lower the room by `depth` decibels.

        They change no faster than syllables do, for quicker ones distort the voice.
        """
        levels = self.levels(start)
        padded = np.pad(levels, (SYLLABLE // 2 - 1, SYLLABLE // 2 + 1), "edge")
        smooth = np.convolve(padded, np.ones(SYLLABLE) / SYLLABLE, "valid")
        lowered = np.interp(smooth, (self.floor(), self.between(self.peak(start), 0.55)), (depth, 0))
        times = np.arange(len(levels) * FRAME) / FRAME - 0.5
        return np.interp(times, np.arange(len(levels)), 10 ** (-lowered / 20)).astype(np.float32)

    def _places(self, start: int) -> NDArray[np.intp]:
        return np.arange(max(start, self.now - KEPT, 0), self.now) % KEPT
