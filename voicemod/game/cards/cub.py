"""Survives one conviction."""

from voicemod.game.card import Card
from voicemod.protocol.guests import Seat


class Cub(Card):
    spent = False

    def survives_conviction(self, seat: Seat, numbers: tuple[int, ...]) -> bool:
        if self.spent:
            return False
        self.spent = True
        self.game.announce_survivor(seat)
        return True
