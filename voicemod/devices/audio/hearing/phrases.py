"""Cutting the sound into phrases: what the nearest voice says between two pauses."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicemod.devices.audio.hearing.buffer import SILENCE, SoundBuffer, frames, peak, percentile

PAUSE = frames(0.25)
LONGEST = frames(8)
RISE = 6.0
"""How many decibels a voice must stand above the room to be noticed."""
CORE, RANGE = 9.0, 22.0
"""How far below its peak a voice counts as speaking: among other voices, and in a quiet room."""
ABOVE_FLOOR = 0.45
"""In steady noise, a voice counts from this share of the way up from the noise to its peak."""
TRAILING = frames(0.7)
"""Sound that stays below a phrase's core for this long is somebody else's."""
CALL = frames(0.5)
"""But not in a quiet room, after less core than this. A wake word is often far louder than its command."""
COMMA, SAME_VOICE = frames(0.9), 5.0
"""Phrases that are this close in time, and in decibels, may be one sentence."""
LOOK_BACK = frames(2)


@dataclass(frozen=True)
class Background:
    """The room's levels, in decibels."""

    floor: float
    """Its steady noise."""
    usual: float
    high: float
    """What other voices reach."""


@dataclass(frozen=True)
class Phrase:
    """Times are in frames, and levels in decibels."""

    start: int
    end: int
    level: float
    """Of its loudest moment."""
    threshold: float
    """Above this, its speaker counts as speaking."""
    background: Background
    """Just before its speaker began."""
    burst: bool = False
    """It was cut out of other talk, and no pause marks its ends."""

    @property
    def in_quiet(self) -> bool:
        """No other voice was near when its speaker began."""
        return self.level - self.background.high > RANGE

    def through(self, later: "Phrase") -> "Phrase":
        """The two as one, with all that lies between them."""
        louder = max(self, later, key=lambda phrase: phrase.level)
        return Phrase(self.start, later.end, louder.level, louder.threshold, self.background)


class Segmenter:
    def __init__(self, buffer: SoundBuffer) -> None:
        self._buffer = buffer
        self._since = 0
        self._recent: deque[Phrase] = deque(maxlen=8)
        self.speaking = False
        """A phrase has begun, and has not ended."""

    def skip_to(self, frame: int) -> None:
        self._since = max(self._since, frame)

    def step(self, so_far: Phrase | None = None) -> list[Phrase]:
        """The phrases that have just ended. With `so_far`, only what may be more of that speaker's."""
        now, since = self._buffer.now, self._since
        phrase = self._loudest(since, now, so_far)
        self.speaking = phrase is not None and now - phrase.end < PAUSE and now - since < LONGEST
        if phrase is None:
            self.skip_to(now - PAUSE)
        if phrase is None or self.speaking:
            return []
        self._since, phrases = now, [phrase]
        # Softer words may have led up to it, with no pause that was long at their own level.
        while (earlier := self._loudest(since, phrases[0].start - PAUSE // 2, so_far)) and (
            earlier.level > phrase.level - CORE
        ):
            phrases.insert(0, earlier)
        self._recent += phrases
        return phrases

    def _loudest(self, start: int, end: int, so_far: Phrase | None) -> Phrase | None:
        """The phrase around the loudest moment of a stretch."""
        levels = self._buffer.levels(start, end)
        floor, level = self._buffer.floor(), peak(levels)
        if so_far and so_far.in_quiet:
            floor = min(floor, so_far.background.floor)  # A long sentence is no noise of the room's.
        least = so_far.threshold if so_far else SILENCE
        if level <= max(floor + RISE, least):
            return None
        first = end - len(levels)
        loudest = first + int(levels.argmax())
        core_level = level - min(CORE, (1 - ABOVE_FLOOR) * (level - floor))
        core = np.flatnonzero(levels > core_level) + first
        background = so_far.background if so_far else self._before(_start_of_run(core, loudest), level, floor)
        lowest = max(background.high + 2, floor + ABOVE_FLOOR * (level - floor), level - RANGE)
        called_out = len(core) < CALL and level - background.high > RANGE
        if not called_out and (levels[core[-1] - first + TRAILING :] > lowest).any():
            lowest = max(lowest, core_level - 3)
        threshold = max(min(lowest, core_level), least)
        loud = np.flatnonzero(levels > threshold) + first
        return Phrase(_start_of_run(loud, loudest), int(loud[-1]) + 1, level, threshold, background)

    def _before(self, start: int, level: float, floor: float) -> Background:
        """The room before the voice began. A phrase that was as loud may be the same speaker's."""
        room = self._room(start, level, floor)
        run_up = peak(self._buffer.levels(self._since, start - PAUSE // 2))
        if level - room.high > RANGE or run_up < level - SAME_VOICE:
            return room
        # In a quiet room, what is as loud and has led up to it with no pause is the same speaker's too.
        earlier = self._room(self._since + PAUSE // 2, level, floor)
        return earlier if level - earlier.high > RANGE else room

    def _room(self, start: int, level: float, floor: float) -> Background:
        for earlier in reversed(self._recent):
            if earlier.level > level - SAME_VOICE and start - earlier.end < COMMA:
                start = earlier.start
        levels = self._buffer.room(start - LOOK_BACK, start - PAUSE // 2)
        levels = np.pad(levels, (0, max(0, LOOK_BACK // 2 - len(levels))), constant_values=floor)
        return Background(floor, max(floor, percentile(levels, 0.6)), max(floor, percentile(levels, 0.85)))


def _start_of_run(loud: NDArray[np.intp], loudest: int) -> int:
    """Where the run of `loud` frames begins that leads to the loudest with no long gap."""
    earlier = loud[loud <= loudest]
    gaps = np.flatnonzero(np.diff(earlier) > PAUSE + 3)
    return int(earlier[gaps[-1] + 1 if len(gaps) else 0])
