"""The couple's call and their ending. The Groom needs no module of his own."""

from collections.abc import Iterable

from voicemod.game.card import Card
from voicemod.protocol.guests import Seat


class Bride(Card):
    def _couple(self) -> tuple[Seat, Seat]:
        return self.game.holders["bride"], self.game.holders["groom"]

    def wakers(self) -> tuple[Seat, ...]:
        return self._couple()

    def sleep(self) -> None:
        # Told as the call closes, so that a call made again after a crash does not tell it twice.
        bride, groom = self._couple()
        self.game.tell((bride,), "bride.groom", groom)
        self.game.tell((groom,), "bride.bride", bride)

    def winners(self) -> Iterable[Seat] | None:
        return self._couple() if self.game.board.living == set(self._couple()) else None
