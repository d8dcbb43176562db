"""What Whisper's encoder and decoder share: their weights, and their layers as parts of a graph."""

from pathlib import Path

import numpy as np

from voicemod.devices.audio.hearing.whisper.graph import Graph, Matrix, Value, quantised
from voicemod.devices.audio.models.whisper import Weights

LAYERS = [f"layers.{number}" for number in range(4)]
HEADS, HEAD = 6, 64
TAUGHT = Path(__file__).with_name("taught")


def taught(model: str) -> Weights:
    """What scripts/training/hearing wrote: the change to each of the encoder's weights, the summaries of
    silence, and a murmur as the published encoder hears it."""
    with np.load(TAUGHT / f"{model}.npz") as saved:
        return {name: saved[name] * saved[f"{name}.step"] for name in saved if not name.endswith(".step")}


class Layers(Graph):
    """Rows are by clip and place. Queries, keys and values are by clip, head and place."""

    def __init__(self, weights: Weights, in_floats: tuple[str, ...] = ()) -> None:
        """A matrix whose name ends in one of `in_floats` is not rounded to int8."""
        super().__init__()
        self._weights, self._in_floats = weights, in_floats

    def norm(self, rows: str, name: str) -> str:
        return self.node(
            "LayerNormalization", rows, *(self._weights[f"{name}.{k}"] for k in ("weight", "bias"))
        )

    def linear(self, rows: str, *names: str) -> str:
        """Several side by side. Queries come out scaled for attention."""
        matrices, biases = [], []
        for name in names:
            weight, scale = self._weights[f"{name}.weight"], HEAD**-0.5 if "q_proj" in name else 1
            matrices.append(weight * scale)
            biases.append(self._weights.get(f"{name}.bias", weight[:, 0] * 0) * scale)  # Keys have none.
        matrix, bias = np.concatenate(matrices), np.concatenate(biases)
        if names[0].endswith(self._in_floats):
            return self.node("Add", self.node("MatMul", rows, matrix.T), bias)
        return self.times(rows, *quantised(matrix), bias)

    def by_head(self, rows: str, name: str, kinds: str) -> list[str]:
        """Any of an attention's `q`, `k` and `v`."""
        wide = self.linear(rows, *(f"{name}.{kind}_proj" for kind in kinds))
        heads = self.node("Transpose", self._shaped(wide, len(kinds) * HEADS, HEAD), perm=[0, 2, 1, 3])
        return self.split(heads, len(kinds), axis=1) if len(kinds) > 1 else [heads]

    def recall(self, queries: str, keys: Value, values: Value, bias: Value) -> str:
        logits = self.node("Add", self.node("FusedMatMul", queries, keys, transB=1), bias)
        return self.node("MatMul", self.node("Softmax", logits), values)

    def plus_recalled(self, rows: str, recalled: str, name: str) -> str:
        joined = self._shaped(self.node("Transpose", recalled, perm=[0, 2, 1, 3]), HEADS * HEAD)
        return self.node("Add", rows, self.linear(joined, f"{name}.out_proj"))

    def plus_feed_forward(self, rows: str, layer: str) -> str:
        wide = self.linear(self.norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.node("Add", rows, self.linear(self.node("Gelu", wide), f"{layer}.fc2"))

    def after_silence(
        self, change: Weights, layer: str, keys: Value, values: Value, zeros: Value
    ) -> list[str]:
        """Keys, values and bias, behind a summary. A place of that stands for many, which its bias says."""
        silence: list[Matrix] = [change[f"{layer}.{part}"] for part in ("keys", "values", "sizes")]
        return [
            self.node("Concat", silence[0][None], keys, axis=2),
            self.node("Concat", silence[1][None], values, axis=2),
            self.node("Concat", silence[2], zeros, axis=0),
        ]

    def _shaped(self, value: str, *last: int) -> str:
        return self.node("Reshape", value, np.array([0, 0, *last], np.int64))
