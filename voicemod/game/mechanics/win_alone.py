"""An ending of a card's own, which its holder wins alone."""

from collections.abc import Iterable

from voicemod.base.mechanics import Feat
from voicemod.game.card import Card
from voicemod.game.events import CONVICTED, LEFT
from voicemod.protocol.guests import Seat


class WinByFalling(Card):
    won = False

    def at_fall(self, cause: str) -> bool:
        first = len(self.game.board.out) == 1 and cause != LEFT
        self.won = first if self.role.feat is Feat.FIRST_OUT else cause == CONVICTED
        if self.won:
            self.game.halt_deaths()
        return self.won

    def winners(self) -> Iterable[Seat] | None:
        return [self.game.holders[self.role.id]] if self.won else None


class WinByOutlasting(Card):
    def winners(self) -> Iterable[Seat] | None:
        living = self.game.board.living
        return living if living == {self.holder} else None

    def plays_on(self) -> bool:
        return self.living_holder is not None
