"""A grammar as Whisper would write it: in tokens, with any spelling that sounds the same."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from voicemod.devices.audio.hearing.grammar import Fill, Node
from voicemod.devices.audio.hearing.lexicon import homophones
from voicemod.devices.audio.hearing.spelling import Words, digits_of, unaccented
from voicemod.devices.audio.hearing.whisper.tokens import Tokens
from voicemod.words.language import Language

MOST_SPELLINGS = 24


class Place(NamedTuple):
    """How far a sentence has come: `letters` are still to be written before `node` is reached."""

    node: Node
    letters: str = ""
    fills: tuple[Fill, ...] = ()
    rare: bool = False
    """A blank was filled in an unusual way."""


class Speller:
    """Follows one grammar."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._known: dict[tuple[Node, str], dict[int, list[Place]]] = {}

    def allowed(self, places: frozenset[Place]) -> list[int]:
        """The tokens that may come next."""
        return sorted(set().union(*(self._steps(place.node, place.letters) for place in places)))

    def after(self, places: frozenset[Place], token: int) -> frozenset[Place]:
        return frozenset(
            Place(to, rest, fills + more, rare or odd)
            for node, letters, fills, rare in places
            for to, rest, more, odd in self._steps(node, letters).get(token, ())
            if not (more and more[0] in fills)  # nobody is listed twice, and Whisper would go round for ever
        )

    def _steps(self, node: Node, letters: str) -> dict[int, list[Place]]:
        if (node, letters) not in self._known:
            steps = self._known[node, letters] = defaultdict(list)
            for place in [Place(node, letters)] if letters else _entries(node, self._tokens.language):
                for token, rest in self._tokens.beginning(place.letters):
                    steps[token].append(place._replace(letters=rest))
        return self._known[node, letters]


def _entries(node: Node, language: Language) -> Iterator[Place]:
    for arc in node.arcs:
        if not arc.words:
            yield from _entries(arc.to, language)
            continue
        for letters in _spellings(arc.words, language, loosely=arc.fill is not None):
            yield Place(arc.to, letters, (arc.fill,), arc.rare) if arc.fill else Place(arc.to, letters)


def _spellings(words: Words, language: Language, loosely: bool) -> Iterator[str]:
    if digits := digits_of(language).get(words):
        yield digits
    variants = product(*(homophones(word, language) if loosely else (word,) for word in words))
    for variant in islice(variants, MOST_SPELLINGS):
        yield unaccented("".join(variant).replace("'", ""))
