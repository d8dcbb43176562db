"""Suggesting a deck: bots try candidates, and then the chosen one is measured on games of its own."""

import math
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from voicemod.base.catalogue import Catalogue
from voicemod.base.yamltext import read_plain
from voicemod.bots.styles import STYLES, Choices, Specials, pull, rules_for
from voicemod.bots.tally import ENOUGH_GAMES, FAIR, Tally
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game.table import Rules

STARTS = Path(__file__).with_name("starts.yaml")
_EFFORT = 5000
"""Games times their size. Counting work keeps the answer the same on every machine that is fast enough."""
PATIENCE = 3.5
"""Seconds after which a slow machine makes do with fewer games, and so a wider error."""
_MOST_CANDIDATES, _FEWEST_GAMES, _CLOSE_ENOUGH = 6, 20, 0.04


def imbalance(tally: Tally) -> float:
    return abs(tally.share("village") - 0.5)


def is_fair(tally: Tally) -> bool:
    return FAIR[0] <= tally.share("village") <= FAIR[1]


def misses_narrowly(tally: Tally) -> bool:
    """It is not fair, but by less than the sampling error."""
    return not is_fair(tally) and imbalance(tally) - tally.error("village") < FAIR[1] - 0.5


def next_candidate(choices: Choices, tried: dict[Specials, Tally]) -> Specials | None:
    """The untried deck, one card away from a tried one, that is likeliest to be even."""
    scale = math.sqrt(12 / choices.players)  # One card counts for more at a small table.
    guesses: dict[Specials, list[float]] = {}
    for known, tally in tried.items():
        wins = tally.endings["village"]
        lean = math.log((wins + 1) / (tally.games - wins + 1))
        for cards in choices.neighbours(known):
            if cards not in tried:
                guesses.setdefault(cards, []).append(
                    lean + scale * (pull(cards - known) - pull(known - cards))
                )
    return next(filter(choices.allows, sorted(guesses, key=lambda cards: abs(fmean(guesses[cards])))), None)


def known_decks(style: str, players: int) -> list[list[str]]:
    """The special cards of each deck that a long search has found. An evening takes them in turn."""
    return [cards.split() for cards in _starts().get(style, {}).get(str(players), [""])]


@cache
def _starts() -> Any:
    return read_plain(STARTS)


class _Budget:
    """The games and the seconds that one suggestion may take."""

    def __init__(
        self, choices: Choices, games: int, seconds: float, progress: Callable[[float], None]
    ) -> None:
        self.choices, self.games, self.seconds, self.progress = choices, games, seconds, progress
        self.played, self.began, self.dice = 0, time.monotonic(), Random(choices.players)

    @property
    def spent(self) -> float:
        return max(self.played / self.games, (time.monotonic() - self.began) / self.seconds)

    def measure(self, cards: Specials, games: int) -> Tally:
        return self.play_on(Tally(self.choices.table(cards)), games)

    def play_on(self, tally: Tally, games: int, fewest: int = _FEWEST_GAMES) -> Tally:
        while tally.games < fewest or (tally.games < games and self.spent < 1):
            tally.play(1, self.dice)
            self.played += 1
            self.progress(min(1, self.spent))
        return tally


def _search(start: Specials, budget: _Budget) -> Specials:
    """The fairest deck found with about half the budget."""
    games = budget.games // 2 // _MOST_CANDIDATES
    tried: dict[Specials, Tally] = {}
    cards: Specials | None = start
    while cards is not None:
        tried[cards] = budget.measure(cards, games)
        if imbalance(tried[cards]) <= _CLOSE_ENOUGH or budget.spent > 0.45:
            break
        cards = next_candidate(budget.choices, tried)
    return min(tried, key=lambda cards: imbalance(tried[cards]))


def suggest(
    players: int,
    style: str = "first-game",
    include: Iterable[str] = (),
    ban: Iterable[str] = (),
    progress: Callable[[float], None] = lambda _: None,
    patience: float = PATIENCE,
    roles: Catalogue = BUILT_IN,
    rules: Rules | None = None,
) -> Tally:
    """A deck with the cards in `include` and none in `ban`. Raises `VoicemodError` if there can be none.

    None of the tally's games was used to choose the deck. It tells `progress` how much is done, from 0 to 1.
    """
    choices = Choices(players, STYLES[style], include, ban, roles, rules)
    known = known_decks(style, players)[0]
    start = choices.nearest(known)
    budget = _Budget(choices, _EFFORT // (players + len(start) * 2 // 3), patience, progress)
    # A known deck has stood more games than a search could play here.
    proven = choices.style.even and start == set(known) and choices.rules == rules_for(players)
    cards = start if proven else _search(start, budget)
    # The best of several trials is partly the luckiest, so its games are not counted again.
    final = budget.play_on(Tally(choices.table(cards)), budget.games, ENOUGH_GAMES)
    if misses_narrowly(final):
        # At a large table the games are few, and an even deck would often be called uneven.
        budget.games *= 2
        budget.play_on(final, budget.games)
    return final
