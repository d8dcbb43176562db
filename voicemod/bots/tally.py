"""What many bot games with one deck came to."""

import math
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from voicemod.bots.match import Match
from voicemod.game.moves import Move
from voicemod.game.table import Deal, Table
from voicemod.words.listing import listed

_Z = 1.96
FAIR = (0.4, 0.6)
ENOUGH_GAMES = 100
"""No figure is given from fewer, however slow the machine."""
_ODDS: dict[str, str] = listed("odds")
_OPEN = 0.25
"""The share of the games that others must win, for the race to be more than one of two sides."""


@dataclass(frozen=True)
class BotGame:
    deal: Deal
    moves: tuple[Move, ...]
    nights: int
    calls: int
    trials: int


@dataclass(frozen=True)
class Span:
    """The median, and the range that holds eight games in ten."""

    low: int
    usual: int
    high: int

    @classmethod
    def of(cls, values: list[int]) -> "Span":
        ordered = sorted(values)
        return cls(*(ordered[len(ordered) * tenths // 10] for tenths in (1, 5, 9)))


@dataclass
class Tally:
    table: Table
    endings: Counter[str] = field(default_factory=Counter)
    played: list[BotGame] = field(default_factory=list)

    def play(self, games: int, dice: Random) -> None:
        table = self.table
        for _ in range(games):
            cards, spare = (tuple(dice.sample(pile, len(pile))) for pile in (table.deck, table.spare))
            match = Match(deal := Deal(table, cards, spare), dice)
            match.finish()
            trials = sum(move.verb == "vote" for move in match.moves)
            self.endings[match.board.ending or ""] += 1
            self.played.append(BotGame(deal, tuple(match.moves), match.board.round, match.calls, trials))

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def nights(self) -> Span:
        return Span.of([game.nights for game in self.played])

    @property
    def odds(self) -> str:
        """In words."""
        village, wolves = self.share("village"), self.share("wolves")
        if village + wolves < 1 - _OPEN:
            return _ODDS["open"]
        lean = village / (village + wolves)
        return _ODDS["wolves" if lean < FAIR[0] else "village" if lean > FAIR[1] else "even"]

    def share(self, ending: str) -> float:
        return self.endings[ending] / self.games

    @property
    def shares(self) -> dict[str, float]:
        """By ending, the commonest first."""
        return {ending: self.share(ending) for ending, _ in self.endings.most_common()}

    def error(self, ending: str) -> float:
        """Half the width of the share's 95% interval: Wilson's, which stays sound for a rare ending."""
        share, games = self.share(ending), self.games
        return _Z * math.sqrt(share * (1 - share) * games + _Z**2 / 4) / (games + _Z**2)
