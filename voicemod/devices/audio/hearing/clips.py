"""Preparing a stretch of the sound for a reader."""

from functools import cache

import numpy as np

from voicemod.devices.audio.hearing.buffer import SILENCE, SoundBuffer, frames
from voicemod.devices.audio.hearing.phrases import RANGE, Phrase
from voicemod.devices.audio.hearing.sound import RATE, Sound

LEVEL = 0.1
"""What engines hear of the loudest moment, whoever speaks and however far away."""
MARGIN = frames(0.1)
SOFT_EDGE = frames(0.25)
"""How long the soft beginning or end of a phrase may be, such as the "s" of "six"."""
BURST_EDGES = frames(0.16), frames(0.13)
HIDDEN = frames(0.5)
AUDIBLE = 32.0
MASK, LOUDEST_MASK = 9.0, 20.0
"""How many decibels the masking noise lies below other voices, and at least below the speaker's."""
ONE_WORD, SPARED = frames(0.7), 6.0
"""A longer phrase has soft syllables of its own, so its mask is this much lower."""


def gain(level: float) -> np.float32:
    return np.float32(LEVEL / 10 ** (max(level, SILENCE + 15) / 20))


def edges(buffer: SoundBuffer, phrase: Phrase) -> tuple[int, int]:
    """The phrase with its soft edges and no more, for a word of another voice misleads a reader."""
    if phrase.burst:
        return phrase.start - BURST_EDGES[0], phrase.end + BURST_EDGES[1]
    least = min(max(phrase.background.usual + 3, phrase.level - AUDIBLE), phrase.threshold)
    before = buffer.levels(phrase.start - SOFT_EDGE, phrase.start)[::-1] > least
    after = buffer.levels(phrase.end, phrase.end + SOFT_EDGE) > least
    lead, tail = (int(np.cumprod(side).sum()) for side in (before, after))
    return phrase.start - lead - MARGIN, phrase.end + tail + MARGIN


def hidden(phrase: Phrase) -> int:
    """How many frames of a sentence's end may be lost in the room."""
    return HIDDEN if phrase.threshold > phrase.level - RANGE + 2 else 0


def clip(buffer: SoundBuffer, start: int, end: int, level: float) -> Sound:
    sound = buffer.sound(start, end)
    return np.asarray((sound - sound.mean()) * gain(level), np.float32)


def masked(sound: Sound, phrase: Phrase) -> Sound:
    """With steady noise over the other voices. An untaught Whisper ignores noise, but follows any voice."""
    below = max(phrase.level - phrase.background.high + MASK, LOUDEST_MASK)
    below += SPARED * (phrase.end - phrase.start > ONE_WORD)
    return sound + np.resize(pink_noise(), len(sound)) * np.float32(LEVEL * 10 ** (-below / 20))


@cache
def pink_noise() -> Sound:
    """Two seconds with the colour of speech, at an RMS of 1."""
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(2 * RATE))
    noise = np.fft.irfft(white / np.hypot(1, np.fft.rfftfreq(2 * RATE, 1 / RATE) / 500))
    return np.asarray(noise / noise.std(), np.float32)
