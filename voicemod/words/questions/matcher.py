"""From a sentence to its subject, by the examples that are most like it.

It fits a kernel ridge regression to those few examples, anew for each sentence. So nothing is trained ahead,
and a new example or a host's own language counts as soon as it is written.
"""

import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from voicemod.game.table import Table
from voicemod.words.language import Language, load_language
from voicemod.words.parsing.tokens import Words
from voicemod.words.questions.encoder import SentenceEncoder, Vectors
from voicemod.words.questions.gist import GistReader
from voicemod.words.questions.subjects import SHARED, UNRELATED, Question, subjects
from voicemod.words.questions.traits import traits_of
from voicemod.words.questions.wordindex import WordIndex

NEIGHBOURS, RIDGE, SHARPNESS = 160, 0.25, 1.2
MEANING = 0.55
"""The sentence model's share in a likeness. The words have the rest."""
OWN_CARD = 1.25
"""A factor on the score of a subject that is about the very card named."""
_UNLESS_DENIED = ("pause", "resume", "more_time")
"""To a sentence model, "we don't need a break" is much like "we need a break"."""


@dataclass(frozen=True)
class Bars:
    """Of a subject's score, which is about 1 for one of its examples, and about 0 for another's."""

    sure: float
    lead: float
    """Over the next subject."""
    maybe: float


WITH_MODEL, WORDS_ALONE = Bars(0.3, 0.1, 0.2), Bars(0.3, 0.12, 0.18)


class Matcher:
    def __init__(self, language: Language, model: Path | None) -> None:
        self._subjects, self._reader = list(subjects(language).values()), GistReader(language)
        examples = dict(self._examples(language, self._reader))
        if examples and language.words(SHARED).get("senses") and language is not load_language():
            # Its senses are English words, so the English examples serve it too.
            examples = dict(self._examples(load_language(), GistReader(load_language()))) | examples
        self._sentences, self._labels = list(examples), np.array(list(examples.values()), np.intp)
        self._index = WordIndex(self._sentences) if examples else None
        self._model: tuple[SentenceEncoder, Vectors] | None = None
        self.loading = threading.Thread(target=self._load, args=(model,), daemon=True)
        self.loading.start()

    @property
    def is_loading(self) -> bool:
        return self.loading.is_alive()

    @staticmethod
    def _examples(language: Language, reader: GistReader) -> Iterator[tuple[Words, int]]:
        for label, subject in enumerate(subjects(language).values()):
            yield from ((words, label) for text in subject.examples if (words := reader.of_example(text)))

    def _load(self, model: Path | None) -> None:
        if model and self._index:
            with suppress(
                Exception
            ):  # A damaged model, or a machine with no onnxruntime, leaves words alone.
                self._model = _encoder(model), _encoder(model).encode_once(self._sentences)

    def match(self, text: str, table: Table) -> Question | None:
        """`None` if it is about nothing that the moderator knows."""
        readings = [
            (self.ranked(*each, table), each[1]) for each in self._reader.read(text, table) if each[0]
        ]
        if not readings or not self._index:
            return None
        ranked, question = max(readings, key=lambda reading: reading[0][0])
        (best, first), (second, other), (third, _) = ranked
        bars = WITH_MODEL if self._model else WORDS_ALONE
        if best < bars.maybe or self._subjects[first].id == UNRELATED:
            return None
        question = replace(question, subject=self._subjects[first].id)
        if question.subject in _UNLESS_DENIED and question.denies:
            return replace(question, sure=False)
        if best >= bars.sure and best - second >= bars.lead:
            return question
        both_tell = not (self._subjects[first].acts or self._subjects[other].acts)
        if both_tell and best + second >= bars.sure + bars.lead and best - third >= bars.lead:
            return replace(question, also=self._subjects[other].id)
        return replace(question, sure=False)

    def ranked(self, words: Words, about: Question, table: Table) -> list[tuple[float, int]]:
        """The three best subjects, each after its score."""
        if not self._index:
            return []
        traits = {
            trait
            for card in about.cards
            if table.roles[card].special
            for trait in traits_of(table.roles[card])
        }
        factors = np.array(
            [OWN_CARD * (each.trait in traits) if each.trait and traits else 1.0 for each in self._subjects]
        )
        likeness, model = self._index.likeness(words), self._model
        if model:
            likeness += MEANING * (model[1] @ model[0].encode([words])[0] - likeness)
        rows = np.argsort(-np.where(factors[self._labels] > 0, likeness, -1), kind="stable")[:NEIGHBOURS]
        among = self._index.among(rows)
        if model:
            among += MEANING * (model[1][rows] @ model[1][rows].T - among)
        weights = np.linalg.solve(_kernel(among) + RIDGE * np.eye(len(rows)), _kernel(likeness[rows]))
        scores = factors * np.bincount(self._labels[rows], weights, len(self._subjects))
        return [(float(scores[label]), int(label)) for label in np.argsort(-scores, kind="stable")[:3]]


def _kernel(likeness: Vectors) -> Vectors:
    return np.asarray(np.expm1(SHARPNESS * likeness) / np.expm1(SHARPNESS), np.float32)


_making = threading.Lock()
_made, _encoder = cache(Matcher), cache(SentenceEncoder)


def matcher_for(language: Language, model: Path | None = None, patience: float | None = None) -> Matcher:
    """A thread loads the model. If that takes more than `patience` seconds, words alone must do meanwhile."""
    with _making:
        matcher = _made(language, model)
    matcher.loading.join(patience)
    return matcher
