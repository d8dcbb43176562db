"""Gives one final defence after going out."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Advocate(Card):
    says = {"offer": "", "request": "{a}", "used": "{a} {b}"}

    def use(self, move: Move) -> None:
        accused = self.game.board.day.accused
        assert accused
        self.game.announce(self.key("used"), *move.seats, accused)
