"""What many bot games with one deck came to."""

import math
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from voicemod.bots.match import Match
from voicemod.game.table import Deal, Table

_Z = 1.96
# Bots take no time, so minutes rest on these guesses at a real table's pace.
_DEAL_A_PLAYER, _A_CALL, _A_DAY, _A_TRIAL = 0.15, 0.35, 2.5, 1.5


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
    nights: list[int] = field(default_factory=list)
    minutes: list[int] = field(default_factory=list)

    def play(self, games: int, dice: Random) -> None:
        table = self.table
        for _ in range(games):
            cards, spare = (tuple(dice.sample(pile, len(pile))) for pile in (table.deck, table.spare))
            match = Match(Deal(table, cards, spare), dice)
            match.finish()
            nights, trials = match.board.round, sum(move.verb == "vote" for move in match.moves)
            self.endings[match.board.ending or ""] += 1
            self.nights.append(nights)
            self.minutes.append(
                round(
                    len(cards) * _DEAL_A_PLAYER + match.calls * _A_CALL + nights * _A_DAY + trials * _A_TRIAL
                )
            )

    @property
    def games(self) -> int:
        return len(self.nights)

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
