"""Survives one conviction, and turns against those who voted for it."""

from voicemod.game.card import Card
from voicemod.protocol.guests import Seat


class Ai(Card):
    spent = False

    def survives_conviction(self, seat: Seat, numbers: tuple[int, ...]) -> bool:
        if self.spent:
            return False
        self.spent = True
        self.game.wolves.add(seat)
        self.game.announce_survivor(seat)
        self.game.tell((seat,), "ai.turned")
        return True
