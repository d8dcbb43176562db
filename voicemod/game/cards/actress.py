"""Trades her card for the top spare card."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Actress(Card):
    says = {"request": "{a}", "used": "{a}", "drawn": "{card}"}

    def use(self, move: Move) -> None:
        game, (seat,) = self.game, move.seats
        card = game.spare.pop(0)
        del game.holders[self.role.id]
        game.cards[seat] = card
        if game.roles[card].limits.most == 1:
            game.holders[card] = seat
        game.wolves.discard(seat)
        if game.roles[card].wolf:
            game.wolves.add(seat)
        game.board.drew = seat
        game.announce(self.key("used"), seat)
        game.tell((seat,), self.key("drawn"), card=card)
        game.settle()
