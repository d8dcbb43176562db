"""A best-first search for the sentences of a grammar that Whisper finds likely."""

from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from voicemod.hearing.grammar import Grammar, Meaning, Opening
from voicemod.hearing.whisper.decoder import Decoder, Tree
from voicemod.hearing.whisper.layers import BLOCK, Matrix
from voicemod.hearing.whisper.spellings import Place, Speller
from voicemod.hearing.whisper.tokens import END, Tokens

Key = TypeVar("Key")

WIDTH, STEPS = 8, 28
BEHIND = 5.0
"""A route this far behind the best, in nats, waits. It is taken up again if the best come to nothing."""
SURPRISE, MOST_SURPRISE = 0.4, 10.0
"""A token is credited with this share of how unlikely it was anyway, up to a limit. Otherwise a short
sentence beats a long one that fits better, and "one" beats a rare name."""
RARE = 0.7
"""What an unusual word for an answer costs. Whisper writes "yeah" for any grunt."""
DEEPEST = 9.0
"""A route that has fallen this far is given up."""
LIKELY, HOPELESS, NO_WAKE = -5.0, -12.0, -8.0
COMMON = 48 * BLOCK
"""The whole vocabulary costs more than the rest of a step, so the search weighs a token against only the
commonest. The few sentences that it finds are then weighed against all."""
FINALISTS = 3
MARKS = (",", ".", "!", "?", "-", "...")
ENDS = {END: 1.0, ".": 1.0, "!": 1.0, "?": 1.0, "...": 1.0, ",": 0.2}
"""How far each token shows that the sentence is over."""


@dataclass(frozen=True)
class Route:
    places: frozenset[Place]
    odds: float = 0.0
    credit: float = 0.0
    letters: int = 0
    token: int = -1
    way: tuple[int, ...] = ()
    """Its places in the tree, each of which gave one token's probability."""
    trail: tuple[float, ...] = (0.0,)
    """Its score at each of those places."""

    @property
    def score(self) -> float:
        return self.odds + self.credit

    @property
    def fall(self) -> float:
        """The most that any stretch of it lost. One made-up word shows here, however well the rest fits."""
        scores = np.array([*self.trail, self.score])
        return float((np.maximum.accumulate(scores) - scores).max())

    def at(self, place: int) -> "Route":
        return replace(self, way=(*self.way, place), trail=(*self.trail, self.score))

    def lowered(self, losses: list[float]) -> "Route":
        """With a further loss at each place of its way."""
        so_far = np.cumsum([0, *losses])
        return replace(self, odds=self.odds - float(so_far[-1]), trail=tuple(self.trail - so_far[:-1]))


