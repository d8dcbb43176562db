"""The guided search: best first, through the sentences of a grammar."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from voicemod.devices.audio.hearing.grammar import Grammar, Meaning
from voicemod.devices.audio.hearing.whisper.route import Route
from voicemod.devices.audio.hearing.whisper.scorer import Scorer, Step
from voicemod.devices.audio.hearing.whisper.spellings import Place, Speller
from voicemod.devices.audio.hearing.whisper.tokens import END, Tokens

Key = TypeVar("Key")

WIDTH, STEPS = 6, 44
BEHIND = 5.0
"""A route this far behind the best, in nats, waits. It is taken up again if the best come to nothing."""
DEEPEST = 12.0
"""A route that has fallen this far is given up."""
HOPELESS = -15.0
RARE = 0.7
"""What an unusual word for an answer costs. Whisper writes "yeah" for any grunt."""
FINALISTS = 3
MARKS = (",", ".", "!", "?", "-", "...")
ENDS = {END: 1.0, ".": 1.0, "!": 1.0, "?": 1.0, "...": 1.0, ",": 0.2}
"""How far each token shows that the sentence is over."""


class State(NamedTuple):
    """Routes in one state have the same future, so they are merged."""

    places: frozenset[Place]
    after_mark: bool


class Search:
    def __init__(self, scorer: Scorer, tokens: Tokens, speller: Speller, grammar: Grammar) -> None:
        self._scorer, self._speller, self._grammar = scorer, speller, grammar
        self._marks = [tokens.ids[mark] for mark in MARKS]
        self._ends = np.array([tokens.ids[text] for text in ENDS])
        self._waiting: dict[State, Route] = {}
        self._tried: dict[State, float] = {}
        self._ended: dict[Meaning, Route] = {}

    @property
    def best(self) -> dict[Meaning, Route]:
        return dict(sorted(self._ended.items(), key=lambda item: -item[1].score)[:FINALISTS])

    def steps(self) -> Iterator[list[Step]]:
        self._branch(State(frozenset([Place(self._grammar.start)]), True), Route((self._scorer.root,)))
        for _ in range(STEPS):
            if not (taken := self._take()):
                break
            yield (steps := [route.step for route in taken.values()])
            nodes = self._scorer.after(steps)
            for (state, route), node in zip(taken.items(), nodes, strict=True):
                self._branch(state, route.at(node))

    def _take(self) -> dict[State, Route]:
        ranked = sorted(self._waiting.items(), key=lambda item: -item[1].score)[:WIDTH]
        best = max((route.score for route in (*self._ended.values(), *dict(ranked).values())), default=0)
        least = max(best - BEHIND, HOPELESS)
        states = [state for state, route in ranked if route.score > max(least, max(route.trail) - DEEPEST)]
        self._tried |= {state: self._waiting[state].score for state in states}
        return {state: self._waiting.pop(state) for state in states}

    def _branch(self, state: State, route: Route) -> None:
        between_words = frozenset(place for place in state.places if not place.letters)
        if between_words and not state.after_mark:
            self._end(between_words, route)
            self._add_marks(between_words, route)
        self._add_words(state.places, route)

    def _end(self, places: frozenset[Place], route: Route) -> None:
        usual_last = sorted(places, key=lambda place: not place.rare)
        for meaning, rare in {at.node.meaning(at.fills): at.rare for at in usual_last}.items():
            if meaning:
                odds, _ = self._scorer.weigh(route.nodes[-1], self._ends)
                ending = float(np.logaddexp.reduce(odds + np.log(list(ENDS.values()))))
                _merge(self._ended, meaning, replace(route, odds=route.odds + ending - RARE * rare))

    def _add_marks(self, places: frozenset[Place], route: Route) -> None:
        odds, _ = self._scorer.weigh(route.nodes[-1], np.array(self._marks))
        for mark, each in zip(self._marks, odds, strict=True):
            if each > -BEHIND - 2:
                self._wait(State(places, True), route.plus(mark, float(each), 0))

    def _add_words(self, places: frozenset[Place], route: Route) -> None:
        if not (tokens := self._speller.allowed(places)):
            return
        odds, credits = self._scorer.weigh(route.nodes[-1], np.array(tokens))
        gains = odds + credits
        for index in np.argsort(-gains)[:WIDTH]:
            if gains[index] > gains.max() - 2 * BEHIND:
                longer = route.plus(tokens[index], float(odds[index]), float(credits[index]))
                self._wait(State(self._speller.after(places, tokens[index]), False), longer)

    def _wait(self, state: State, route: Route) -> None:
        if route.score > self._tried.get(state, -np.inf) - 1:
            _merge(self._waiting, state, route)


def _merge(routes: dict[Key, Route], key: Key, route: Route) -> None:
    """Ways of writing the same thing add up, and go on as the likeliest of them."""
    if (other := routes.get(key)) is not None:
        lesser, better = sorted((route, other), key=lambda each: each.score)
        route = replace(better, odds=better.odds + float(np.logaddexp(0, lesser.score - better.score)))
    routes[key] = route
