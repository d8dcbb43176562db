"""Finding a known sound in the microphone's, to a small part of a sample (GCC-PHAT)."""

import numpy as np

from voicemod.devices.audio.sound.echo.blocks import TINY, samples_in, spectrum
from voicemod.devices.audio.sound.microphone import HEARING_RATE
from voicemod.devices.audio.sound.resampling import Floats

STANDS_OUT = 9.0
"""How many standard deviations the best match must lie above the others. Chance gives about five."""
BAND = (150, 6500)
_EDGE = np.linspace(0, 1, samples_in(0.01), dtype=np.float32)


def locate(heard: Floats, known: Floats, least: int) -> float | None:
    """Where in `known` the shorter `heard` begins; `None` unless `least` samples of sound match."""
    loud = np.concatenate([[0], np.cumsum(np.abs(known) > 0.01 * np.abs(known).max())])
    enough = loud[len(heard) :] - loud[: -len(heard)] >= 0.7 * least
    if not enough.any():
        return None
    size = 1 << (len(known) - 1).bit_length()
    cross = spectrum(_faded(known), size) * spectrum(_faded(heard), size).conj()
    hertz = np.fft.rfftfreq(size, 1 / HEARING_RATE)
    strength = np.abs(cross)
    # Every frequency counts alike, or a voice would match itself one period of its pitch later.
    cross *= ((hertz > BAND[0]) & (hertz < BAND[1])) / (strength + 1e-3 * strength.mean() + TINY)
    match = np.fft.irfft(cross, size)[: len(known) - len(heard) + 1]
    best = int(np.abs(match).argmax())
    near = match[max(best - least, 0) : best + least]
    if not enough[best] or abs(match[best]) <= STANDS_OUT * max(near.std(), match[enough].std()):
        return None
    place, turn = float(best), 2 * np.pi * hertz / HEARING_RATE
    for _ in range(2):
        turned = cross * np.exp(1j * turn * place)
        place -= float(np.clip((turn * turned.imag).sum() / (turn**2 * turned.real).sum(), -0.5, 0.5))
    return place


def _faded(sound: Floats) -> Floats:
    """Sharp edges would match each other."""
    sound = sound.copy()
    sound[: len(_EDGE)] *= _EDGE
    sound[-len(_EDGE) :] *= _EDGE[::-1]
    return sound
