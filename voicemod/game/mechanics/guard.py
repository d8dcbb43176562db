"""Keeps tonight's attack from one player, perhaps at the cost of the guard's own life."""

from voicemod.game.action import NightAction
from voicemod.protocol.guests import Seat


class Guard(NightAction):
    def shields(self, seat: Seat) -> bool:
        return seat in self.tonight and not self.action.dies_instead

    def stand_in(self, seat: Seat) -> Seat | None:
        return next(iter(self.wakers()), None) if seat in self.tonight else None
