"""Whisper's decoder, over a tree of tokens.

A table of twelve has thousands of sentences, so they are searched token by token, and those that begin alike
share their work. Each token is decoded twice at once: for the clip, and for a murmur with no words in it.
The second gives what Whisper would have written anyway.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voicemod.devices.audio.hearing.whisper.encoder import SILENT_FROM, Encoder, murmur
from voicemod.devices.audio.hearing.whisper.layers import BLOCK, HEAD, Layers, Matrix, Memory, times
from voicemod.devices.audio.hearing.whisper.tokens import Tokens
from voicemod.devices.audio.models.whisper import DECODER

ROOM = 512
"""The most tokens in a tree."""
SUMMARY = 128
TABLE = "embed_tokens.weight"
MURMUR = 1.5

Heard = list[Memory]
"""What each layer attends to."""


class Decoder(Layers):
    def __init__(self, folder: Path, tokens: Tokens, encoder: Encoder) -> None:
        with np.load(folder / DECODER) as saved:
            self.table: Matrix = saved[TABLE][tokens.rows].astype(np.float32)
            super().__init__({name: saved[name].astype(np.float32) for name in saved if name != TABLE})
        self.spoken = tokens.spoken
        self._silence = [memory.summary(SILENT_FROM, SUMMARY) for memory in self._of(encoder.learn_silence())]
        self.murmur = self.hear(encoder.encode(murmur(MURMUR)))

    def hear(self, encoded: Matrix) -> Heard:
        return [clip + silence for clip, silence in zip(self._of(encoded), self._silence, strict=True)]

    def recite(self, hint: Sequence[int]) -> list[Memory]:
        """What each layer keeps of a hint. That hardly depends on the clip, so it serves for every clip."""
        rows = self.table[list(hint)] + self.positions[: len(hint)]
        order = np.where(np.tri(len(hint), dtype=bool), np.float32(0), np.float32(-np.inf))
        said = []
        for layer, heard in zip(self.layers, self.murmur, strict=True):
            normed = self.norm(rows, f"{layer}.self_attn_layer_norm")
            said.append(self.memory(normed, f"{layer}.self_attn"))
            self.finish(layer, rows, normed, [Memory(said[-1].keys, said[-1].values, order)], [heard])
        return said

    def finish(
        self, layer: str, rows: Matrix, normed: Matrix, said: list[Memory], heard: list[Memory]
    ) -> None:
        """Take the rows through the rest of a layer. They come in as many equal parts as the memories."""
        rows += self._attend(normed, f"{layer}.self_attn", said)
        rows += self._attend(
            self.norm(rows, f"{layer}.encoder_attn_layer_norm"), f"{layer}.encoder_attn", heard
        )
        rows += self.feed_forward(rows, layer)

    def totals(self, states: Matrix, among: int) -> Matrix:
        """For each state, the log of the summed odds of the commonest tokens."""
        logits = times(states, self.table[: among // BLOCK * BLOCK])
        top = logits.max(axis=1)
        total: Matrix = top + np.log(np.exp(logits - top[:, None]).sum(axis=1))
        return total

    def _of(self, encoded: Matrix) -> Heard:
        return [self.memory(encoded, f"{layer}.encoder_attn") for layer in self.layers]

    def _attend(self, rows: Matrix, name: str, memories: list[Memory]) -> Matrix:
        queries = np.split(self.linear(rows, f"{name}.q_proj"), len(memories))
        recalled = [memory.recall(part) for memory, part in zip(memories, queries, strict=True)]
        return self.linear(np.concatenate(recalled), f"{name}.out_proj")


class Tree:
    """The tokens tried so far for one clip. Each sees only the hint, and those on its way from the root."""

    def __init__(self, decoder: Decoder, hint: list[Memory], heard: Heard) -> None:
        self._decoder, self._heard = decoder, heard
        heads, self._hinted, _ = hint[0].keys.shape
        self._said = np.empty((len(hint), 2, 2, heads, self._hinted + ROOM, HEAD), np.float32)
        """By layer, by the clip or the murmur, and by keys or values."""
        for said, memory in zip(self._said, hint, strict=True):
            said[..., : self._hinted, :] = memory.keys, memory.values
        self._sees = np.zeros((ROOM, self._hinted + ROOM), bool)
        self._sees[:, : self._hinted] = True
        self.states: Matrix = np.empty((2, ROOM, heads * HEAD), np.float32)
        """For the clip and for the murmur. Times a token's row of the table, a state gives its log odds."""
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
        end = self._hinted + new.stop
        sees = self._sees[new.start : new.stop, :end]
        mask = np.where(sees, np.float32(0), np.float32(-np.inf))
        rows = np.tile(decoder.table[list(tokens)] + decoder.positions[sees.sum(axis=1) - 1], (2, 1))
        for layer, kept, *heard in zip(decoder.layers, self._said, self._heard, decoder.murmur, strict=True):
            normed = decoder.norm(rows, f"{layer}.self_attn_layer_norm")
            both = decoder.memory(normed, f"{layer}.self_attn")
            kept[..., end - len(new) : end, :] = np.split(np.stack([both.keys, both.values]), 2, axis=2)
            said = [Memory(keys[:, :end], values[:, :end], mask) for keys, values in kept]
            decoder.finish(layer, rows, normed, said, heard)
        self.states[:, new.start : new.stop] = np.split(decoder.norm(rows, "layer_norm"), 2)
        return new
