"""Looks for the acting Seer."""

from voicemod.game.card import Card
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class RussianSpy(Card):
    def vet_target(self, target: Seat) -> None:
        require(target != self.holder, "self")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        seers = self.game.wakers_of("seer")
        self.game.answer(self.wakers()[0], targets[0], self.role.id, targets[0] in seers)
