"""How alike sentences are by their words alone: TF-IDF of words, pairs of words and runs of letters."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from voicemod.words.parsing.tokens import Words
from voicemod.words.questions.encoder import Vectors

WORD, PAIR, OPENING, LETTERS = 1.0, 0.55, 0.7, 0.75
"""The weight of each kind of feature. A word's runs of letters share theirs."""
RUN, STEM = 4, 6


@lru_cache(maxsize=4096)
def _of_word(word: str) -> tuple[tuple[str, float], ...]:
    runs = [f"<{word}>"[at : at + RUN] for at in range(max(len(word) + 3 - RUN, 1))]
    return (f" {_stem(word)}", WORD), *((run, LETTERS / math.sqrt(len(runs))) for run in runs)


def _stem(word: str) -> str:
    return word[:STEM]


def _features(words: Words) -> Iterator[tuple[str, float]]:
    for word in words:
        yield from _of_word(word)
    for before, after in pairwise(("^", *map(_stem, words), "$")):
        yield f"{before} {after}", OPENING if before == "^" else PAIR


class WordIndex:
    """The examples as a sparse matrix, whose rows have length 1."""

    def __init__(self, sentences: Sequence[Words]) -> None:
        self._ids: dict[str, int] = {}
        columns, weights, lengths = list[int](), list[float](), list[int]()
        for words in sentences:
            features = dict(_features(words))
            columns += [self._ids.setdefault(name, len(self._ids)) for name in features]
            weights += features.values()
            lengths.append(len(features))
        self._columns, self._starts = np.array(columns, np.int32), np.cumsum([0, *lengths])
        self._rarest = math.log(len(sentences)) + 1
        self._rarity = (self._rarest - np.log(np.bincount(self._columns) + 1)).astype(np.float32)
        self._values = np.array(weights, np.float32) * self._rarity[self._columns]
        self._values /= np.repeat(np.sqrt(np.add.reduceat(self._values**2, self._starts[:-1])), lengths)

    def likeness(self, words: Words) -> Vectors:
        """To each example. A word that none of them has makes it less like them all."""
        vector, unknown = np.zeros(len(self._ids), np.float32), 0.0
        for name, weight in dict(_features(words)).items():
            if name in self._ids:
                vector[self._ids[name]] = weight * self._rarity[self._ids[name]]
            else:
                unknown += (weight * self._rarest) ** 2
        vector /= math.sqrt(vector @ vector + unknown)
        return np.add.reduceat(self._values * vector[self._columns], self._starts[:-1])

    def among(self, rows: NDArray[np.intp]) -> Vectors:
        """The likeness of each of these examples to each other."""
        spans = [np.arange(self._starts[row], self._starts[row + 1]) for row in rows]
        entries, owners = np.concatenate(spans), np.repeat(np.arange(len(rows)), list(map(len, spans)))
        shared = np.bincount(self._columns[entries])[self._columns[entries]] > 1
        used, columns = np.unique(self._columns[entries[shared]], return_inverse=True)
        dense = np.zeros((len(rows), len(used)), np.float32)
        dense[owners[shared], columns] = self._values[entries[shared]]
        likeness = dense @ dense.T
        np.fill_diagonal(likeness, 1)
        return likeness
