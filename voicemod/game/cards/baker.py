"""Feeds the wolves once, which drops the calls of the hunt."""

from voicemod.game.card import Card
from voicemod.protocol.guests import Seat


class Baker(Card):
    def is_called(self) -> bool:
        return self.role.id not in self.game.board.used and super().is_called()

    def choose(self, targets: tuple[Seat, ...]) -> None:
        board = self.game.board
        board.used.add(self.role.id)
        board.ahead = [call for call in board.ahead if call not in ("werewolves", "preachers_wife")]
        self.game.announce("baker.fed")
