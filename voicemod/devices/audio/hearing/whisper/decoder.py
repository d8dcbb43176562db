"""Whisper's decoder, over a tree of tokens.

A table of twelve has thousands of sentences, so they are searched token by token, and those that begin alike
share their work. Each token is decoded twice at once: for the clip, and for a murmur with no words in it.
The second gives what Whisper would have written anyway.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicemod.devices.audio.hearing.whisper.graph import Graph, Matrix, Run, quantised
from voicemod.devices.audio.hearing.whisper.layers import HEAD, HEADS, LAYERS, Layers
from voicemod.devices.audio.hearing.whisper.tokens import Tokens
from voicemod.devices.audio.models.whisper import DECODER, Weights

ROOM = 512
"""The most tokens in a tree."""
COMMON, COMMONEST = 8192, 3072
"""The whole vocabulary costs more than the rest of a step, so a search weighs a token against only the
commonest and those that the game uses. Fewer do for the murmur, whose probabilities need not be exact."""
TABLE = "embed_tokens.weight"

Cache = list[Matrix]
"""Layer by layer: the keys and values of the tokens so far, or of a clip with their bias."""


class Decoder:
    def __init__(self, folder: Path, tokens: Tokens, change: Weights) -> None:
        with np.load(folder / DECODER) as saved:
            parts = np.array_split(saved[TABLE][tokens.rows], 16)  # The whole would be 80 MB as floats.
            table = zip(*(quantised(part.astype(np.float32)) for part in parts), strict=True)
            self._table, self._scales = map(np.concatenate, table)
            del parts
            weights = {name: saved[name].astype(np.float32) for name in saved if name != TABLE}
        self.positions = weights["embed_positions.weight"]
        self._hear, self.step = _hearing(weights, change), _step(weights)
        self.common, self.commonest = self.logits(slice(COMMON)), self.logits(slice(COMMONEST))
        self.rare = self.logits(slice(COMMON, tokens.spoken))
        self.murmur = self.hear(change["murmur"][None])

    def rows(self, tokens: Sequence[int] | NDArray[np.intp]) -> Matrix:
        """Of the table. Times a state, a token's row gives its logit."""
        return np.asarray(self._table[tokens] * self._scales[tokens, None])

    def hear(self, encoded: Matrix) -> Cache:
        return self._hear(encoded, np.zeros(encoded.shape[1], np.float32))

    def recite(self, hint: Sequence[int]) -> Cache:
        """A hint's cache hardly depends on the clip, so it serves for every clip."""
        tree = Tree(self, [np.zeros((2, HEADS, 0, HEAD), np.float32)] * 2 * len(LAYERS), self.murmur)
        tree.grow(hint, range(-1, len(hint) - 1))
        return tree.said

    def logits(self, tokens: slice | list[int]) -> Run:
        """A function from states to the logits of these tokens."""
        graph = Graph()
        return graph.compiled([graph.times(graph.input(), self._table[tokens], self._scales[tokens])])


def _hearing(weights: Weights, change: Weights) -> Run:
    graph, heard = Layers(weights), []
    encoded, zeros = graph.input(), graph.input()
    for layer in LAYERS:
        keys, values = graph.by_head(encoded, f"{layer}.encoder_attn", "kv")
        heard += graph.after_silence(change, f"decoder.{layer}", keys, values, zeros)
    return graph.compiled(heard)


def _step(weights: Weights) -> Run:
    """From rows, their mask, and the caches of the tokens, the clip and the murmur, to states and a cache."""
    graph, said = Layers(weights), []
    rows, mask = graph.input(), graph.input()
    past, clip, murmur = ([[graph.input() for _ in range(size)] for _ in LAYERS] for size in (2, 3, 3))
    for layer, kept, *heard in zip(LAYERS, past, clip, murmur, strict=True):
        name = f"{layer}.self_attn"
        queries, *new = graph.by_head(graph.norm(rows, f"{name}_layer_norm"), name, "qkv")
        keys, values = (graph.node("Concat", *pair, axis=2) for pair in zip(kept, new, strict=True))
        said += [keys, values]
        rows = graph.plus_recalled(rows, graph.recall(queries, keys, values, mask), name)
        name = f"{layer}.encoder_attn"
        (queries,) = graph.by_head(graph.norm(rows, f"{name}_layer_norm"), name, "q")
        halves = graph.split(queries, 2, axis=0)
        recalled = (graph.recall(half, *cache) for half, cache in zip(halves, heard, strict=True))
        rows = graph.plus_recalled(rows, graph.node("Concat", *recalled, axis=0), name)
        rows = graph.plus_feed_forward(rows, layer)
    return graph.compiled([graph.norm(rows, "layer_norm"), *said])


class Tree:
    """The tokens tried so far for one clip. Each sees only the hint, and those on its way from the root."""

    def __init__(self, decoder: Decoder, hint: Cache, heard: Cache) -> None:
        self._decoder, self._heard, self.said = decoder, heard, hint
        self._hinted = hint[0].shape[2]
        self._sees = np.zeros((ROOM, self._hinted + ROOM), bool)
        self._sees[:, : self._hinted] = True
        self.states: Matrix = np.empty((2, ROOM, HEADS * HEAD), np.float32)
        """For the clip and for the murmur."""
        self.size = 0

    def grow(self, tokens: Sequence[int], parents: Sequence[int]) -> range:
        """Add each token after its parent (-1 for the root), and give their places."""
        decoder = self._decoder
        new = range(self.size, self.size + len(tokens))
        self.size = new.stop
        for place, parent in zip(new, parents, strict=True):
            if parent >= 0:
                self._sees[place] = self._sees[parent]
            self._sees[place, self._hinted + place] = True
        sees = self._sees[new.start : new.stop, : self._hinted + new.stop]
        mask = np.where(sees, np.float32(0), np.float32(-1e4))
        rows = decoder.rows(list(tokens)) + decoder.positions[sees.sum(axis=1) - 1]
        states, *self.said = decoder.step(
            np.stack([rows] * 2), mask, *self.said, *self._heard, *decoder.murmur
        )
        self.states[:, new.start : new.stop] = states
        return new
