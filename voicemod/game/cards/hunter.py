"""Shoots on going out."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Hunter(Card):
    def at_fall(self, cause: str) -> bool:
        self.game.board.shooter = self.holder
        return True

    def use(self, move: Move) -> None:
        self.game.board.shooter = None
        if move.seats:
            self.game.put_out(move.seats[0], "hunter.shot")
        else:
            self.game.announce("hunter.declined")
        self.game.settle()
