"""Survives a conviction by counting the sides right."""

from voicemod.game.card import Card
from voicemod.protocol.guests import Seat


class Auditor(Card):
    says = {"offer": "{a}", "saved": "{a}"}

    def survives_conviction(self, seat: Seat, numbers: tuple[int, ...]) -> bool:
        game = self.game
        living, out = game.board.living, set(game.board.out)
        books = (out - game.wolves, out & game.wolves, living - game.wolves, living & game.wolves)
        if seat in game.wolves or numbers != tuple(map(len, books)):
            return False
        game.announce(self.key("saved"), seat, card=game.show(seat))
        return True
