"""Opens one trial with no second."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Mayor(Card):
    def use(self, move: Move) -> None:
        mayor, accused = move.seats
        self.game.announce("mayor.used", mayor)
        self.game.open_trial(accused)
