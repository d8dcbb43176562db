"""Wins by being the first out."""

from collections.abc import Iterable

from voicemod.game.card import Card
from voicemod.game.deaths import LEFT
from voicemod.protocol.guests import Seat


class Redshirt(Card):
    won = False

    def at_fall(self, cause: str) -> bool:
        if len(self.game.board.out) == 1 and cause != LEFT:
            self.won = True
            self.game.halt_deaths()
        return self.won

    def winners(self) -> Iterable[Seat] | None:
        return [self.game.holders[self.role.id]] if self.won else None
