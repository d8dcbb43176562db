"""All that an evening keeps from game to game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from voicemod.files.settings import Settings
from voicemod.game.records import History
from voicemod.hosting.evening import options
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.scores import Points, points_for, standings
from voicemod.protocol.evening import EveningView
from voicemod.protocol.guests import Guest


@dataclass(frozen=True)
class Evening:
    """It holds no deal, and nothing of a game that could go on."""

    lineup: Lineup = field(default_factory=Lineup)
    waiting: tuple[Guest, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    """What the host has set tonight, over the settings file."""
    results: tuple[Points, ...] = ()
    journal: str = ""
    """The name of the latest game's."""
    scored: bool = True
    """Whether that game is done with."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """What devices keep, such as the phones' seats."""
    source: str = ""
    """A digest of the table in the file that it began with, which tells when the host has edited that."""
    own_cards: Mapping[str, Any] = field(default_factory=dict)
    """The entries of the cards that came with that file."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(guest.name for guest in self.lineup.guests)

    def is_on(self, key: str) -> bool:
        return self.options.get(key) == options.ON

    def having(self, key: str, value: str) -> Self:
        return replace(self, options={**self.options, key: value})

    def seating(self, guests: tuple[Guest, ...]) -> Self:
        return replace(self, lineup=replace(self.lineup, guests=guests))

    def settings(self, usual: Settings) -> Settings:
        for key, value in self.options.items():
            usual = usual.having(key, value) if hasattr(usual, key) else usual
        return usual

    def after(self, history: History) -> Self:
        """With the latest game's points, once it has them, and only once."""
        points = None if self.scored else points_for(history)
        return self if points is None else replace(self, results=(*self.results, points), scored=True)

    def view(self) -> EveningView:
        waiting = tuple(guest.name for guest in self.waiting)
        return EveningView(self.names, waiting, standings(self.results, self.names), len(self.results))
