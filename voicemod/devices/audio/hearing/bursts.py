"""Finding one loud word in the talk of somebody further away, who leaves no pause around it."""

import numpy as np

from voicemod.devices.audio.hearing.buffer import SoundBuffer, frames, peak, percentile
from voicemod.devices.audio.hearing.phrases import Background, Phrase

AROUND, AFTERWARDS = frames(5), frames(0.8)
"""A burst is the loudest moment of this long, and is reported when it has been over for that long."""
DEPTH, MARGIN, NEAR = 7.0, 4.5, 18.0
"""Decibels below its peak: where a burst ends, what nothing else may reach, and what counts as other talk."""
LONGEST, EDGE = frames(0.8), frames(0.2)
LONG_BEFORE, SOME_TALK = frames(1), frames(0.3)
"""So much talk must come so long before it. Otherwise it may be the stressed word of "that's not RIGHT"."""


class Bursts:
    def __init__(self, buffer: SoundBuffer) -> None:
        self._buffer = buffer
        self._reported = 0

    def step(self, fresh: int) -> Phrase | None:
        first = max(fresh, self._buffer.now - AROUND)
        levels = self._buffer.levels(first, self._buffer.now)
        if not len(levels) or first + (loudest := int(levels.argmax())) < self._reported:
            return None
        level = peak(levels)
        soft = np.flatnonzero(levels < level - DEPTH)
        start, end = soft[soft < loudest].max(initial=0) + 1, soft[soft > loudest].min(initial=len(levels))
        if len(levels) - end < AFTERWARDS:
            return None
        self._reported = first + int(end)
        before = levels[: max(start - EDGE, 0)]
        talk = np.count_nonzero(levels[: max(start - LONG_BEFORE, 0)] > level - NEAR)
        if end - start > LONGEST or talk < SOME_TALK:
            return None
        if max(peak(before), peak(levels[end + EDGE :])) > level - MARGIN:
            return None
        room = Background(self._buffer.floor(), percentile(before, 0.6), percentile(before, 0.85))
        return Phrase(first + int(start), first + int(end), level, level - DEPTH, room, burst=True)
