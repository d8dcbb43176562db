"""The night ambience, and the cues, made from noise and sine waves."""

import random
from collections.abc import Callable
from functools import cache

import numpy as np

from voicemod.devices.audio.sound.samples import RATE, Samples, Wave, loudness, to_samples, to_wave
from voicemod.protocol.line import Cue

NIGHT_SECONDS = 16
NIGHT_LOUDNESS = 0.035
HISS_PEAK = 0.001
"""About 48 dB below the voice: lost in any room, and still a signal to a speaker that waits for one."""


def night() -> Wave:
    """Wind, light rain and crickets, in a loop with no seam.

    The rain is the part that hides things: its hiss covers the band of rustling clothes, and its drops are
    so like key clicks, and so many, that one more click tells nothing.
    """
    chance = random.Random(1)
    length = NIGHT_SECONDS * RATE
    turn = np.linspace(0, 2 * np.pi, length, endpoint=False, dtype=np.float32)
    wind = _noise(chance, length, lambda hz: hz / (hz + 90) / (1 + (hz / 420) ** 2))
    wind *= 0.8 + 0.2 * np.sin(2 * turn) + 0.12 * np.sin(5 * turn + 1)
    hiss = _noise(chance, length, lambda hz: hz / (hz + 700) / np.sqrt(1 + (hz / 2200) ** 2))
    mix = wind + 0.75 * hiss
    for _ in range(14 * NIGHT_SECONDS):
        drop = _ring(900 + 3600 * chance.random() ** 2, 0.002 + 0.004 * chance.random(), 0.04)
        _add_round(mix, drop * (0.6 + 3 * chance.random() ** 3), int(chance.random() * length))
    for hz, chirps, strength in ((4100, 19, 0.8), (4650, 26, 0.45)):
        time = _times(0.13)
        chirp = strength * np.sin(2 * np.pi * hz * time) * np.sin(np.pi * 4 * time / 0.13) ** 2
        for count in range(chirps):
            _add_round(mix, chirp, int((count + 0.2 * chance.random()) * length / chirps))
    return mix * (NIGHT_LOUDNESS / loudness(mix))


def hiss_loop() -> Wave:
    """A Bluetooth speaker or earbud sleeps in digital silence, and loses the first word as it wakes."""
    return to_wave(np.frombuffer(random.Random(2).randbytes(2 * 2**17), "<i2")) * HISS_PEAK


@cache
def cue_sound(cue: Cue) -> Samples:
    wave, level = {
        Cue.CHIME: (_chime, 0.55),
        Cue.GAVEL: (_gavel, 0.55),
        Cue.CLOSING: (_closing, 0.2),
        Cue.HOWL: (_howl, 0.25),
        Cue.TOLL: (_toll, 0.45),
        Cue.FLIP: (_flip, 0.35),
        Cue.FANFARE: (_fanfare, 0.45),
    }[cue]
    return _faded(wave(), level)


def _faded(wave: Wave, level: float) -> Samples:
    fade = np.minimum(1, np.linspace(5, 0, len(wave)))
    return to_samples(wave * fade * level / np.abs(wave).max())


def _chime() -> Wave:
    """Three small bells that climb a major chord."""
    wave = np.zeros(round(1.4 * RATE))
    for count, hz in enumerate((659.3, 830.6, 987.8)):
        for ratio, strength, decay in ((1, 1, 0.4), (2.01, 0.3, 0.22), (2.76, 0.15, 0.12), (5.4, 0.05, 0.05)):
            _add_round(
                wave, strength * _ring(hz * ratio, decay, 1.39 - 0.17 * count), round(0.17 * count * RATE)
            )
    return wave


def _closing() -> Wave:
    """Two soft notes that fall, like an owl."""
    wave = np.zeros(round(0.7 * RATE))
    for start, hz in ((0, 587.3), (0.22, 493.9)):
        _add_round(wave, _ring(hz, 0.12, 0.47) * np.minimum(1, _times(0.47) / 0.03), round(start * RATE))
    return wave


def _gavel() -> Wave:
    """Two knocks on a block of wood."""
    wave = np.zeros(round(0.55 * RATE))
    modes = ((190, 0.8, 0.04), (430, 1, 0.028), (810, 0.8, 0.016), (1370, 0.6, 0.01), (2480, 0.4, 0.005))
    for start, force in ((0, 0.8), (0.2, 1)):
        for hz, strength, decay in modes:
            _add_round(wave, force * strength * _ring(hz, decay, 0.3), round(start * RATE))
    return wave


def _howl() -> Wave:
    """A far wolf: a note that slides up, wavers and sinks."""
    time = _times(0.85)
    hz = np.interp(time, (0, 0.2, 0.6, 0.85), (310, 520, 500, 400)) + 7 * time * np.sin(2 * np.pi * 6 * time)
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    swell = np.interp(time, (0, 0.015, 0.3, 0.6, 0.83, 0.85), (0, 0.45, 1, 0.8, 0, 0))
    howl: Wave = swell * (np.sin(phase) + 0.25 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase))
    return howl


def _toll() -> Wave:
    """One stroke of a church bell, whose minor third makes it mournful."""
    partials = ((0.5, 0.4, 0.4), (1, 0.8, 0.3), (1.2, 0.7, 0.25), (1.5, 0.3, 0.2), (2, 1, 0.2), (3, 0.3, 0.1))
    toll: Wave = np.sum(
        [strength * _ring(262 * ratio, decay, 0.6) for ratio, strength, decay in partials], axis=0
    )
    return toll


def _flip() -> Wave:
    """A card is flicked up, swishes through the air, and slaps the table."""
    time = _times(0.2)
    wave = 0.15 * _noise(random.Random(3), len(time), lambda hz: hz / (hz + 1500) / (1 + (hz / 4000) ** 2))
    wave *= np.sin(np.pi * np.minimum(1, time / 0.12)) ** 2
    _add_round(wave, 0.6 * _ring(1400, 0.004, 0.04), 0)
    _add_round(wave, _ring(240, 0.015, 0.08) + 0.5 * _ring(900, 0.006, 0.08), round(0.11 * RATE))
    return wave


def _fanfare() -> Wave:
    """Three short bugle notes, and a long one."""
    wave = np.zeros(round(1.1 * RATE))
    for start, hz, seconds in ((0, 392, 0.13), (0.14, 523.3, 0.13), (0.28, 659.3, 0.13), (0.42, 784, 0.65)):
        note = np.sum([_ring(hz * overtone, seconds, seconds) / overtone for overtone in range(1, 6)], axis=0)
        _add_round(wave, note * np.minimum(1, _times(seconds)[::-1] / 0.02), round(start * RATE))
    return wave


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def _ring(hz: float, decay: float, seconds: float) -> Wave:
    time = _times(seconds)
    ring: Wave = np.sin(2 * np.pi * hz * time) * np.exp(-time / decay) * np.minimum(1, time / 0.001)
    return ring


def _noise(chance: random.Random, length: int, shape: Callable[[Wave], Wave]) -> Wave:
    """Noise of loudness 1. Shaping the spectrum of the whole makes its end run on into its start."""
    white = to_wave(np.frombuffer(chance.randbytes(2 * length), "<i2"))
    spectrum = np.fft.rfft(white)
    spectrum *= shape(np.fft.rfftfreq(length, 1 / RATE))
    noise = np.fft.irfft(spectrum, length).astype(np.float32)
    return noise / loudness(noise)


def _add_round(wave: Wave, sound: Wave, start: int) -> None:
    wave[np.arange(start, start + len(sound)) % len(wave)] += sound
