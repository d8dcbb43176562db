"""The table's wishes for the voice, on a plain tone."""

from itertools import pairwise

import numpy as np
import pytest

from voicemod.devices.audio.sound.samples import RATE, loudness, to_samples, to_wave
from voicemod.devices.audio.speech.tuning import tuned
from voicemod.protocol.effects import Tune

TONE = to_samples(0.5 * np.sin(2 * np.pi * 200 * np.arange(RATE) / RATE))


@pytest.mark.parametrize("speed", [0.7, 1.4])
def test_the_length_changes_and_the_pitch_does_not(speed):
    wave = to_wave(tuned(TONE, Tune(speed)))
    assert len(wave) == pytest.approx(RATE / speed, abs=1)
    assert np.argmax(abs(np.fft.rfft(wave))) * RATE / len(wave) == pytest.approx(200, abs=1)


def test_each_step_is_louder_and_none_clips():
    waves = [to_wave(tuned(TONE, Tune(volume=volume))) for volume in (0.5, 1, 1.5, 2.2)]
    assert all(loudness(b) > 1.2 * loudness(a) for a, b in pairwise(waves))
    assert abs(waves[-1]).max() < 1
