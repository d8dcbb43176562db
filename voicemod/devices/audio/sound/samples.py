"""Sound as the mixer takes it: mono, 16 bits, at one rate."""

import numpy as np
from numpy.typing import NDArray

from voicemod.devices.audio.sound.resampling import resampler

RATE = 22050
"""The rate of espeak and of the Piper voices, so that speech is seldom resampled twice."""
FULL_SCALE = 32767

Samples = NDArray[np.int16]
Wave = NDArray[np.floating]
"""Sound that is being worked on, from -1 to 1."""


def to_samples(wave: Wave) -> Samples:
    return np.rint(np.clip(wave, -1, 1) * FULL_SCALE).astype(np.int16)


def to_wave(samples: Samples) -> Wave:
    return samples.astype(np.float32) / FULL_SCALE


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.int16)


def loudness(wave: Wave) -> float:
    """The root mean square."""
    return float(np.sqrt(np.mean(np.square(wave)))) if len(wave) else 0.0


def resample(wave: Wave, source: int, target: int) -> Wave:
    if source == target:
        return wave
    return resampler(source, target).resample_chunk(wave.astype(np.float32), last=True)
