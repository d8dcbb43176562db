"""Learns who holds a card, or who the wolves are."""

from voicemod.game.action import NightAction


class Meet(NightAction):
    def wake(self) -> None:
        game, card = self.game, self.action.finds
        found = game.wakers_of(card) if card else sorted(game.wolves & game.board.living)
        game.tell(self.wakers(), f"{self.action.key}.{'met' if found else 'nobody'}", *found)
