"""Ends one night early."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Baby(Card):
    def use(self, move: Move) -> None:
        self.game.announce("baby.used")
        self.game.end_night()
