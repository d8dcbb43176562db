"""Whisper's log probabilities for one clip, shared by the searches so that no token is decoded twice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest

import numpy as np
from numpy.typing import NDArray

from voicemod.devices.audio.hearing.whisper.decoder import COMMON, ROOM, Decoder, Tree
from voicemod.devices.audio.hearing.whisper.graph import Matrix
from voicemod.devices.audio.hearing.whisper.route import Route
from voicemod.devices.audio.hearing.whisper.tokens import Tokens

SURPRISE, MOST_SURPRISE = 0.4, 10.0
"""A token is credited with this share of how unlikely it was anyway, up to a limit. Otherwise a short
sentence beats a long one that fits better, and "one" beats a rare name."""

Odds = NDArray[np.float64]
Step = tuple[int, int]
"""A node, and a token to decode after it."""


class Shortlist:
    """The tokens that a free reading may write."""

    def __init__(self, decoder: Decoder, wanted: Iterable[int]) -> None:
        rare = sorted({COMMON, *(token for token in wanted if token >= COMMON)})
        self.tokens = np.array([*range(COMMON), *rare])
        self._decoder, self._rare = decoder, decoder.logits(rare)

    def logits(self, states: Matrix) -> Matrix:
        """In int8 they are a little out. That matters for the likeliest, so it is worked out exactly."""
        logits = np.hstack([*self._decoder.common(states), *self._rare(states)])
        best = logits.argmax(axis=1)
        logits[range(len(states)), best] = (self._decoder.rows(self.tokens[best]) * states).sum(axis=1)
        return logits


class Scorer:
    """A node is a token's place in the tree of all that has been tried."""

    def __init__(
        self, decoder: Decoder, tokens: Tokens, shortlist: Shortlist, tree: Tree, likely: Sequence[int]
    ) -> None:
        """The `likely` beginning is decoded in one pass with Whisper's opening, to save a pass a token."""
        self._decoder, self._tokens, self._tree, self.shortlist = decoder, tokens, tree, shortlist
        self._nodes: dict[Step, int] = {}
        self._listed: dict[int, Matrix] = {}
        self._totals: dict[int, tuple[float, float]] = {}
        self._excess: dict[int, float] = {}
        first = [*tokens.opening, *likely]
        nodes = list(tree.grow(first, range(-1, len(first) - 1)))[len(tokens.opening) - 1 :]
        self.root = nodes[0]
        self._nodes |= zip(zip(nodes, likely, strict=False), nodes[1:], strict=True)
        self._normalise(nodes)

    def run(self, *searches: Iterator[list[Step]]) -> None:
        """Searches yield the steps that they need, and share each pass, which costs little more for two."""
        for wanted in zip_longest(*searches, fillvalue=list[Step]()):
            steps = list(chain(*wanted))
            if self._tree.size + len(steps) > ROOM:
                return
            self.after(steps)

    def after(self, steps: Sequence[Step]) -> list[int]:
        """The node that each step leads to."""
        if new := [step for step in dict.fromkeys(steps) if step not in self._nodes]:
            nodes = self._tree.grow([token for _, token in new], [node for node, _ in new])
            self._nodes |= zip(new, nodes, strict=True)
            self._normalise(list(nodes))
        return [self._nodes[step] for step in steps]

    def follow(self, sentences: Sequence[Sequence[int]]) -> list[Route]:
        """The route of each sentence of tokens that there is room for, all decoded in one pass."""
        new: dict[Step, int] = {}
        ways = []
        for sentence in sentences:
            if self._tree.size + len(new) + len(sentence) > ROOM:
                break
            ways.append(way := [self.root])
            for token in sentence[:-1]:
                step = way[-1], token
                way.append(self._nodes.get(step) or new.setdefault(step, self._tree.size + len(new)))
        self.after(list(new))
        return [self._route(way, sentence) for way, sentence in zip(ways, sentences, strict=False)]

    def _route(self, nodes: Sequence[int], sentence: Sequence[int]) -> Route:
        route = Route((self.root,))
        for node, token in zip(nodes, sentence, strict=True):
            (odds,), (credit,) = self.weigh(node, np.array([token]))
            route = route.at(node) if route.tokens else route
            route = route.plus(token, float(odds), float(credit) * (token in self._tokens.letters))
        return route

    def listed(self, node: int) -> Matrix:
        """The log probability of each token of the shortlist after a node."""
        return self._listed[node]

    def weigh(self, node: int, tokens: NDArray[np.intp]) -> tuple[Odds, Odds]:
        """Each token's log probability after a node, and its credit."""
        logits = (self._decoder.rows(tokens) @ self._tree.states[:, node].T).astype(float)
        odds, anyway = np.minimum(logits - self._totals[node], 0).T
        return odds, SURPRISE * np.minimum(-anyway, MOST_SURPRISE)

    def in_full(self, routes: Sequence[Route]) -> list[Route]:
        """The routes, weighed against the whole vocabulary."""
        if new := sorted({node for route in routes for node in route.nodes} - set(self._excess)):
            (logits,) = self._decoder.rare(self._tree.states[0, new])
            logits[:, self.shortlist.tokens[COMMON:] - COMMON] = -np.inf
            for node, rest in zip(new, _totals(logits), strict=True):
                self._excess[node] = float(np.logaddexp(0, rest - self._totals[node][0]))
        return [route.lowered(self._excess) for route in routes]

    def _normalise(self, nodes: list[int]) -> None:
        logits = self.shortlist.logits(self._tree.states[0, nodes])
        heard, anyway = _totals(logits), _totals(*self._decoder.commonest(self._tree.states[1, nodes]))
        for row, node in enumerate(nodes):
            self._listed[node] = logits[row] - heard[row]
            self._totals[node] = float(heard[row]), float(anyway[row])


def _totals(logits: Matrix) -> Matrix:
    """The log of each row's summed odds."""
    top = logits.max(axis=1)
    return np.asarray(top + np.log(np.exp(logits - top[:, None]).sum(axis=1)))
