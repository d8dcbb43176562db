"""Strikes by day, at the cost of his own life."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Deadliest(Card):
    says = {"request": "{a} {b}", "used": "{a} {b}", "struck": "{a}", "spent": "{a}"}

    def use(self, move: Move) -> None:
        game, (striker, target) = self.game, move.seats
        game.announce(self.key("used"), striker, target)
        if game.strike(target, self.key("struck")):
            game.announce_survivor(target)
        game.put_out(striker, self.key("spent"))
        game.settle()
