"""Must echo every claim of a special card."""

from voicemod.game.card import Card
from voicemod.protocol.guests import Seat


class Copycat(Card):
    says = {"owe": "{card}", "out": "{a}"}

    debts: frozenset[str] = frozenset()

    def at_claim(self, seat: Seat, card: str) -> None:
        holder = self.living_holder
        if seat == holder:
            self.debts -= {card}
        elif holder and self.game.roles[card].special:
            self.debts |= {card}
            self.game.tell((holder,), self.key("owe"), card=card)

    def at_lapse(self) -> None:
        if self.debts and (holder := self.living_holder):
            self.game.put_out(holder, self.key("out"))
        self.debts = frozenset()

    def at_nightfall(self) -> None:
        self.debts = frozenset()

    def at_fall(self, cause: str) -> bool:
        return cause == self.key("out")
