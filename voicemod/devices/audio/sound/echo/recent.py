"""The latest of the microphone's sound, by its count of samples."""

import numpy as np

from voicemod.devices.audio.sound.echo.blocks import cut_out, samples_in
from voicemod.devices.audio.sound.resampling import Floats

RECENT = samples_in(1.2)
_DYING = 0.972 ** np.arange(191, dtype=np.float32)
_HIGH_PASS = np.concatenate([np.ones(1, np.float32), -_DYING / _DYING.sum()])


class RecentSound:
    def __init__(self) -> None:
        self._sound = np.zeros(0, np.float32)
        self.now = 0
        self.done = 0
        """Sound from here on has not been passed on yet. `RECENT` samples before it are kept too."""

    def add(self, chunk: Floats) -> None:
        self._sound = np.concatenate([self._sound[-RECENT - (self.now - self.done) :], chunk])
        self.now += len(chunk)

    def between(self, start: int, end: int) -> Floats:
        return cut_out(self._sound, start - self.now + len(self._sound), end - start)

    def without_rumble(self, start: int, end: int) -> Floats:
        """Cut off below about 70 Hz, for rumble would spill into every bin of a block."""
        return np.convolve(self.between(start - len(_DYING), end), _HIGH_PASS, "valid")
