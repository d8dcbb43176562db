"""The pack's call, which every living wolf answers, whatever their card."""

from voicemod.game.action import NightAction
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class Werewolf(NightAction):
    says = {"meet": "", "pack": "{names}"}

    def wakers(self) -> tuple[Seat, ...]:
        return tuple(sorted(self.game.wolves & self.game.board.living))

    def wake(self) -> None:
        self.game.tell(self.wakers(), self.key("pack"), *self.wakers())

    def vet_call(self) -> None:
        require(self.game.board.may_attack, "no_hunting")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        (self.game.attack.victim,) = targets
