"""Opens one trial with no second."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Mayor(Card):
    says = {"request": "{a} {b}", "used": "{a}"}

    def use(self, move: Move) -> None:
        mayor, accused = move.seats
        self.game.announce(self.key("used"), mayor)
        self.game.open_trial(accused)
