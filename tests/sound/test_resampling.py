import sys

import numpy as np
import pytest
import soxr

from voicemod.devices.audio.sound.resampling import SincResampler, resampler


@pytest.mark.parametrize(
    ("source", "target"), [(48000, 16000), (44100, 16000), (22050, 48000), (8000, 16000)]
)
def test_without_soxr_a_stream_in_any_chunks_comes_out_as_soxr_gives_it(monkeypatch, source, target):
    monkeypatch.setitem(sys.modules, "soxr", None)
    time = np.arange(source) / source
    # The highest note is there only where it must be filtered out.
    notes = [220, 2900, *[11000] * (source > 40000)]
    sound = (np.hanning(source) * sum(np.sin(2 * np.pi * hz * time) for hz in notes) / 3).astype(np.float32)
    stream = resampler(source, target)
    assert isinstance(stream, SincResampler)
    *chunks, last = np.split(sound, [0, 1, 7, 900, 901, 5000])
    ours = np.concatenate([*map(stream.resample_chunk, chunks), stream.resample_chunk(last, last=True)])
    assert len(ours) == target
    assert np.abs(ours - soxr.resample(sound, source, target)).max() < 0.002
