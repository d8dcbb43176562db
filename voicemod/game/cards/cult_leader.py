"""Recruits by night, and wins when only members live."""

from collections.abc import Iterable

from voicemod.game.action import NightAction
from voicemod.game.moves import require
from voicemod.protocol.guests import Seat


class CultLeader(NightAction):
    says = {"members": "{names}"}

    def _members(self) -> set[Seat]:
        return {self.game.holders[self.role.id], *(seat for (seat,) in self.picks.values())}

    def wake(self) -> None:
        self.game.tell(self.wakers(), self.key("members"), *sorted(self._members() & self.game.board.living))

    def vet_target(self, target: Seat) -> None:
        require(target not in self._members(), "again")

    def winners(self) -> Iterable[Seat] | None:
        return [self.game.holders[self.role.id]] if self.game.board.living <= self._members() else None
