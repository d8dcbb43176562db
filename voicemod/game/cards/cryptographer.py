"""Says one letter each morning once he is out."""

from voicemod.game.card import Card
from voicemod.game.moves import Move


class Cryptographer(Card):
    def use(self, move: Move) -> None:
        self.game.announce("cryptographer.used", *move.seats)
        self.game.note("letter", *move.seats, letter=move.letter)
