"""Guards each player at most once."""

from voicemod.game.card import Card
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class Sentinel(Card):
    guarded: frozenset[Seat] = frozenset()
    tonight: Seat | None = None

    def at_nightfall(self) -> None:
        self.tonight = None

    def vet_target(self, target: Seat) -> None:
        require(target not in self.guarded, "again")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        (self.tonight,) = targets
        self.guarded |= set(targets)

    def shields(self, seat: Seat) -> bool:
        return seat == self.tonight
