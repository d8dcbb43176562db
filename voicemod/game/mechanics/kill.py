"""Puts a player out, at dawn or by day. Nothing prevents it."""

from voicemod.game.action import NightAction
from voicemod.game.card import Card
from voicemod.game.events import AT_NIGHT
from voicemod.game.moves import Move


class NightKill(NightAction):
    def after_attack(self) -> None:
        for seat in self.tonight:
            self.game.put_out(seat, AT_NIGHT)


class DayKill(Card):
    def use(self, move: Move) -> None:
        self.game.announce(self.key("used"), *move.seats)
        self.game.put_out(move.seats[1], self.key("struck"))
        self.game.settle()
