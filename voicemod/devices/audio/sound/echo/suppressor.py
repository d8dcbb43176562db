"""Hiding what the filter leaves of the echo, which Whisper could still read in a quiet room."""

import numpy as np

from voicemod.devices.audio.sound.echo.blocks import (
    BLOCK,
    HOP,
    TINY,
    WINDOW,
    Spectra,
    frames_of,
    power,
    smoothed,
    spectrum,
)
from voicemod.devices.audio.sound.echo.path import Echo
from voicemod.devices.audio.sound.resampling import Floats

BANDS = np.array([0, 8, 16, 24, 34, 46, 60, 78, 100, 128, 160, 200, 250])
"""The first bin of each, of 25 Hz."""
_WIDTHS = np.diff([*BANDS, HOP + 1])
RINGING = 0.6
"""The share of the residue that a frame leaves to the next."""
SPREAD, SPILL = 0.2, 0.05
"""Errors of timing put some residue beside the echo's harmonics, and distortion some everywhere."""
LATE, LINGERING = 1e-4, 0.96
"""A faint echo may come later than the filter reaches."""
FADING = 0.75
"""How a room rings, frame by frame, with what could not be cancelled."""
GENTLY, FIRMLY = 3.0, 40.0
"""How many times the expected residue is taken away, while a guest talks and while none does."""
GUEST = 8.0
"""How many times more than is expected must be left, in three bands, for it to be a guest."""
HANGOVER = 10
"""Frames for which a guest may still be talking."""
RISE, SLOW_RISE, FALL = 1.15, 1.02, 0.95
"""Steps of the leak. It settles where it is seldom exceeded, and hardly rises while a guest talks."""
_QUIETEST = HOP * 3e-5**2
"""The noise of 16-bit samples."""
_FIRST_LEAK, _LEAST_LEAK = np.array([[0.03], [0.1], [1]], np.float32), np.array([[2e-4], [1e-3], [0.3]])


class Suppressor:
    """Its output is half a block late."""

    def __init__(self) -> None:
        self._chance = np.random.default_rng(0)
        self.forget()
        self.start(np.zeros(BLOCK, np.float32))

    def forget(self) -> None:
        self._leak = np.tile(_FIRST_LEAK, len(BANDS))
        """The residue, as a share of the echo, of the echo of its peaks, and of the filter's own doubt."""
        self.echo = self.residue = 0.0
        """Their power in a frame, of late."""

    def start(self, past: Floats) -> None:
        """Take over from sound that has gone by untouched."""
        powers = power(spectrum(np.lib.stride_tricks.sliding_window_view(past, BLOCK)[::HOP] * WINDOW))
        quieter = powers[np.argsort(powers.sum(axis=1))[: len(powers) // 2 + 1]]
        self.floor = smoothed(quieter.mean(axis=0), 5) + np.float32(_QUIETEST)
        """The room's own noise, in each bin."""
        self._before = np.pad([past[-HOP:]], ((0, 2), (0, 0)))
        self._overlap = np.zeros(0, np.float32)
        self._ringing = np.zeros((3, HOP + 1), np.float32)
        self._late = self._fading = np.zeros(HOP + 1, np.float32)
        self._guest = 0

    def stop(self) -> Floats:
        """The half block that is still owed."""
        owed: Floats = self._before[0][: len(self._overlap)]
        return owed

    def clean(self, heard: Floats, echo: Echo, mute: bool) -> Floats:
        blocks = np.stack([heard - echo.sound, echo.sound, echo.peaks])
        frames, self._before = frames_of(self._before, blocks), blocks[:, HOP:]
        cleaned = [self._clean(frame[0], *power(frame[1:]), doubt=echo.doubt, mute=mute) for frame in frames]
        first, second = (np.fft.irfft(cleaned) * WINDOW).astype(np.float32)
        sound = np.concatenate([self._overlap + first[: len(self._overlap)], first[HOP:] + second[:HOP]])
        self._overlap = second[HOP:]
        return sound

    def _clean(self, frame: Spectra, echo: Floats, peaks: Floats, *, doubt: Floats, mute: bool) -> Spectra:
        left = power(frame) + np.float32(TINY)
        echo = smoothed(echo, 3) + SPREAD * smoothed(echo, 41) + SPILL * echo.mean()
        self._ringing = np.maximum([echo, smoothed(peaks, 15), smoothed(doubt, 3)], RINGING * self._ringing)
        self._late = np.maximum(LATE * echo, LINGERING * self._late)
        self._fading = np.maximum(smoothed(left, 5) * mute, FADING * self._fading)
        residue = (np.repeat(self._leak, _WIDTHS, axis=1) * self._ringing).sum(axis=0) + self._fading
        if not mute:
            self._learn(left)
            self._follow_floor(smoothed(left, 5), residue)
        hidden = (GENTLY if self._guest else FIRMLY) * residue + GENTLY * self._late
        kept = np.clip(1 - hidden / left, 0, 1) * (not mute)
        # The room's noise is put back, for holes in the shape of the voice could be read too.
        noise = self._chance.standard_normal(2 * len(frame), np.float32).view(np.complex64)
        cleaned: Spectra = frame * np.sqrt(kept) + noise * np.sqrt((1 - kept) * self.floor / 2)
        return cleaned

    def _follow_floor(self, left: Floats, residue: Floats) -> None:
        """It rises slowly, and not on the residue's account. It falls fast from far above."""
        rise = np.where(residue < left / 2, 1.01 if self._guest else 1.03, 1)
        self.floor *= np.where(left > self.floor, rise, np.where(left > self.floor / 10, 0.98, 0.9))
        self.floor = np.maximum(self.floor, np.float32(_QUIETEST))

    def _learn(self, left: Floats) -> None:
        rest = self.floor + self._late + self._fading
        bands = np.add.reduceat(np.concatenate([self._ringing, [left, rest]]), BANDS, axis=1)
        shares = self._leak * bands[:3]
        expected = shares.sum(axis=0) + bands[4]
        excess, telling = bands[3] / expected, bands[0] > 10 * bands[4]
        self._guest = HANGOVER if (excess[1:] > GUEST).sum() >= 3 else max(self._guest - 1, 0)
        steps = np.where(excess > 1, SLOW_RISE if self._guest else RISE, FALL)
        self._leak *= steps ** (telling * np.maximum(shares / expected, 0.1))
        self._leak.clip(_LEAST_LEAK, 3, out=self._leak)
        if telling.any():
            self.echo += 0.02 * (bands[0].sum() - self.echo)
            self.residue += 0.02 * (shares.sum() - self.residue)
