"""Learns whether a player is a wolf, or holds some card."""

from voicemod.game.action import NightAction
from voicemod.protocol.guests import Seat


class Inspect(NightAction):
    def choose(self, targets: tuple[Seat, ...]) -> None:
        game, (target,) = self.game, targets
        if self.action.finds:
            truth = target in game.wakers_of(self.action.finds)
        else:
            seeming = game.roles[game.cards[target]].seen_as_wolf
            truth = target in game.wolves if seeming is None else seeming
        game.answer(self.wakers(), target, self.action.key, truth)
