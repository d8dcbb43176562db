"""Binds two players, who then go out together."""

from voicemod.game.card import Card
from voicemod.protocol.guests import Seat


class RingBearer(Card):
    pair: tuple[Seat, ...] = ()

    def choose(self, targets: tuple[Seat, ...]) -> None:
        self.pair = targets
        for seat, other in (targets, targets[::-1]):
            self.game.tell((seat,), "ring_bearer.bound", other)

    def after_fall(self, seat: Seat) -> None:
        if seat in self.pair:
            for partner in self.pair:
                self.game.put_out(partner, "ring_bearer.grief")