class Search:
    def __init__(
        self, decoder: Decoder, tokens: Tokens, speller: Speller, tree: Tree, grammar: Grammar
    ) -> None:
        self._decoder, self._tokens, self._speller = decoder, tokens, speller
        self._tree, self._grammar = tree, grammar
        self._marks = [tokens.ids[mark] for mark in MARKS]
        self._ends = {tokens.ids[text]: weight for text, weight in ENDS.items()}
        self._rough: dict[int, float] = {}
        self._waiting: dict[tuple[frozenset[Place], bool], Route] = {}
        self._tried: dict[tuple[frozenset[Place], bool], float] = {}
        self._ended: dict[Meaning | None, Route] = {}
        """The key `None` holds the wake word alone."""
        self.reach = 0
        """The letters of the longest route that is `LIKELY`."""

    def run(self) -> dict[Meaning | None, Route]:
        """The best sentences, and under `None` the wake word."""
        opening = self._tokens.opening
        root = self._tree.grow(opening, range(-1, len(opening) - 1))[-1]
        self._extend([Route(frozenset([Place(self._grammar.start)]), way=(root,))])
        for _ in range(STEPS):
            if not (routes := self._take()):
                break
            new = self._tree.grow([route.token for route in routes], [route.way[-1] for route in routes])
            self._extend([route.at(place) for route, place in zip(routes, new, strict=True)])
        return self._weigh_fully()

    def _take(self) -> list[Route]:
        ranked = sorted(self._waiting.items(), key=lambda item: -item[1].score)[:WIDTH]
        scores = [route.score for meaning, route in self._ended.items() if meaning]
        scores += [route.score for _, route in ranked]
        woken = None in self._ended or self._grammar.opening is not Opening.WAKE
        least = max(max(scores, default=0) - BEHIND, HOPELESS if woken else NO_WAKE)
        keys = [key for key, route in ranked if route.score > max(least, max(route.trail) - DEEPEST)]
        self._tried |= {key: self._waiting[key].score for key in keys}
        return [self._waiting.pop(key) for key in keys]

    def _extend(self, routes: list[Route]) -> None:
        states = self._tree.states[:, [route.way[-1] for route in routes]]
        totals = self._decoder.totals(np.concatenate(states), COMMON).reshape(2, -1)
        for index, route in enumerate(routes):
            self._branch(route, states[:, index], totals[:, index])

    def _branch(self, route: Route, states: Matrix, totals: Matrix) -> None:
        between_words = frozenset(place for place in route.places if not place.letters)
        may_end = between_words and route.token not in (-1, *self._marks)
        words = self._speller.allowed(route.places)
        onward = [*words, *(self._marks if may_end else ())]
        tokens = np.array([*self._ends, *onward])
        logits = (self._decoder.table[tokens] @ states.T).astype(float)
        rough = np.logaddexp.reduce([totals, *logits[tokens >= COMMON]])
        self._rough[route.way[-1]] = float(rough[0])
        ends, (odds, anyway) = (logits - rough)[: len(self._ends), 0], (logits - rough)[len(self._ends) :].T
        if may_end:
            ending = route.odds + float(np.logaddexp.reduce(ends + np.log(list(self._ends.values()))))
            usual_last = sorted(between_words, key=lambda place: not place.rare)
            for meaning, rare in {at.node.meaning(at.fills): at.rare for at in usual_last}.items():
                if meaning:
                    _merge(self._ended, meaning, replace(route, odds=ending - RARE * rare))
        if route.token < 0:
            anyway -= np.logaddexp.reduce(anyway)  # that anything is said at all is no surprise
        credits = SURPRISE * np.minimum(-anyway, MOST_SURPRISE) * (np.arange(len(onward)) < len(words))
        gains = odds + credits
        for index in np.argsort(-gains)[:WIDTH]:
            if gains[index] > gains.max() - 3 * BEHIND:
                token = onward[index]
                places = between_words if index >= len(words) else self._speller.after(route.places, token)
                letters = route.letters + self._tokens.letters.get(token, 0)
                so_far = route.odds + float(odds[index]), route.credit + float(credits[index])
                self._wait(Route(places, *so_far, letters, token, route.way, route.trail))

    def _wait(self, longer: Route) -> None:
        places, mark = longer.places, longer.token in self._marks
        if longer.score > LIKELY:
            self.reach = max(self.reach, longer.letters)
        if longer.score > self._tried.get((places, mark), -np.inf) - 1:
            _merge(self._waiting, (places, mark), longer)
        if not mark and Place(self._grammar.woken) in places and longer.score > NO_WAKE:
            _merge(self._ended, None, longer)

    def _weigh_fully(self) -> dict[Meaning | None, Route]:
        ranked = sorted(self._ended.items(), key=lambda item: (item[0] is not None, -item[1].score))
        best = dict(ranked[: FINALISTS + (None in self._ended)])
        places = sorted({place for route in best.values() for place in route.way})
        if not places:
            return {}
        totals = self._decoder.totals(self._tree.states[0, places], self._decoder.spoken)
        excess = {
            place: max(0.0, total - self._rough[place]) for place, total in zip(places, totals, strict=True)
        }
        return {meaning: route.lowered([excess[at] for at in route.way]) for meaning, route in best.items()}


def _merge(routes: dict[Key, Route], key: Key, route: Route) -> None:
    """Ways of writing the same thing add up, and go on as the likeliest of them."""
    if (other := routes.get(key)) is not None:
        lesser, better = sorted((route, other), key=lambda each: each.score)
        route = replace(better, odds=better.odds + float(np.logaddexp(0, lesser.score - better.score)))
    routes[key] = route
