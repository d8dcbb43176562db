"""Moves one attack."""

from voicemod.game.action import NightAction
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class PreachersWife(NightAction):
    says = {"victim": "{a}"}

    def wake(self) -> None:
        if victim := self.game.attack.victim:
            self.game.tell(self.wakers(), self.key("victim"), victim)

    def vet_call(self) -> None:
        super().vet_call()
        require(self.game.attack.victim, "no_victim")

    def vet_target(self, target: Seat) -> None:
        super().vet_target(target)
        require(target != self.game.attack.victim, "again")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        (self.game.attack.victim,) = targets
