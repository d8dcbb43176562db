"""Sentences with a name or a number in them, kept in one piece, which sounds better than a splice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from voicemod.base.folders import cache_folder
from voicemod.devices.audio.sound.samples import Samples
from voicemod.devices.audio.speech.cache import PhraseCache
from voicemod.devices.audio.speech.phrases import JOIN, PAUSES, pause_after, sayable
from voicemod.protocol.line import Line

MOST_A_TABLE = 1200
MOST_KEPT = 2000
"""Of earlier tables. A sentence takes about 80 kB, and each new guest list brings hundreds."""


def sentences(phrases: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """The phrases, in runs that each end at a full stop or a colon."""
    start = 0
    for end, phrase in enumerate(phrases, 1):
        if end == len(phrases) or pause_after(phrase) not in (JOIN, PAUSES[","]):
            yield tuple(phrases[start:end])
            start = end


def text_of(sentence: Sequence[str], language: str) -> str:
    """What an engine is given; empty for a sentence that is one phrase already."""
    return sayable(" ".join(sentence).replace(" '", "'"), language) if len(sentence) > 1 else ""


class SentenceStore:
    """The sentences of one voice: those that are ready, and those that are still to be rendered."""

    def __init__(self, timbre: str, language: str) -> None:
        self._timbre, self._language = timbre, language
        self._cache = PhraseCache(cache_folder() / "sentences")
        self._spliced: set[str] = set()
        """Those that were not ready when first said. Nothing changes its sound within a game."""

    def begin(self, lines: Iterable[Line]) -> Iterator[str]:
        """A game begins. Gives the texts to render, and does its work only as they are taken."""
        self._spliced = set()
        return self._missing(lines)

    def get(self, text: str) -> Samples | None:
        samples = None if text in self._spliced else self._cache.get(self._timbre, text)
        if samples is None:
            self._spliced.add(text)
        return samples

    def has(self, text: str) -> bool:
        return self._cache.get(self._timbre, text) is not None

    def put(self, text: str, samples: Samples) -> bool:
        """False if the disk refuses."""
        return self._cache.put(self._timbre, text, samples) is not None

    def _missing(self, lines: Iterable[Line]) -> Iterator[str]:
        said = (each for line in lines for each in sentences(line.phrases))
        texts = dict.fromkeys(text_of(each, self._language) for each in said)
        wanted = list(islice(filter(None, texts), MOST_A_TABLE))
        self._cache.prune(MOST_KEPT, self._timbre, wanted)
        yield from (text for text in wanted if not self.has(text))
