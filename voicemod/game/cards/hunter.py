"""Shoots on going out."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Hunter(Card):
    says = {"offer": "{a}", "request": "{a}", "decline": "", "shot": "{a}", "declined": ""}

    def at_fall(self, cause: str) -> bool:
        self.game.board.shooters.add(self.game.holders[self.role.id])
        return True

    def use(self, move: Move) -> None:
        self.game.board.shooters.remove(self.game.holders[self.role.id])
        if move.seats:
            self.game.put_out(move.seats[0], self.key("shot"))
        else:
            self.game.announce(self.key("declined"))
        self.game.settle()
