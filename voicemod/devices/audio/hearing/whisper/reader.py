"""Whisper as a `Reader`: a free reading and a guided search of one clip, weighed against each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from voicemod.base.memory import return_freed_memory
from voicemod.devices.audio.hearing.engine import SOME_WAKE, SURE_WAKE, EngineName, Reading
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import GRAMMARS_KEPT, Grammar, Meaning, Opening
from voicemod.devices.audio.hearing.hint import like_answers
from voicemod.devices.audio.hearing.lexicon import homophones
from voicemod.devices.audio.hearing.sound import RATE, Sound
from voicemod.devices.audio.hearing.spelling import names_of, unaccented, words_of
from voicemod.devices.audio.hearing.whisper.candidates import (
    DROPPED,
    DROPPED_BY_YES_OR_NO,
    Candidate,
    guesses,
)
from voicemod.devices.audio.hearing.whisper.decoder import Cache, Decoder, Tree
from voicemod.devices.audio.hearing.whisper.encoder import Encoder
from voicemod.devices.audio.hearing.whisper.free import FreeSearch, Vocabulary
from voicemod.devices.audio.hearing.whisper.layers import taught
from voicemod.devices.audio.hearing.whisper.mending import Transcript, Weigh, mend
from voicemod.devices.audio.hearing.whisper.route import Route
from voicemod.devices.audio.hearing.whisper.scorer import Scorer
from voicemod.devices.audio.hearing.whisper.search import Search
from voicemod.devices.audio.hearing.whisper.spellings import Speller
from voicemod.devices.audio.hearing.whisper.tokens import CONTEXT, END, Tokens
from voicemod.protocol.prompts import Kind
from voicemod.words.commands import ENGLISH
from voicemod.words.language import Language
from voicemod.words.understanding import Understanding

LONGEST_HINT = 200
"""In tokens. Whisper was trained on at most 224."""
WAKE_ALONE = 1.0
"""Seconds in which there is no room for a command beside the wake word."""
MAY_BE_A_NAME = 4.0
"""In nats behind the likeliest reading."""
BEAM, WIDE_BEAM = 3, 8
BROKEN_OFF = 0.5
"""A sentence that is this likely to go on makes no sense for that reason, and is not mended."""


@dataclass(frozen=True)
class Prepared:
    hint: Cache
    speller: Speller
    vocabulary: Vocabulary


@dataclass(frozen=True)
class Found:
    """What the searches made of a clip."""

    wake: float
    lead_in: bool
    free: list[Route]
    guided: dict[Meaning, Route]
    unfinished: float


class WhisperReader:
    def __init__(self, folder: Path, language: Language) -> None:
        self._tokens = Tokens(folder, language)
        change = taught(folder.name)
        self._encoder, self._decoder = Encoder(folder, change), Decoder(folder, self._tokens, change)
        self._prepared = dict[tuple[Grammar, str], Prepared]()
        self._vocabulary = lru_cache(GRAMMARS_KEPT)(partial(Vocabulary, self._decoder, self._tokens))
        self._recited = lru_cache(GRAMMARS_KEPT)(self._recite)
        self._last: tuple[Sound, Cache] | None = None
        self._wake_letters = wake = unaccented("".join(words_of(language.wake, language)))
        self._opener = self._tokens.encode(f" {language.wake.capitalize()},")
        self._stops = np.array([self._tokens.ids[mark] for mark in ".?!"])
        self._wake = np.array(
            [token for token, rest in self._tokens.beginning(wake) if 2 * len(rest) < len(wake)]
        )

    def prepare(self, expectation: Expectation) -> None:
        self._prepare(expectation)
        expectation.near_words.variants("")  # Its index takes a while.

    def read(self, clip: Sound, expectation: Expectation, thorough: bool = False) -> Reading:
        scorer, seconds = self._scorer(clip, expectation), len(clip) / RATE
        found = self._search(scorer, expectation, seconds, thorough)
        if isinstance(found, Reading):
            return found
        return self._interpret(found, expectation, seconds, partial(self._weigh, scorer))

    def _scorer(self, clip: Sound, expectation: Expectation) -> Scorer:
        prepared, opener = self._prepare(expectation), self._opener * (expectation.opening is Opening.WAKE)
        tree = Tree(self._decoder, prepared.hint, self._hear(clip))
        return Scorer(self._decoder, self._tokens, prepared.vocabulary.shortlist, tree, opener)

    def _search(
        self, scorer: Scorer, expectation: Expectation, seconds: float, thorough: bool
    ) -> Found | Reading:
        """A reading with no guess, where the wake word is wanted and is missing or alone."""
        prepared = self._prepare(expectation)
        wake, lead_in = self._find_wake(scorer, Route((scorer.root,)))
        if expectation.opening is Opening.WAKE and (wake < SURE_WAKE or seconds < WAKE_ALONE):
            quick = FreeSearch(scorer, self._tokens, prepared.vocabulary, 1, seconds)
            scorer.run(quick.steps())
            (route,) = quick.best
            wake, lead_in = self._find_wake(scorer, route)
            alone = seconds < WAKE_ALONE and self._tokens.letters_of(route.tokens) == self._wake_letters
            if wake < SOME_WAKE or alone:
                return Reading(
                    EngineName.WHISPER, (), wake, lead_in, alone, text=self._tokens.decode(route.tokens)
                )
        beam = FreeSearch(scorer, self._tokens, prepared.vocabulary, WIDE_BEAM if thorough else BEAM, seconds)
        search = Search(scorer, self._tokens, prepared.speller, expectation.grammar)
        scorer.run(beam.steps(), search.steps())
        free, guided = beam.best, search.best
        routes = scorer.in_full([*free, *guided.values()])
        weighed = dict(zip(guided, routes[len(free) :], strict=True))
        return Found(wake, lead_in, routes[: len(free)], weighed, self._unfinished(scorer, free[0]))

    def _interpret(self, found: Found, expectation: Expectation, seconds: float, weigh: Weigh) -> Reading:
        grammar, texts = expectation.grammar, [self._tokens.decode(route.tokens) for route in found.free]
        written = [
            self._sentence(route, expectation.understand(text))
            for route, text in zip(found.free, texts, strict=True)
        ]
        listed = [
            self._sentence(route, Understanding(expectation.act(meaning), 1, True))
            for meaning, route in found.guided.items()
        ]
        confirming = any(slot.kind is Kind.YESNO for slot in expectation.prompt.slots)
        dropped = DROPPED_BY_YES_OR_NO if confirming else DROPPED
        # In Spanish a "no" is not left out but taken for "lo", so elsewhere no length is safe.
        rank = partial(
            guesses, listed, seconds=seconds, dropped=dropped if grammar.language is ENGLISH else 0
        )
        read, best = Transcript(texts[0], found.free[0], written[0].meant), rank(written)
        if mended := mend(read, expectation, weigh) if found.unfinished < BROKEN_OFF else []:
            anew = [replace(self._sentence(each.route, each.meant), mended=True) for each in mended]
            ranked = rank(anew + [each for each in written if each.meant.heard != read.meant.heard])
            if ranked and ranked[0].heard == mended[0].meant.heard:  # Else it has only cleared a rival's way.
                read, best = mended[0], ranked
        if best and read.meant.inquires and expectation.is_move(best[0].heard):
            best = ()
        if confirming and _calls(grammar, found.free, texts, weigh):
            best = ()
        return Reading(
            EngineName.WHISPER,
            best,
            found.wake,
            found.lead_in,
            read.meant.addressed,
            read.meant.wary,
            read.text,
            read.meant.asked,
            found.unfinished,
            read.route.odds / len(read.route.tokens),
        )

    def _weigh(self, scorer: Scorer, texts: Sequence[str]) -> list[Route]:
        sentences = [[*self._tokens.encode(f" {text}"), self._tokens.ids[END]] for text in texts]
        return scorer.in_full(scorer.follow(sentences))

    def _unfinished(self, scorer: Scorer, route: Route) -> float:
        """The probability that no full stop follows the last word."""
        words = [at for at, token in enumerate(route.tokens[:-1], 1) if token in self._tokens.letters]
        odds, _ = scorer.weigh(route.nodes[max(words, default=0)], self._stops)
        return 1 - float(np.exp(odds).sum())

    def _sentence(self, route: Route, meant: Understanding) -> Candidate:
        return Candidate(
            route, self._tokens.decode(route.tokens), len(self._tokens.letters_of(route.tokens)), meant
        )

    def _hear(self, clip: Sound) -> Cache:
        """A clip may be read as a command and then as an answer."""
        if self._last is None or not np.array_equal(self._last[0], clip):
            self._last = clip, self._decoder.hear(self._encoder.encode(clip))
        return self._last[1]

    def _find_wake(self, scorer: Scorer, route: Route) -> tuple[float, bool]:
        """The wake word's log probability where it is likeliest, and whether words come before that place."""
        odds = [float(np.logaddexp.reduce(scorer.weigh(node, self._wake)[0])) for node in route.nodes]
        return max(odds), bool(np.argmax(odds) > 0)

    def _prepare(self, expectation: Expectation) -> Prepared:
        grammar = expectation.grammar
        if (key := (grammar, expectation.hint)) not in self._prepared:
            for arc in (arc for node in grammar.nodes for arc in node.arcs if arc.fill):
                for word in arc.words:
                    homophones(word, grammar.language)
            names = {
                word
                for guest in grammar.guests
                for words in names_of(guest, grammar.language)
                for word in words
            }
            vocabulary = self._vocabulary(frozenset(grammar.words | expectation.vocabulary), frozenset(names))
            self._prepared = dict(list(self._prepared.items())[1 - GRAMMARS_KEPT :])
            self._prepared[key] = Prepared(self._recited(expectation.hint), Speller(self._tokens), vocabulary)
            return_freed_memory()
        return self._prepared[key]

    def _recite(self, text: str) -> Cache:
        return self._decoder.recite([self._tokens.ids[CONTEXT], *self._tokens.encode(text)[:LONGEST_HINT]])


def _calls(grammar: Grammar, free: list[Route], texts: list[str], weigh: Weigh) -> bool:
    """Whether the clip may be a guest's name alone. "Jess!" must not convict."""
    names = {words for guest in grammar.guests for words in names_of(guest, grammar.language)}
    least = max(route.odds for route in free) - MAY_BE_A_NAME
    if alike := [f"{name}." for name in like_answers(grammar)]:  # The beam may have left them out.
        free, texts = [*free, *weigh(alike)], [*texts, *alike]
    return any(
        route.odds > least and words_of(text, grammar.language) in names
        for route, text in zip(free, texts, strict=True)
    )
