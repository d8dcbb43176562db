"""Speech made slower, faster, louder or quieter as it is played, so that nothing is rendered again."""

import numpy as np

from voicemod.devices.audio.sound.samples import Samples, Wave, to_samples, to_wave
from voicemod.protocol.effects import Tune

HOP, REACH = 330, 220
"""In samples: half a frame, and how far a frame may be moved to stay in phase: a low voice's period."""


def tuned(samples: Samples, tune: Tune) -> Samples:
    if (tune.speed, tune.volume) == (1, 1):
        return samples
    wave = to_wave(samples) if tune.speed == 1 else _stretched(to_wave(samples), tune.speed)
    # Speech is rendered near full scale, so its peaks are rounded off to make room.
    return to_samples(np.tanh(wave * tune.volume) if tune.volume > 1 else wave * tune.volume)


def _stretched(wave: Wave, speed: float) -> Wave:
    """By WSOLA, which keeps the pitch: overlapping frames, each taken where it best continues the last."""
    length, window = round(len(wave) / speed), np.hanning(2 * HOP + 1)[:-1]
    padded, result = np.pad(wave, (HOP + REACH, 6 * HOP + 2 * REACH)), np.zeros(length + 4 * HOP)
    last = REACH - HOP
    for at in range(0, length + HOP, HOP):
        near, natural = round(at * speed), padded[max(last + HOP, 0) :][: 2 * HOP]
        last = near + int(np.argmax(np.correlate(padded[near : near + 2 * HOP + 2 * REACH], natural)))
        result[at : at + 2 * HOP] += window * padded[last : last + 2 * HOP]
    return result[HOP : HOP + length]
