"""One way of writing the clip, or its beginning."""

from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True)
class Route:
    nodes: tuple[int, ...]
    """The scorer's nodes, each of which gave one token's probability."""
    tokens: tuple[int, ...] = ()
    odds: float = 0.0
    """Its log probability."""
    credit: float = 0.0
    trail: tuple[float, ...] = (0.0,)
    """Its score at each node."""

    @property
    def score(self) -> float:
        return self.odds + self.credit

    @property
    def fall(self) -> float:
        """The most that any stretch of it lost. One made-up word shows here, however well the rest fits."""
        scores = np.array([*self.trail, self.score])
        return float((np.maximum.accumulate(scores) - scores).max())

    @property
    def step(self) -> tuple[int, int]:
        """What the scorer needs to decode its last token."""
        return self.nodes[-1], self.tokens[-1]

    def plus(self, token: int, odds: float, credit: float) -> "Route":
        return Route(self.nodes, (*self.tokens, token), self.odds + odds, self.credit + credit, self.trail)

    def at(self, node: int) -> "Route":
        return Route((*self.nodes, node), self.tokens, self.odds, self.credit, (*self.trail, self.score))

    def lowered(self, losses: dict[int, float]) -> "Route":
        """With a further loss at each of its nodes."""
        so_far = np.cumsum([0, *(losses[node] for node in self.nodes)])
        return replace(self, odds=self.odds - float(so_far[-1]), trail=tuple(self.trail - so_far[:-1]))
