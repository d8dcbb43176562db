"""Where the streaming engines have heard the wake word."""

from collections import deque

from voicemod.devices.audio.hearing.buffer import FRAME, SoundBuffer, frames, peak
from voicemod.devices.audio.hearing.clips import gain
from voicemod.devices.audio.hearing.engine import Spotter
from voicemod.devices.audio.hearing.phrases import Phrase

EARLY = frames(0.25)
"""A spotter hears the soft "m" of the word, where a phrase begins with its first loud sound."""
LEVELLED_BY = frames(2)


class WakeSpots:
    def __init__(self, buffer: SoundBuffer, spotter: Spotter) -> None:
        self._buffer, self._spotter = buffer, spotter
        self._starts: deque[int] = deque(maxlen=8)
        spotter.reset()

    def feed(self, count: int) -> None:
        """Give the spotter the buffer's newest frames."""
        buffer, now = self._buffer, self._buffer.now
        sound = buffer.sound(now - count, now)
        levelled = (sound - sound.mean()) * gain(peak(buffer.levels(now - LEVELLED_BY, now)))
        self._starts += (now - ago // FRAME for ago in self._spotter.feed(levelled))

    def reset(self) -> None:
        self._spotter.reset()

    def within(self, phrase: Phrase) -> bool:
        return any(phrase.start - EARLY <= start < phrase.end for start in self._starts)
