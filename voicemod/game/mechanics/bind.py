"""Binds two players, who then go out together."""

from voicemod.base.mechanics import Deed
from voicemod.game.action import NightAction
from voicemod.protocol.guests import Seat


class Bind(NightAction):
    def choose(self, targets: tuple[Seat, ...]) -> None:
        for seat, other in (targets, targets[::-1]):
            self.game.tell((seat,), f"{self.action.key}.bound", other)

    def after_fall(self, seat: Seat) -> None:
        for partner in (each for pair in self.picks.values() if seat in pair for each in pair):
            self.game.put_out(partner, self._grief())

    def _grief(self) -> str:
        """One line serves all the bonds at a table, or its words would tell which card had made this one."""
        roles = self.game.board.table.in_play
        return next(f"{each.key}.grief" for role in roles for each in role.actions if each.does is Deed.BIND)
