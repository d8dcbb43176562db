"""The echo path, from the samples that are played to those that are heard, and how it is learnt.

The room is a partitioned-block frequency-domain Kalman filter, which learns little while a guest is talking.
A second, small Kalman filter follows what changes all of it at once: the delay and its drift, the volume,
and the loudspeaker's distortion, which is a few powers of the signal in front of the room.
"""

from dataclasses import dataclass

import numpy as np

from voicemod.devices.audio.sound.echo.blocks import (
    BLOCK,
    HOP,
    TINY,
    WINDOW,
    Numbers,
    Spectra,
    power,
    samples_in,
    smoothed,
    spectrum,
)
from voicemod.devices.audio.sound.resampling import Floats

PARTS = 16
"""Blocks for which a room may ring."""
LEAD = samples_in(0.012)
"""The filter begins this long before the strongest sound, which need not be the first."""
DECAY = 0.55
"""The power that each part is expected to have, of that of the one before."""
RESTLESS = 1e-4
"""The share of its power by which a room is expected to change in a block."""
CAUTION = 0.12
"""How fast doubt shrinks. By the book it is 0.5, which is too sure of pitches not yet played."""
_BINS = BLOCK + 1
_VOICE = slice(8, 180)
_TURN = np.linspace(0, np.pi, _BINS, dtype=np.float32)
_SHAPE = (DECAY ** np.arange(PARTS, dtype=np.float32))[:, None]
# The small filter's state: the shift in samples, the gain, three powers, and the drift in samples a block.
_DOUBT = np.square([0.2, 0.01, 0.05, 0.2, 0.2, 0.15])
_WANDER = np.square([0.006, 0.006, 2e-4, 5e-4, 5e-4, 0.003])
_SHIFT, _GAIN, _POWERS, _DRIFT = 0, 1, slice(2, 5), 5


@dataclass(frozen=True)
class Forecast:
    """The echo that is expected in one block."""

    history: Spectra
    """What was played, and each of its powers, in this block and those before."""
    played: Floats
    echoes: Floats
    """Of each of those."""
    echo: Floats


@dataclass(frozen=True)
class Echo:
    """The echo that a block is judged to have held."""

    sound: Floats
    peaks: Floats
    """The echo of the highest power alone, which is loud where a loudspeaker distorts."""
    doubt: Floats
    """The power by which it may be wrong, in each bin of a frame."""


NO_ECHO = Echo(np.zeros(BLOCK, np.float32), np.zeros(BLOCK, np.float32), np.zeros(HOP + 1, np.float32))


