"""The pack's call, which every living wolf answers, whatever their card."""

from voicemod.game.card import Card
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class Werewolf(Card):
    def wakers(self) -> tuple[Seat, ...]:
        return tuple(sorted(self.game.wolves & self.game.board.living))

    def wake(self) -> None:
        self.game.tell(self.wakers(), "werewolf.pack", *self.wakers())

    def vet_call(self) -> None:
        require(self.game.board.may_attack, "no_hunting")

    def vet_target(self, target: Seat) -> None:
        require(target not in self.game.wolves, "wolf")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        (self.game.attack.victim,) = targets
