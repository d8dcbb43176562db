"""Changing a sound's rate, by soxr wherever it has a wheel."""

import math
from typing import Protocol

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]
"""Not integers, which soxr dithers with a noise that differs from run to run."""

LOBES = 16
AT_A_TIME = 8192


class Resampler(Protocol):
    def resample_chunk(self, x: Floats, last: bool = False) -> Floats: ...


def resampler(source: int, target: int, quality: str = "HQ") -> Resampler:
    try:
        import soxr
    except ModuleNotFoundError:
        return SincResampler(source, target)
    stream: Resampler = soxr.ResampleStream(source, target, 1, quality=quality)
    return stream


class SincResampler:
    """A polyphase filter, for Windows on ARM. It is many times slower than soxr."""

    def __init__(self, source: int, target: int) -> None:
        common = math.gcd(source, target)
        self._step, self._phases = source // common, target // common
        cutoff = 0.92 * min(1, target / source)
        self._reach = math.ceil(LOBES / cutoff)
        offsets = np.arange(-self._reach, self._reach + 1) - np.arange(self._phases)[:, None] / self._phases
        window = np.cos(np.pi / 2 * offsets / (self._reach + 1)) ** 2
        self._taps = (cutoff * np.sinc(cutoff * offsets) * window).astype(np.float32)
        self._held = np.zeros(self._reach, np.float32)
        self._at = 0
        """Where the next sample's window starts in what is held, in phases."""

    def resample_chunk(self, x: Floats, last: bool = False) -> Floats:
        held = np.concatenate([self._held, x, np.zeros(self._reach * last, np.float32)])
        width = self._taps.shape[1]
        places = np.arange(self._at, (len(held) - width + 1) * self._phases, self._step)
        sound = np.zeros(len(places), np.float32)
        for first in range(0, len(places), AT_A_TIME):
            starts, phases = np.divmod(places[first : first + AT_A_TIME], self._phases)
            windows = sliding_window_view(held, width)[starts]
            sound[first : first + AT_A_TIME] = np.einsum("ij,ij->i", windows, self._taps[phases])
        used, self._at = divmod(self._at + len(places) * self._step, self._phases)
        self._held = held[used:]
        return sound
