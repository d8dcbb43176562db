"""Strikes by day, at the cost of his own life."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Deadliest(Card):
    def use(self, move: Move) -> None:
        game, (striker, target) = self.game, move.seats
        game.announce("deadliest.used", striker, target)
        if game.strike(target, "deadliest.struck"):
            game.announce_survivor(target)
        game.put_out(striker, "deadliest.spent")
        game.settle()
