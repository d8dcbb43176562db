"""Wins as the last one living."""

from collections.abc import Iterable

from voicemod.game.card import Card
from voicemod.protocol.guests import Seat


class LoneWolf(Card):
    def winners(self) -> Iterable[Seat] | None:
        living = self.game.board.living
        return living if living == {self.holder} else None
