"""Preparing a stretch of the sound for a reader."""

import numpy as np

from voicemod.devices.audio.hearing.buffer import FRAME, SILENCE, SoundBuffer, frames
from voicemod.devices.audio.hearing.phrases import RANGE, Phrase
from voicemod.devices.audio.hearing.sound import Sound

LEVEL = 0.1
"""What engines hear of the loudest moment, whoever speaks and however far away."""
MARGIN = frames(0.1)
SOFT_EDGE = frames(0.25)
"""How long the soft beginning or end of a phrase may be, such as the "s" of "six"."""
BURST_EDGES = frames(0.16), frames(0.13)
HIDDEN = frames(0.5)
AUDIBLE = 32.0
KEPT_SILENCE = frames(0.15)
"""On either side of a sound."""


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


def clip(buffer: SoundBuffer, start: int, end: int, level: float, brisk: bool) -> Sound:
    """If `brisk`, long silences are shortened, for Whisper may take one for the end."""
    sound, audible = buffer.sound(start, end), buffer.levels(start, end) > level - AUDIBLE
    if brisk and audible.any():
        near = np.convolve(np.pad(audible, KEPT_SILENCE), np.ones(2 * KEPT_SILENCE + 1), "valid") > 0
        sound = sound[near.repeat(FRAME)]
    return np.asarray((sound - sound.mean()) * gain(level), np.float32)
