"""Ends one night early."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Baby(Card):
    says = {"used": ""}

    def use(self, move: Move) -> None:
        self.game.announce(self.key("used"))
        self.game.end_night()
