"""Makes two enemies, each of whom wins only if the other is out."""

from voicemod.game.action import NightAction
from voicemod.protocol.guests import Seat


class Nemesis(NightAction):
    says = {"enemy": "{a}"}

    enemies: tuple[Seat, ...] = ()

    def choose(self, targets: tuple[Seat, ...]) -> None:
        self.enemies = targets
        for seat, other in (targets, targets[::-1]):
            self.game.tell((seat,), self.key("enemy"), other)

    def strikes_out(self, winner: Seat) -> bool:
        return winner in self.enemies and not self.game.board.living.isdisjoint(set(self.enemies) - {winner})
