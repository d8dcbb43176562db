"""Whisper in PyTorch, as the hearing runs it: on a short clip, beside a summary of the silence after it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from voicemod.devices.audio.hearing.whisper.layers import HEADS, LAYERS
from voicemod.devices.audio.hearing.whisper.spectrum import PADDING, RATE, padded, spectrum

SILENT_FROM = 100
"""The first frame of a whole window that counts as its silence."""
HALVED = torch.cpu._is_avx512_bf16_supported()
"""Whether products are taken in bfloat16, which is twice as fast on a processor that has it."""

Memory = tuple[Tensor, Tensor, Tensor]
"""Keys and values, by clip, head and place; and what is added to each place's logit."""


def halved() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=HALVED)


def spectra(clips: Sequence[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.stack([spectrum(padded(clip)) for clip in clips]))


def murmur(seconds: float) -> np.ndarray:
    """A sound with the colour and the beat of a voice, and no words."""
    size = round(seconds * RATE)
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(size))
    noise = np.fft.irfft(white / np.hypot(1, np.fft.rfftfreq(size, 1 / RATE) / 500), size)
    beat = 1.2 - np.cos(2 * np.pi * 3 * np.arange(size) / RATE)
    return np.asarray(noise * beat * 0.04 / noise.std(), np.float32)


def by_head(rows: Tensor) -> Tensor:
    return rows.unflatten(-1, (HEADS, -1)).transpose(1, 2)


def joined(own: Memory, shared: Memory) -> Memory:
    keys, values = (
        torch.cat([b.expand(len(a), -1, -1, -1), a], 2) for a, b in zip(own[:2], shared[:2], strict=True)
    )
    return keys, values, torch.cat([shared[2].expand(len(own[2]), -1), own[2]], 1)


def summary(memory: Memory, size: int) -> Memory:
    """A window's silence, as the means of `size` groups of places. Each is seeded far from the rest."""
    places = torch.cat([*memory[0][0], *memory[1][0]], 1)[SILENT_FROM:]
    nearest, groups = torch.full([len(places)], torch.inf), torch.zeros(len(places), dtype=torch.long)
    for group in range(size):
        distances = (places - places[nearest.argmax()]).square().sum(1)
        groups[distances < nearest] = group
        nearest = torch.minimum(nearest, distances)
    keys, values = torch.stack([places[groups == group].mean(0) for group in range(size)])[None].chunk(2, 2)
    return by_head(keys), by_head(values), groups.bincount().log()[None]


class Layers:
    def __init__(self, file: Path) -> None:
        with np.load(file) as saved:
            self.weights = {name: torch.tensor(saved[name]).float() for name in saved}
        self.positions = self.weights.pop("embed_positions.weight")
        self.silence: list[Memory] = []

    def linear(self, rows: Tensor, name: str) -> Tensor:
        return F.linear(rows, self.weights[f"{name}.weight"], self.weights.get(f"{name}.bias"))

    def norm(self, rows: Tensor, name: str) -> Tensor:
        return F.layer_norm(
            rows, rows.shape[-1:], self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        )

    def memory(self, rows: Tensor, name: str) -> Memory:
        keys, values = (by_head(self.linear(rows, f"{name}.{kind}_proj")) for kind in "kv")
        return keys, values, torch.zeros(1, rows.shape[1])

    def attend(self, rows: Tensor, name: str, memory: Memory) -> Tensor:
        """By hand, for PyTorch's fused attention takes thrice as long to go backwards on a processor."""
        (keys, values, bias), queries = memory, by_head(self.linear(rows, f"{name}.q_proj"))
        logits = (queries * queries.shape[-1] ** -0.5) @ keys.mT + bias
        recalled = logits.softmax(-1) @ values
        return self.linear(recalled.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def feed_forward(self, rows: Tensor, layer: str) -> Tensor:
        wide = self.linear(self.norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.linear(F.gelu(wide), f"{layer}.fc2")


class Encoder(Layers):
    def __call__(self, bands: Tensor) -> Tensor:
        return self.run(bands)[0]

    def run(self, bands: Tensor) -> tuple[Tensor, list[Memory]]:
        rows, weights, memories = bands.transpose(1, 2), self.weights, []
        for name, stride in (("conv1", 1), ("conv2", 2)):
            rows = F.gelu(F.conv1d(rows, weights[f"{name}.weight"], weights[f"{name}.bias"], stride, 1))
        rows = (rows.transpose(1, 2) + self.positions[: rows.shape[2]]).contiguous()
        for at, layer in enumerate(LAYERS):
            normed = self.norm(rows, f"{layer}.self_attn_layer_norm")
            memories.append(own := self.memory(normed, f"{layer}.self_attn"))
            seen = joined(own, self.silence[at]) if self.silence else own
            rows = rows + self.attend(normed, f"{layer}.self_attn", seen)
            rows = rows + self.feed_forward(rows, layer)
        return self.norm(rows, "layer_norm"), memories


class Decoder(Layers):
    def hear(self, encoded: Tensor) -> list[Memory]:
        heard = [self.memory(encoded, f"{layer}.encoder_attn") for layer in LAYERS]
        return list(map(joined, heard, self.silence)) if self.silence else heard

    def run(self, tokens: Tensor, heard: list[Memory], hint: list[Memory]) -> tuple[Tensor, list[Memory]]:
        """The state after each token, and what each layer keeps of the tokens."""
        start, size, said = hint[0][2].shape[1] if hint else 0, tokens.shape[1], []
        rows = self.weights["embed_tokens.weight"][tokens] + self.positions[start : start + size]
        order = torch.full((size, size), -torch.inf).triu(1)
        for at, layer in enumerate(LAYERS):
            normed = self.norm(rows, f"{layer}.self_attn_layer_norm")
            said.append(own := self.memory(normed, f"{layer}.self_attn"))
            seen = joined((*own[:2], order), hint[at]) if hint else (*own[:2], order)
            rows = rows + self.attend(normed, f"{layer}.self_attn", seen)
            normed = self.norm(rows, f"{layer}.encoder_attn_layer_norm")
            rows = rows + self.attend(normed, f"{layer}.encoder_attn", heard[at])
            rows = rows + self.feed_forward(rows, layer)
        return self.norm(rows, "layer_norm"), said


def published(folder: Path) -> tuple[Encoder, Decoder, Tensor]:
    """The model as it was installed, with its summaries of silence, and a murmur as it encodes it."""
    encoder, decoder = Encoder(folder / "encoder.npz"), Decoder(folder / "decoder.npz")
    window = np.pad(murmur(0.7), (PADDING, 30 * RATE))[: 30 * RATE]
    encoded, memories = encoder.run(torch.from_numpy(spectrum(window))[None])
    encoder.silence = [summary(memory, 64) for memory in memories]
    decoder.silence = [summary(memory, 128) for memory in decoder.hear(encoded)]
    if HALVED:  # Its matrices never change, so they are rounded once.
        decoder.weights |= {name: each.bfloat16() for name, each in decoder.weights.items() if each.ndim > 1}
    return encoder, decoder, encoder(spectra([murmur(1.5)]))
