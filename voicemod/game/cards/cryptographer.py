"""Says one letter each morning once he is out."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Cryptographer(Card):
    says = {"offer": "", "request": "{a}", "used": "{a}"}

    def use(self, move: Move) -> None:
        self.game.announce(self.key("used"), *move.seats)
        self.game.note("letter", *move.seats, letter=move.letter)
