"""From a sentence to its subject, by the examples that are most like it.

It fits a kernel ridge regression to those few examples, anew for each sentence. So nothing is trained ahead,
and a new example or a host's own language counts as soon as it is written.
"""

import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicemod.base.languages import DEFAULT
from voicemod.base.memory import return_freed_memory
from voicemod.game.table import Table
from voicemod.words.language import SHAPES, Language, load_language
from voicemod.words.parsing.tokens import Words
from voicemod.words.questions.encoder import SentenceEncoder, Vectors
from voicemod.words.questions.gist import GistReader
from voicemod.words.questions.subjects import SHARED, UNRELATED, Inquiry, Subject, subjects
from voicemod.words.questions.traits import traits_of
from voicemod.words.questions.wordindex import WordIndex

NEIGHBOURS, RIDGE, SHARPNESS = 160, 0.12, 2.2
MEANING = 0.7
"""The sentence model's share in a likeness. The words have the rest."""
OWN_CARD = 1.25
"""A factor on the score of a subject that is about the very card named."""
_UNLESS_DENIED = ("pause", "resume", "more_time")
"""To a sentence model, "we don't need a break" is much like "we need a break"."""


SURE, LEAD, CLEAR, BOTH, APART, MAYBE = 0.31, 0.26, 0.25, 0.38, 0.09, 0.15
"""Scores, which are about 1 for a subject's own example. In order: the least for an answer; its lead over the
next; a lead that is enough even in an unfamiliar sentence; the least of two together, for both answers; the
better one's lead over the third; and the least for "Do you mean ...?"."""
FAMILIAR, ACTING, STRANGE = 0.21, 0.27, 0.15
"""How well the examples account for a sentence, from 0 to 1: enough to answer, for a command, and to ask."""


class Ranking(NamedTuple):
    scores: list[float]
    subjects: list[Subject]
    """The best three."""
    familiarity: float


class Matcher:
    def __init__(self, language: Language, model: Path | None) -> None:
        self._subjects, self._reader = list(subjects(language).values()), GistReader(language)
        self._by_name = subjects(language)
        examples = dict(self._examples(language, self._reader))
        if (language.words(SHARED).get("senses") or not examples) and language is not load_language(DEFAULT):
            # Its senses are English words, so the English examples serve it too.
            examples = (
                dict(self._examples(load_language(DEFAULT), GistReader(load_language(DEFAULT)))) | examples
            )
        self._sentences, self._labels = list(examples), np.array(list(examples.values()), np.intp)
        self._index = WordIndex(self._sentences)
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
        if model:
            with suppress(
                Exception
            ):  # A damaged model, or a machine with no onnxruntime, leaves words alone.
                self._model = _encoder(model), _encoder(model).encode_once(self._sentences)
            return_freed_memory()

    def match(self, text: str, table: Table) -> Inquiry | None:
        """`None` if it is about nothing that the moderator knows."""
        halves = [self._of_words(half, table, least=ACTING) for half in self._reader.halves(text)]
        told = [each for each in halves if each and each.sure and not self._by_name[each.subject].acts]
        if len(told) == 2 and not (told[1].players or any(table.roles[c].special for c in told[1].cards)):
            return replace(told[0], also=told[1].subject)
        whole = self._of_words(text, table)
        if whole and whole.sure:
            return whole
        # "Can I abstain? I hate conflict" asks in one clause, and gives its reason in the other.
        for clause in self._reader.outer_clauses(text):
            part = self._of_words(clause, table, least=ACTING + STRANGE)
            if (
                part
                and part.sure
                and not part.subject.startswith("chat.")
                and part.subject not in _UNLESS_DENIED
            ):
                about = self._reader.read(text, table)[0][1]
                return replace(about, subject=part.subject, also=part.also, sure=not about.taken_back)
        return whole

    def _of_words(self, text: str, table: Table, least: float = STRANGE) -> Inquiry | None:
        readings = [(self._rank(*each, table), each[1]) for each in self._reader.read(text, table) if each[0]]
        if not readings:
            return None
        ranking, question = max(readings, key=lambda reading: reading[0].scores[0])
        (best, second, third), (subject, other, _), familiarity = ranking
        if best < MAYBE or familiarity < least or subject.id == UNRELATED:
            return None
        question = replace(question, subject=subject.id)
        is_command = subject.acts and subject.id in SHAPES
        least = ACTING if is_command else STRANGE if best - second >= CLEAR else FAMILIAR
        denied = (subject.id in _UNLESS_DENIED and question.denies) or (is_command and question.taken_back)
        if familiarity < least or denied:
            return replace(question, sure=False)
        if best >= SURE and best - second >= LEAD:
            return question
        both_tell = all(not each.acts and not each.id.startswith("chat.") for each in (subject, other))
        if both_tell and best + second >= BOTH and best - third >= APART:
            return replace(question, also=other.id)
        return replace(question, sure=best >= SURE + LEAD and best - second >= LEAD / 2)

    def _rank(self, words: Words, about: Inquiry, table: Table) -> Ranking:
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
        best = np.argsort(-scores, kind="stable")[:3]
        familiarity = float(weights @ _kernel(likeness[rows]))
        return Ranking(scores[best].tolist(), [self._subjects[label] for label in best], familiarity)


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
