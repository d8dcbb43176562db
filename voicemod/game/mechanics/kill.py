"""Puts a player out, at dawn or by day. Nothing prevents it."""

from voicemod.base.mechanics import Nights, Whom
from voicemod.game.action import NightAction
from voicemod.game.card import Card
from voicemod.game.events import AT_NIGHT
from voicemod.game.moves import Move


class NightKill(NightAction):
    def after_attack(self) -> None:
        for seat in self.tonight:
            self.game.put_out(seat, AT_NIGHT)

    def can_still_kill(self) -> bool:
        action, board = self.action, self.game.board
        is_spent = 0 < action.uses <= len(self.picks) or (action.nights is Nights.FIRST and board.round > 0)
        return not is_spent and (action.whom is not Whom.NON_WOLVES or bool(board.living - self.game.wolves))


class DayKill(Card):
    def use(self, move: Move) -> None:
        self.game.announce(self.key("used"), *move.seats)
        self.game.put_out(move.seats[1], self.key("struck"))
        self.game.settle()

    def can_still_kill(self) -> bool:
        return self.role.id not in self.game.board.used
