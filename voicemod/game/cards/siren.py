"""Makes one player sing for a day."""

from voicemod.game.card import Card
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class Siren(Card):
    tonight: Seat | None = None
    last_night: Seat | None = None

    def at_nightfall(self) -> None:
        self.last_night, self.tonight = self.tonight, None

    def vet_target(self, target: Seat) -> None:
        require(target != self.last_night, "again")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        (self.tonight,) = targets

    def at_daybreak(self) -> None:
        if self.tonight and self.tonight in self.game.board.living:
            self.game.board.day.singer = self.tonight
            self.game.announce("siren.sings", self.tonight)
