"""Showing a card, from when its holder's vote has the card's weight."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class ShowAtWill(Card):
    def use(self, move: Move) -> None:
        if self.role.votes > 1:
            self.game.board.weights[move.seats[0]] = self.role.votes
        self.game.announce(self.key("used"), *move.seats)


class ShowAtDaybreak(Card):
    def at_daybreak(self) -> None:
        weights = self.game.board.weights
        for seat in self.living_holders:
            if seat not in weights:
                weights[seat] = self.role.votes
                self.game.announce(self.key("weighs"), seat, card=self.game.show(seat))
