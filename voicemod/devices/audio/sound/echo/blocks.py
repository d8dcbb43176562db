"""The sizes and the transforms that the canceller's parts share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicemod.devices.audio.sound.microphone import HEARING_RATE
from voicemod.devices.audio.sound.resampling import Floats

BLOCK = 640
"""Samples that are worked on at a time: 40 ms."""
HOP = BLOCK // 2
WINDOW = np.sin(np.pi * (np.arange(BLOCK) + 0.5) / BLOCK).astype(np.float32)
TINY = 1e-9

Spectra = NDArray[np.complex64]
Numbers = NDArray[Any]


def samples_in(seconds: float) -> int:
    return round(seconds * HEARING_RATE)


def blocks_in(seconds: float) -> int:
    return round(seconds * HEARING_RATE / BLOCK)


def spectrum(sound: Numbers, size: int | None = None) -> Spectra:
    return np.fft.rfft(sound, size).astype(np.complex64, copy=False)


def power(spectra: Spectra) -> Floats:
    return np.square(spectra.real) + np.square(spectra.imag)


def smoothed(values: Floats, width: int) -> Floats:
    """A moving average, of an odd width."""
    return np.convolve(values, np.full(width, 1 / width, np.float32), "same")


def cut_out(sound: Floats, start: int, size: int) -> Floats:
    """With silence wherever it reaches beyond the sound."""
    piece = np.zeros(size, np.float32)
    found = sound[max(start, 0) : max(start + size, 0)]
    piece[max(-start, 0) :][: len(found)] = found
    return piece


def frames_of(before: Floats, block: Floats) -> Spectra:
    """The spectra of the two half-overlapping frames that end in a block."""
    return spectrum(
        np.stack([np.concatenate([before[..., -HOP:], block[..., :HOP]], axis=-1), block]) * WINDOW
    )