class EchoPath:
    def __init__(self, gain: float) -> None:
        """`gain` is a rough guess at the echo's power, as a share of what is played."""
        self._room = np.zeros((PARTS, _BINS), np.complex64)
        self._doubt = np.tile(_SHAPE * np.float32(gain), _BINS)
        self._history = np.zeros((4, PARTS, _BINS), np.complex64)
        self._played = np.zeros((4, BLOCK), np.float32)
        self._mix = np.array([1, 0, 0, 0], np.float32)
        self._noise = np.zeros(_BINS, np.float32)
        self._usual = 0.0
        self._covariance = np.diag(_DOUBT)
        self.drift = 0.0
        """Samples by which the delay grows in a block."""

    def through(self, sound: Floats) -> Floats:
        """A sound as it would be heard, but for the distortion and the late echoes."""
        response = np.fft.irfft(self._room[:3])[:, :BLOCK].ravel()
        size = 1 << (len(sound) + len(response)).bit_length()
        heard = np.fft.irfft(spectrum(sound, size) * spectrum(response, size))
        return heard[: len(sound)].astype(np.float32)

    def forecast(self, block: Floats) -> Forecast:
        played = np.stack([block, block * block, block * np.abs(block), block * block * block])
        newest = spectrum(np.concatenate([self._played, played], axis=1))
        history = np.concatenate([newest[:, None], self._history[:, :-1]], axis=1)
        echoes = np.fft.irfft((history * self._room).sum(axis=1))[:, BLOCK:].astype(np.float32, copy=False)
        return Forecast(history, played, echoes, self._mix @ echoes)

    def misfit(self, forecast: Forecast, heard: Floats) -> bool:
        """Whether the echo is plainly not where it was expected."""
        expected, found = spectrum(np.stack([forecast.echo, heard]) * WINDOW)[:, _VOICE]
        self._usual += 0.02 * (float(power(expected).mean()) - self._usual)
        weight = 1 / (smoothed(power(expected) + power(found), 5) + 0.03 * self._usual + TINY)
        evidence = weight @ power(expected)
        return bool(evidence > 15 and weight @ (found * expected.conj()).real < 0.4 * evidence)

    def placed_anew(self) -> None:
        self._covariance[_SHIFT, _SHIFT] += _DOUBT[_SHIFT]

    def doubt_all(self) -> None:
        """The room has changed, so what was learnt of it gives way faster."""
        known = smoothed((power(self._room) / _SHAPE)[:2].mean(axis=0), 31)
        self._doubt = np.maximum(self._doubt, 0.1 * (power(self._room) + _SHAPE * known))
        self._covariance += np.diag(0.1 * _DOUBT)

    def skip(self, forecast: Forecast) -> None:
        """Go on to the next block, and learn nothing."""
        self._history, self._played = forecast.history, forecast.played

    def learn(self, forecast: Forecast, heard: Floats) -> Echo:
        """Go on to the next block."""
        self.skip(forecast)
        spectra = _padded(np.concatenate([forecast.echoes[1:], [forecast.echo, heard - forecast.echo]]))
        error = spectra[4]
        self._noise = 0.4 * self._noise + 0.6 * smoothed(power(error), 3)
        played = (self._mix[:, None, None] * self._history).sum(axis=0).astype(np.complex64, copy=False)
        unsure = self._doubt * power(played)
        spread = 0.5 * unsure.sum(axis=0) + self._noise + TINY

        causes = np.stack([-1j * _TURN * spectra[3], spectra[3], *spectra[:3]])
        change = self._follow(causes, error, spread)
        explained = (change[:5, None].astype(np.float32) * causes).sum(axis=0)
        error = error - explained

        room = self._room * ((1 + change[_GAIN]) * np.exp(-1j * _TURN * change[_SHIFT])).astype(np.complex64)
        room += self._doubt * played.conj() * (error / spread)
        self._room = spectrum(np.fft.irfft(room)[:, :BLOCK], 2 * BLOCK)
        self._doubt *= 1 - CAUTION * unsure / spread
        self._doubt += RESTLESS * power(self._room)
        echo = forecast.echo + np.fft.irfft(explained)[BLOCK:].astype(np.float32)
        return Echo(echo, forecast.echoes[-1], unsure.sum(axis=0)[::2] / 4)

    def _follow(self, causes: Spectra, error: Spectra, spread: Floats) -> Numbers:
        """One step of the small filter. Gives the change in its state."""
        onward = np.eye(6)
        onward[_SHIFT, _DRIFT] = 1
        self._covariance[_GAIN, :] = self._covariance[:, _GAIN] = 0
        covariance = onward @ self._covariance @ onward.T + np.diag(_WANDER)
        weighted = causes.conj() / spread
        information, pull = np.zeros((6, 6)), np.zeros(6)
        information[:5, :5], pull[:5] = 0.5 * (weighted @ causes.T).real, 0.5 * (weighted @ error).real
        self._covariance = np.linalg.inv(np.linalg.inv(covariance) + information)
        change: Numbers = self._covariance @ pull
        self._mix[1:] += change[_POWERS]
        self.drift += change[_DRIFT]
        return change


def _padded(blocks: Numbers) -> Spectra:
    return spectrum(np.concatenate([np.zeros_like(blocks), blocks], axis=1))
