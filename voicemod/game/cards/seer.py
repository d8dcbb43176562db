"""Learns one player's side each night. The Assistant Seer takes over this call."""

from voicemod.game.card import Card
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat

HEIR = "assistant_seer"


class Seer(Card):
    def is_called(self) -> bool:
        return super().is_called() or self.game.board.possibly_in_play(HEIR)

    def wakers(self) -> tuple[Seat, ...]:
        return super().wakers() or self.game.wakers_of(HEIR)

    def vet_target(self, target: Seat) -> None:
        require(target not in self.wakers(), "self")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        self.game.answer(self.wakers()[0], targets[0], self.role.id, targets[0] in self.game.wolves)
