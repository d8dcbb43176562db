"""Converts one player to the wolves' side."""

from voicemod.game.card import Card
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class Preacher(Card):
    spent = False

    def vet_call(self) -> None:
        require(not self.spent, "spent")

    def vet_target(self, target: Seat) -> None:
        require(target not in self.game.wolves, "wolf")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        self.spent = True
        self.game.wolves.update(targets)
        self.game.tell(targets, "preacher.converted")
