"""Putting a voice into a room and a noise, and changing its pitch."""

import random
from functools import cache

import numpy as np
import soxr

RATE = 16000
FRAME = 320
LEVEL = 0.05


def level(sound: np.ndarray) -> float:
    """The RMS of the 20 ms frames that lie within 20 dB of the loudest."""
    power = _power(sound, FRAME)
    return float(np.sqrt(power[power >= power.max() / 100].mean()))


def loudest(sound: np.ndarray) -> float:
    """The RMS of the loudest 2,048 samples, by which the orders' own benchmark mixes."""
    return float(np.sqrt(_power(sound, 2048).max()))


def levelled(clip: np.ndarray) -> np.ndarray:
    return clip * np.float32(LEVEL / level(clip))


def span(clip: np.ndarray) -> tuple[float, float]:
    """The seconds from the first frame within 30 dB of the loudest to the last."""
    power = _power(clip, FRAME)
    loud = np.flatnonzero(power >= power.max() / 1000)
    return loud[0] * FRAME / RATE, (loud[-1] + 1) * FRAME / RATE


def _power(sound: np.ndarray, size: int) -> np.ndarray:
    return np.square(sound[: len(sound) // size * size]).reshape(-1, size).mean(axis=1)


def stretch(noise: np.ndarray, size: int, chance: random.Random) -> np.ndarray:
    """From a random place. A noise that is too short goes round again."""
    start = chance.randrange(len(noise) - size if len(noise) > size else len(noise))
    return noise.take(np.arange(start, start + size), mode="wrap")


def in_room(clip: np.ndarray, response: np.ndarray) -> np.ndarray:
    size = len(clip) + len(response)
    padded = 1 << size.bit_length()
    spectrum = np.fft.rfft(clip, padded) * np.fft.rfft(response, padded)
    return np.fft.irfft(spectrum)[:size].astype(np.float32)


@cache
def made_up_room(number: int) -> np.ndarray:
    """Echo that dies away by 60 dB in 0.5 s with half the energy of the direct sound, or a little of both."""
    seconds, energy = ((0.5, 0.5), (0.35, 2.0), (0.7, 1.0))[number]
    times = np.arange(round(seconds * RATE)) / RATE
    response = np.random.default_rng(number).standard_normal(len(times))
    response *= 10 ** (-3 * times / seconds) * (times > 0.005)
    response *= np.sqrt(energy / np.square(response).sum())
    response[0] = 1
    return response


def whispered(clip: np.ndarray) -> np.ndarray:
    """Each 32 ms as noise through its own linear predictor, which is fitted with the lows taken out."""
    size, order = 512, 18
    window, lags = np.hanning(size), np.abs(np.subtract.outer(range(order), range(order)))
    source, result = np.pad(np.diff(clip), (0, size + 1)), np.zeros(len(clip) + size, np.float32)
    breath = np.random.default_rng(0).standard_normal(len(result))
    for at in range(0, len(clip), size // 4):
        likeness = np.fft.irfft(np.abs(np.fft.rfft(source[at : at + size] * window, 2 * size)) ** 2)
        predictor = np.linalg.solve(likeness[lags] + np.eye(order) * 1e-7, likeness[1 : order + 1])
        gain = np.sqrt(max(likeness[0] - predictor @ likeness[1 : order + 1], 0))
        throat = gain / np.fft.rfft([1, *-predictor * 0.99 ** np.arange(1, order + 1)], size)
        result[at : at + size] += np.fft.irfft(np.fft.rfft(breath[at : at + size]) * throat) * window
    return result[: len(clip)]


def shifted(clip: np.ndarray, semitones: float) -> np.ndarray:
    """The whole voice higher or lower, at the same pace: resampled, then stretched back by WSOLA."""
    ratio, size, slack = 2 ** (semitones / 12), 512, 128
    source = np.pad(soxr.resample(clip, RATE * ratio, RATE), (slack, 4 * size))
    window = np.hanning(size + 1)[:-1].astype(np.float32)
    result, place = np.zeros(len(clip) + size, np.float32), slack
    for at in range(0, len(clip), size // 2):
        result[at : at + size] += source[place : place + size] * window
        follows, near = source[place + size // 2 :][:size], round((at + size // 2) / ratio)
        place = near + int(np.correlate(source[near : near + 2 * slack + size], follows).argmax())
    return result[: len(clip)]
