"""Sound as hearing takes it."""

import numpy as np
from numpy.typing import NDArray

RATE = 16000
Sound = NDArray[np.float32]
"""Mono samples between -1 and 1, at `RATE`."""
PERIODIC = 0.4


def pcm(sound: Sound) -> bytes:
    return (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()


def pitch(sound: Sound) -> float:
    """Of the loudest moments, in hertz between 70 and 400. It is 0 if they hold no vowel."""
    size = RATE // 25
    pieces = np.diff(sound[: (len(sound) - 1) // size * size + 1]).reshape(-1, size)
    spectra = np.square(np.abs(np.fft.rfft(pieces, 2 * size)))
    spectra[:, 2 * size * 1200 // RATE :] = 0  # above the vowels, an "s" would outweigh them
    likeness = np.fft.irfft(spectra)
    loudest, shortest = likeness[np.argsort(likeness[:, 0])[-5:]], RATE // 400
    periods = loudest[:, shortest : RATE // 70]
    voiced = periods.argmax(axis=1)[periods.max(axis=1) > PERIODIC * loudest[:, 0]]
    return RATE / (shortest + float(np.median(voiced))) if len(voiced) else 0
