"""The couple's call and their ending. The Groom needs no module of his own."""

from collections.abc import Iterable

from voicemod.game.action import NightAction
from voicemod.protocol.guests import Seat


class Bride(NightAction):
    says = {"groom": "{a}", "bride": "{a}"}

    def _couple(self) -> tuple[Seat, Seat]:
        return self.game.holders["bride"], self.game.holders["groom"]

    def wakers(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self._couple() if seat in self.game.board.living)

    def sleep(self) -> None:
        # Told as the call closes, so that a call made again after a crash does not tell it twice.
        bride, groom = self._couple()
        self.game.tell({bride} & self.game.board.living, self.key("groom"), groom)
        self.game.tell({groom} & self.game.board.living, self.key("bride"), bride)

    def plays_on(self) -> bool:
        return len(self.wakers()) == 2

    def winners(self) -> Iterable[Seat] | None:
        return self._couple() if self.game.board.living == set(self._couple()) else None
