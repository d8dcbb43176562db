"""What a transcript would be if a word or two of it were a name, or a word of the game, that sounds alike."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from voicemod.devices.audio.hearing.lexicon import (
    PHONES,
    Phones,
    family,
    quick_pronunciation,
    quick_pronunciations,
)
from voicemod.devices.audio.hearing.spelling import names_of, words_of
from voicemod.protocol.guests import Guest
from voicemod.words.language import Language

LIKE_A_WORD, LIKE_A_NAME = 0.6, 0.35
"""The least likeness, of 1. Whisper knows the game's words far better than its guests' names."""
ODD = 0.15
"""A word that the language does not know is the likelier to be misread."""
NEAREST = 3
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_CODES = {phone: code for code, phone in enumerate(PHONES)}
_SWAPS = np.array(
    [[(one != other) * (0.5 if family(one) == family(other) else 1) for other in PHONES] for one in PHONES],
    np.float32,
)


class SoundIndex:
    """`lexicon.distance`, to many words at once."""

    def __init__(self, sounds: Mapping[str, Phones], least: float) -> None:
        self._words, self._least = list(sounds), least
        self._sizes = np.array([len(phones) for phones in sounds.values()], int)
        self._codes = np.zeros((self._sizes.max(initial=0), len(sounds)), int)
        for at, phones in enumerate(sounds.values()):
            self._codes[: len(phones), at] = [_CODES[phone] for phone in phones]

    def near(self, phones: Phones) -> list[tuple[float, str]]:
        """The nearest, each with how much more alike it is than it must be."""
        places = np.arange(len(self._codes) + 1, dtype=np.float32)[:, None]
        edits = np.tile(places, len(self._words))
        for phone in phones:
            swapped = edits[:-1] + _SWAPS[_CODES[phone]][self._codes]
            edits += 1
            edits[1:] = np.minimum(edits[1:], swapped)
            edits = np.minimum.accumulate(edits - places) + places
        distances = edits[self._sizes, np.arange(len(self._words))]
        spare = 1 - distances / np.maximum(self._sizes, max(len(phones), 1)) - self._least
        nearest = np.argsort(-spare, kind="stable")[:NEAREST]
        return [(float(spare[at]), self._words[at]) for at in nearest if spare[at] >= 0]


@lru_cache(2)
def _index_of(vocabulary: frozenset[str], language: Language) -> SoundIndex:
    words = {word for word in vocabulary if _WORD.fullmatch(word)}
    return SoundIndex(quick_pronunciations(words, language), LIKE_A_WORD)


class Variant(NamedTuple):
    text: str
    start: int
    """Of the new word."""
    by_name: bool


class NearWords:
    def __init__(self, guests: tuple[Guest, ...], vocabulary: frozenset[str], language: Language) -> None:
        self._vocabulary, self._language = vocabulary, language
        names = [" ".join(words) for guest in guests for words in names_of(guest, language)]
        self._of_names = {word for name in names for word in name.split()}
        self._names = SoundIndex({name.title(): self._sound(name) for name in names}, LIKE_A_NAME)
        self._words = _index_of(vocabulary, language)

    def variants(self, text: str, *, only_names: bool = False) -> list[Variant]:
        """Each differs from the text in one place. The best come first."""
        indexes = (self._names,) if only_names else (self._names, self._words)
        ranked = sorted(self._variants(text, indexes), key=lambda each: -each[0])
        return list({variant.text: variant for _, variant in ranked}.values())

    def _variants(self, text: str, indexes: Sequence[SoundIndex]) -> Iterator[tuple[float, Variant]]:
        for start, end in self._spans(text):
            before, said, after = text[:start], text[start:end].lower(), text[end:]
            phones, odd = self._sound(said), not self._vocabulary.issuperset(said.split())
            for index in indexes:
                for spare, word in (near for near in index.near(phones) if near[1].lower() != said):
                    written = word[0].upper() + word[1:] if before.strip()[-1:] in ".?!" else word
                    yield spare + ODD * odd, Variant(before + written + after, start, index is self._names)

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        """One word, or two in a row. A guest's name is left as it is."""
        words = [word for word in _WORD.finditer(text) if word[0].lower() not in self._of_names]
        for word, following in zip(words, [*words[1:], None], strict=False):
            yield word.span()
            if following and text[word.end() : following.start()] in (" ", "-"):
                yield word.start(), following.end()

    def _sound(self, text: str) -> Phones:
        words = words_of(text, self._language)
        return sum((quick_pronunciation(word, self._language) for word in words), ())


near_words_for = lru_cache(4)(NearWords)
