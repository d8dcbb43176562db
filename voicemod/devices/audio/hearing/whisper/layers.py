"""The arithmetic that Whisper's encoder and decoder share, in NumPy.

A ready-made runtime can neither search a tree of tokens nor attend to a summary of silence.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

BLOCK = 64
HEAD = 64
"""The width of a head of attention, in every size of Whisper."""


def times(rows: Matrix, weight: Matrix) -> Matrix:
    """`rows @ weight.T`. For a few rows, BLAS is twice as fast on blocks too small to be worth repacking."""
    if not 1 < len(rows) < 24:
        return rows @ weight.T
    blocks = weight.reshape(-1, BLOCK, weight.shape[1])
    product: Matrix = np.matmul(blocks, rows.T).reshape(-1, len(rows)).T
    return product


def gelu(rows: Matrix) -> Matrix:
    gate = np.square(rows, order="C")
    gate *= 0.0356774
    gate += 0.7978846
    gate *= rows
    np.tanh(gate, out=gate)
    gate += 1
    gate *= rows
    gate *= 0.5
    return gate


@dataclass(frozen=True)
class Memory:
    """What is attended to. The keys and the values are by head, then by place."""

    keys: Matrix
    values: Matrix
    bias: Matrix
    """The log of how many places each stands for."""

    @classmethod
    def of(cls, keys: Matrix, values: Matrix) -> "Memory":
        return cls(by_head(keys), by_head(values), np.zeros(len(keys), np.float32))

    def __add__(self, other: "Memory") -> "Memory":
        return Memory(
            np.concatenate([self.keys, other.keys], axis=1),
            np.concatenate([self.values, other.values], axis=1),
            np.concatenate([self.bias, other.bias]),
        )

    def summary(self, start: int, size: int) -> "Memory":
        """The places from `start`, as the means of `size` groups. Each group is seeded far from the rest."""
        places = np.hstack([*self.keys, *self.values])[start:]
        squares = np.square(places).sum(axis=1)
        nearest = np.full(len(places), np.inf)
        groups = np.zeros(len(places), int)
        for group in range(size):
            seed = nearest.argmax()
            distances = squares - 2 * (places @ places[seed]) + squares[seed]
            groups[distances < nearest] = group
            nearest = np.minimum(nearest, distances)
        found, sizes = np.unique(groups, return_counts=True)
        keys, values = np.hsplit(np.stack([places[groups == group].mean(axis=0) for group in found]), 2)
        return Memory(by_head(keys), by_head(values), np.log(sizes, dtype=np.float32))

    def recall(self, queries: Matrix) -> Matrix:
        shares = by_head(queries * np.float32(HEAD**-0.5)) @ self.keys.swapaxes(1, 2)
        shares += self.bias
        shares -= shares.max(axis=2, keepdims=True)
        np.exp(shares, out=shares)
        mixed: Matrix = shares @ self.values / shares.sum(axis=2, keepdims=True)
        return mixed.swapaxes(0, 1).reshape(queries.shape)


def by_head(rows: Matrix) -> Matrix:
    return np.ascontiguousarray(rows.reshape(len(rows), -1, HEAD).swapaxes(0, 1))


class Layers:
    def __init__(self, weights: dict[str, Matrix]) -> None:
        self._weights = weights
        self.layers = [f"layers.{number}" for number in range(sum("fc1.bias" in name for name in weights))]
        self.positions = weights["embed_positions.weight"]
        self._mean = np.full(self.positions.shape[1], 1 / self.positions.shape[1], np.float32)

    def linear(self, rows: Matrix, name: str) -> Matrix:
        weight = self._weights[f"{name}.weight"]
        product = times(rows, weight.reshape(len(weight), -1))
        product += self._weights.get(f"{name}.bias", np.float32(0))  # keys have none
        return product

    def norm(self, rows: Matrix, name: str) -> Matrix:
        centred: Matrix = rows - (rows @ self._mean)[:, None]
        centred /= np.sqrt(np.square(centred) @ self._mean + 1e-5)[:, None]
        centred *= self._weights[f"{name}.weight"]
        centred += self._weights[f"{name}.bias"]
        return centred

    def memory(self, rows: Matrix, name: str) -> Memory:
        return Memory.of(self.linear(rows, f"{name}.k_proj"), self.linear(rows, f"{name}.v_proj"))

    def feed_forward(self, rows: Matrix, layer: str) -> Matrix:
        wide = self.linear(self.norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.linear(gelu(wide), f"{layer}.fc2")
