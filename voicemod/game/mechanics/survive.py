"""Survives an attack or a conviction, so many times, and perhaps not unchanged."""

from collections import Counter

from voicemod.base.catalogue import Role, Survival
from voicemod.base.mechanics import Aftermath, Peril
from voicemod.game.card import Card, CardContext
from voicemod.game.events import AT_NIGHT
from voicemod.protocol.guests import Seat


class Survive(Card):
    def __init__(self, role: Role, game: CardContext, survival: Survival) -> None:
        super().__init__(role, game)
        self.survival = survival
        self.survived: Counter[Seat] = Counter()
        self.wounded: list[Seat] = []
        self.dying: list[Seat] = []
        """Those who were wounded before tonight."""

    def escapes(self, seat: Seat) -> bool:
        if escaped := self._can(seat, Peril.ATTACK):
            self._survive(seat)
        return escaped

    def survives_conviction(self, seat: Seat, numbers: tuple[int, ...]) -> bool:
        if survived := self._can(seat, Peril.CONVICTION):
            self.game.announce_survivor(seat)
            self._survive(seat)
        return survived

    def _can(self, seat: Seat, peril: Peril) -> bool:
        return self.survival.what is peril and self.survived[seat] < self.survival.times

    def _survive(self, seat: Seat) -> None:
        self.survived[seat] += 1
        if self.survival.then is Aftermath.JOINS_WOLVES:
            self.game.wolves.add(seat)
            self.game.tell((seat,), self.key("turned"))
        elif self.survival.then is Aftermath.OUT_NEXT_DAWN:
            self.wounded.append(seat)
            self.game.tell((seat,), self.key("wounded"))

    def at_nightfall(self) -> None:
        self.dying, self.wounded = self.wounded, []

    def after_attack(self) -> None:
        for seat in self.dying:
            self.game.put_out(seat, AT_NIGHT)
