"""Sound as Whisper takes it: the log of the power in 80 bands, every 10 ms."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicemod.devices.audio.hearing.sound import RATE, Sound
from voicemod.devices.audio.hearing.whisper.graph import Matrix

WINDOW, HOP, BANDS = 400, 160, 80
PADDING, FADE = RATE * 4 // 10, RATE // 20
SILENT = 10**-7.5
"""Whisper's floor is 80 dB below a clip's peak. Clips come at one level, so all can share one silence."""


def _mel_filters() -> Matrix:
    """Slaney's scale: linear to 1 kHz, which is 15 mels, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    triangles = [
        np.interp(hertz, edges[band : band + 3], [0, 2 / (edges[band + 2] - edges[band]), 0])
        for band in range(BANDS)
    ]
    return np.array(triangles, np.float32)


FILTERS = _mel_filters()
TAPER = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


def padded(clip: Sound) -> Sound:
    edges = np.minimum(np.arange(len(clip)), np.arange(len(clip))[::-1]).clip(max=FADE) / FADE
    return np.pad(clip * edges.astype(np.float32), PADDING)


def spectrum(sound: Sound) -> Matrix:
    windows = sliding_window_view(np.pad(sound, WINDOW // 2), WINDOW)[::HOP][: len(sound) // (2 * HOP) * 2]
    power = np.square(np.abs(np.fft.rfft(windows * TAPER)))
    return np.asarray(np.log10(np.maximum(power @ FILTERS.T, SILENT)) / 4 + 1, np.float32)
