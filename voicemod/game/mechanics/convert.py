"""Brings a player to the wolves' side."""

from voicemod.game.action import NightAction
from voicemod.protocol.guests import Seat


class Convert(NightAction):
    def choose(self, targets: tuple[Seat, ...]) -> None:
        self.game.wolves.update(targets)
        self.game.tell(targets, f"{self.action.key}.converted")
