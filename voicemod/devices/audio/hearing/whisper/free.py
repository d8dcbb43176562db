"""The free reading: a beam search for whatever was said, leaning towards the game's own words."""

from collections.abc import Iterable, Iterator

import numpy as np

from voicemod.devices.audio.hearing.whisper.decoder import Decoder
from voicemod.devices.audio.hearing.whisper.route import Route
from voicemod.devices.audio.hearing.whisper.scorer import Scorer, Shortlist, Step
from voicemod.devices.audio.hearing.whisper.tokens import END, Tokens

BEHIND = 0.85
"""A route is dropped if it is this many nats behind the best, for each place in the beam."""
FEWEST_LETTERS, EARLY_END = 6, 0.5
"""Whisper may stop at a pause, so a reading pays for each letter that it falls short of so many a second."""
WORD_BONUS, NAME_BONUS = 1.0, 2.0
TOKENS_A_SECOND = 8
"""More than anybody says. In noise, Whisper may repeat itself for ever."""


Ranked = tuple[float, Route]


class Vocabulary:
    """What a free reading may write, and the bonus of each token."""

    def __init__(self, decoder: Decoder, tokens: Tokens, words: Iterable[str], names: Iterable[str]) -> None:
        bonuses = {tokens.ids[END]: 0.0}
        bonuses |= dict.fromkeys(tokens.of_words(words), WORD_BONUS)
        bonuses |= dict.fromkeys(tokens.of_words(names), NAME_BONUS)
        self.shortlist = Shortlist(decoder, bonuses)
        self.bonuses = np.array(
            [bonuses.get(token, 0 if tokens.is_text(token) else -np.inf) for token in self.shortlist.tokens],
            np.float32,
        )


class FreeSearch:
    def __init__(
        self, scorer: Scorer, tokens: Tokens, vocabulary: Vocabulary, width: int, seconds: float
    ) -> None:
        self._seconds = seconds
        self._scorer, self._tokens, self._vocabulary, self._width = scorer, tokens, vocabulary, width
        self._end = tokens.ids[END]
        self._beam: list[Ranked] = [(0.0, Route((scorer.root,)))]
        self._ended: list[Ranked] = []

    @property
    def best(self) -> list[Route]:
        """The likeliest first."""
        return [route for _, route in self._distinct(self._ended or self._beam)]

    def steps(self) -> Iterator[list[Step]]:
        for _ in range(round(TOKENS_A_SECOND * self._seconds) + 4):
            options = self._distinct([each for ranked in self._beam for each in self._branch(*ranked)])
            self._ended += [(rank, route) for rank, route in options if route.tokens[-1] == self._end]
            least = max(rank for rank, _ in (*self._ended, *options)) - BEHIND * self._width
            going = [
                (rank, route) for rank, route in options if rank > least and route.tokens[-1] != self._end
            ]
            if not going:
                return
            yield (steps := [route.step for _, route in going])
            nodes = self._scorer.after(steps)
            self._beam = [(rank, route.at(node)) for (rank, route), node in zip(going, nodes, strict=True)]

    def _branch(self, rank: float, route: Route) -> list[Ranked]:
        leaning = self._scorer.listed(route.nodes[-1]) + self._vocabulary.bonuses
        missing = FEWEST_LETTERS * (self._seconds - 0.7) - len(self._tokens.letters_of(route.tokens))
        # A bonus only decides between tokens. If it added up, it would make sentences longer.
        leaning -= np.log(np.exp(leaning).sum())
        leaning[self._end] -= EARLY_END * max(missing, 0)
        best = np.argpartition(-leaning, self._width)[: self._width]
        tokens = self._vocabulary.shortlist.tokens[best]
        odds, credits = self._scorer.weigh(route.nodes[-1], tokens)
        credits *= [token in self._tokens.letters for token in tokens]
        return [
            (rank + float(lean), route.plus(int(token), float(each), float(credit)))
            for token, lean, each, credit in zip(tokens, leaning[best], odds, credits, strict=True)
        ]

    def _distinct(self, options: list[Ranked]) -> list[Ranked]:
        """The best. Of routes that differ only in punctuation and capitals, one is kept."""
        best: dict[tuple[str, bool], Ranked] = {}
        for rank, route in sorted(options, key=lambda option: -option[0]):
            key = self._tokens.letters_of(route.tokens), route.tokens[-1] == self._end
            best.setdefault(key, (rank, route))
        return list(best.values())[: self._width]
