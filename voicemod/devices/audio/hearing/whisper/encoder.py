"""From sound to what Whisper's decoder attends to.

Whisper expects 30 s, and hears much worse without the silence that should follow a short clip. That silence
is always the same, so it is encoded once, and every layer attends to a summary of it.
"""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicemod.devices.audio.hearing.sound import RATE, Sound
from voicemod.devices.audio.hearing.whisper.layers import Layers, Matrix, Memory, gelu
from voicemod.devices.audio.hearing.whisper.spectrum import HOP, spectrum
from voicemod.devices.audio.models.ctranslate import encoder_weights
from voicemod.devices.audio.models.whisper import ENCODER

TRAINED_ON = 30 * RATE
BEFORE, AFTER = RATE * 4 // 10, RATE * 4 // 10
FADE = RATE // 20
SILENT_FROM = 2 * RATE // (2 * HOP)
SUMMARY = 64
AT_ONCE = 250
"""Frames that attend together, which bounds the memory that it takes."""


def murmur(seconds: float) -> Sound:
    """A sound with the colour and the beat of a voice, and no words."""
    size = round(seconds * RATE)
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(size))
    noise = np.fft.irfft(white / np.hypot(1, np.fft.rfftfreq(size, 1 / RATE) / 500), size)
    beat = 1.2 - np.cos(2 * np.pi * 3 * np.arange(size) / RATE)
    return np.asarray(noise * beat * 0.04 / noise.std(), np.float32)


class Encoder(Layers):
    def __init__(self, folder: Path) -> None:
        if (folder / ENCODER).exists():
            with np.load(folder / ENCODER) as saved:
                super().__init__({name: saved[name].astype(np.float32) for name in saved})
        else:
            super().__init__(encoder_weights(folder))
        self._silence: dict[str, Memory] = {}

    def encode(self, clip: Sound) -> Matrix:
        edges = np.minimum(np.arange(len(clip)), np.arange(len(clip))[::-1]).clip(max=FADE) / FADE
        return self._run(np.pad(clip * edges.astype(np.float32), (BEFORE, AFTER)))[0]

    def learn_silence(self) -> Matrix:
        """Encode a whole window, which is silent but for its start."""
        word = murmur(0.7)
        self._silence = {}
        encoded, memories = self._run(np.pad(word, (BEFORE, TRAINED_ON - BEFORE - len(word))))
        self._silence = {layer: memory.summary(SILENT_FROM, SUMMARY) for layer, memory in memories.items()}
        return encoded

    def _run(self, sound: Sound) -> tuple[Matrix, dict[str, Memory]]:
        rows = spectrum(sound)
        for name, stride in (("conv1", 1), ("conv2", 2)):
            windows = sliding_window_view(np.pad(rows, ((1, 1), (0, 0))), 3, axis=0)[::stride]
            rows = gelu(self.linear(windows.reshape(len(windows), -1), name))
        rows += self.positions[: len(rows)]
        memories = {}
        for layer in self.layers:
            normed = self.norm(rows, f"{layer}.self_attn_layer_norm")
            memory = memories[layer] = self.memory(normed, f"{layer}.self_attn")
            if self._silence:
                memory += self._silence[layer]
            queries = self.linear(normed, f"{layer}.self_attn.q_proj")
            for start in range(0, len(rows), AT_ONCE):
                part = rows[start : start + AT_ONCE]
                part += self.linear(memory.recall(queries[start:][:AT_ONCE]), f"{layer}.self_attn.out_proj")
                part += self.feed_forward(part, layer)
        return self.norm(rows, "layer_norm"), memories
