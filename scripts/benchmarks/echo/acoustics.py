"""The way from the speaker's samples to the microphone: a distorting loudspeaker, a room, and two clocks."""

from dataclasses import dataclass, field

import numpy as np
import soxr

RATE, CARD_RATE = 16000, 48000
LEVEL = 0.03
"""Of a guest's speech. The moderator's is louder, and must not clip."""
VOICE_LEVEL = 0.16
"""Of the moderator's speech as it is played."""
DISTORTIONS = {
    "none": lambda x: x,
    "soft": lambda x: np.tanh(1.3 * x) / 1.3,
    "lopsided": lambda x: np.clip(x / (1 + 0.25 * np.abs(x + 0.1)), -0.62, 0.55),
    "rattling": lambda x: 0.3 * np.sin(9 * x) + 0.15 * np.sign(x) * (np.abs(x) > 0.08),
}


def made_up_room(seconds, energy, seed=0):
    """Echo that dies away by 60 dB in so many seconds, with so many times the energy of the direct sound."""
    times = np.arange(round(seconds * RATE)) / RATE
    response = np.random.default_rng(seed).standard_normal(len(times))
    response *= 10 ** (-3 * times / seconds) * (times > 0.003)
    response *= np.sqrt(energy / np.square(response).sum())
    response[0] = 1
    return response


def convolved(sound, response):
    size = len(sound) + len(response) - 1
    padded = 1 << size.bit_length()
    return np.fft.irfft(np.fft.rfft(sound, padded) * np.fft.rfft(response, padded))[:size].astype(np.float32)


def level(sound):
    """The RMS of the 20 ms frames that lie within 20 dB of the loudest."""
    power = np.square(sound[: len(sound) // 320 * 320]).reshape(-1, 320).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 100].mean()))


@dataclass(frozen=True, eq=False)
class Acoustics:
    room: np.ndarray = field(default_factory=lambda: made_up_room(0.5, 0.5))
    delay: float = 0.15
    drift: float = 80
    """Parts in a million by which the microphone's clock is faster."""
    louder: float = 10
    """Decibels by which the moderator is louder than a guest, at the microphone."""
    distortion: str = "soft"


class Air:
    """Takes what the card plays, a piece at a time, and gives what the microphone hears of it."""

    def __init__(self, acoustics, speech):
        """`speech` is a sample of the moderator's, at `RATE`, by which the level is set."""
        self._speech = speech
        self._clock = soxr.ResampleStream(CARD_RATE, RATE * (1 + acoustics.drift * 1e-6), 1)
        self._coming = np.zeros(0, np.float32)
        self.change(acoustics)

    def change(self, acoustics):
        """All but the drift may change in mid-line."""
        self._distort = DISTORTIONS[acoustics.distortion]
        gain = (
            LEVEL
            * 10 ** (acoustics.louder / 20)
            / level(convolved(self._distort(self._speech), acoustics.room))
        )
        self._response, self._delay = acoustics.room * gain, round(acoustics.delay * RATE)

    def carry(self, played):
        sound = self._clock.resample_chunk(self._distort(played).astype(np.float32))
        echo = np.pad(convolved(sound, self._response), (self._delay, 0))
        coming = np.pad(self._coming, (0, max(len(echo) - len(self._coming), 0)))
        coming[: len(echo)] += echo
        self._coming = coming[len(sound) :]
        return coming[: len(sound)]
