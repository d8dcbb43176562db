"""From sound to the rows that Whisper's decoder attends to.

Whisper expects 30 s, and hears much worse without the silence that should follow a short clip. That silence
is always the same, so every layer attends to a summary of it.
"""

from pathlib import Path

import numpy as np

from voicemod.devices.audio.hearing.sound import Sound
from voicemod.devices.audio.hearing.whisper.graph import Matrix
from voicemod.devices.audio.hearing.whisper.layers import LAYERS, Layers
from voicemod.devices.audio.hearing.whisper.spectrum import padded, spectrum
from voicemod.devices.audio.models.ctranslate import encoder_weights
from voicemod.devices.audio.models.whisper import ENCODER, Weights

IN_FLOATS: tuple[str, ...] = ("fc2", "out_proj")
"""A few huge inputs to these would leave int8 no steps for the rest, above all in the multilingual model."""


class Encoder:
    def __init__(self, folder: Path, change: Weights) -> None:
        published = (
            dict(np.load(folder / ENCODER)) if (folder / ENCODER).exists() else encoder_weights(folder)
        )
        weights = {name: each.astype(np.float32) + change.get(name, 0) for name, each in published.items()}
        self._positions = weights["embed_positions.weight"]
        graph = Layers(weights, IN_FLOATS)
        rows, positions, zeros = graph.input(), graph.input(), graph.input()
        for name, stride in (("conv1", 1), ("conv2", 2)):
            kernel = weights[f"{name}.weight"], weights[f"{name}.bias"]
            rows = graph.node("Gelu", graph.node("Conv", rows, *kernel, pads=[1, 1], strides=[stride]))
        rows = graph.node("Add", graph.node("Transpose", rows, perm=[0, 2, 1]), positions)
        for layer in LAYERS:
            name = f"{layer}.self_attn"
            queries, keys, values = graph.by_head(graph.norm(rows, f"{name}_layer_norm"), name, "qkv")
            seen = graph.after_silence(change, f"encoder.{layer}", keys, values, zeros)
            rows = graph.plus_feed_forward(
                graph.plus_recalled(rows, graph.recall(queries, *seen), name), layer
            )
        self._run = graph.compiled([graph.norm(rows, "layer_norm")])

    def encode(self, clip: Sound) -> Matrix:
        bands = spectrum(padded(clip))
        frames = len(bands) // 2
        return self._run(bands.T[None], self._positions[:frames], np.zeros(frames, np.float32))[0]
