"""Moves one attack."""

from voicemod.game.card import Card
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class PreachersWife(Card):
    spent = False

    def wake(self) -> None:
        if victim := self.game.attack.victim:
            self.game.tell(self.wakers(), "preachers_wife.victim", victim)

    def vet_call(self) -> None:
        require(not self.spent, "spent")
        require(self.game.attack.victim, "no_victim")

    def vet_target(self, target: Seat) -> None:
        require(target != self.holder, "self")
        require(target != self.game.attack.victim, "again")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        self.spent = True
        (self.game.attack.victim,) = targets
