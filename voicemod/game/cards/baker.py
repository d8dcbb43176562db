"""Feeds the wolves once, which drops the calls of the hunt."""

from voicemod.game.action import NightAction
from voicemod.protocol.guests import Seat


class Baker(NightAction):
    says = {"fed": ""}

    def is_called(self) -> bool:
        return self.role.id not in self.game.board.used and super().is_called()

    def choose(self, targets: tuple[Seat, ...]) -> None:
        board = self.game.board
        hunt = [
            role.call.id
            for role in board.table.in_play
            if role.call and (role.call.always or role.call.hunts)
        ]
        board.used.add(self.role.id)
        board.ahead = [call for call in board.ahead if call not in hunt]
        self.game.announce(self.key("fed"))
