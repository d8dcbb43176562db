"""Trades her card for the top spare card."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Actress(Card):
    def use(self, move: Move) -> None:
        game, (seat,) = self.game, move.seats
        card = game.spare.pop(0)
        del game.holders[self.role.id]
        game.cards[seat] = card
        if game.roles[card].special:
            game.holders[card] = seat
        game.wolves.discard(seat)
        if game.roles[card].wolf:
            game.wolves.add(seat)
        game.board.drew = seat
        game.announce("actress.used", seat)
        game.tell((seat,), "actress.drawn", card=card)
        game.settle()
