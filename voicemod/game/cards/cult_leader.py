"""Recruits by night, and wins when only members live."""

from collections.abc import Iterable

from voicemod.game.card import Card
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class CultLeader(Card):
    recruits: frozenset[Seat] = frozenset()

    def _members(self) -> frozenset[Seat]:
        return self.recruits | {self.game.holders[self.role.id]}

    def wake(self) -> None:
        self.game.tell(
            self.wakers(), "cult_leader.members", *sorted(self._members() & self.game.board.living)
        )

    def vet_target(self, target: Seat) -> None:
        require(target not in self._members(), "again")

    def choose(self, targets: tuple[Seat, ...]) -> None:
        self.recruits |= set(targets)

    def winners(self) -> Iterable[Seat] | None:
        return [self.game.holders[self.role.id]] if self.game.board.living <= self._members() else None
