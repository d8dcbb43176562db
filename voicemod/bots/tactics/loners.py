"""Cards with an aim of their own, or that give one to others."""

from voicemod.bots.bot import Bot
from voicemod.protocol.guests import Seat


class TurncoatBot(Bot):
    """The Groom and the Lone Wolf need the rest of the pack out too, once it has thinned the village."""

    def protects(self, seat: Seat) -> bool:
        early = 2 * len(self.board.living) > len(self.board.table.guests) + 2
        return super().protects(seat) if early else seat in self.mind.dear

    def suspicion(self, seat: Seat) -> float:
        return super().suspicion(seat) * (3 if seat in self.mind.pack else 1)


class CultLeaderBot(Bot):
    members: frozenset[Seat] = frozenset()

    def choose(self) -> tuple[Seat, ...] | None:
        # The best recruit is one whom neither the pack nor the village is about to put out.
        seat = self.best(
            (seat for seat in self.others() if seat not in self.members),
            lambda seat: 1 / (self.threat(seat) + self.talk.odds[seat]),
        )
        if not seat:
            return None
        self.members |= {seat}
        return (seat,)

    def protects(self, seat: Seat) -> bool:
        return seat in self.members

    def wants_out(self, accused: Seat) -> bool:
        return accused != self.seat and accused not in self.members and accused not in self.mind.dear


class RedshirtBot(Bot):
    def wants_out(self, accused: Seat) -> bool:
        return super().wants_out(accused) if self.board.out else accused == self.seat

    def claim(self) -> str | None:
        return super().claim() if self.board.out else None


class ScapegoatBot(Bot):
    """Wants to be convicted, and so never clears itself."""

    def wants_out(self, accused: Seat) -> bool:
        return accused == self.seat

    def claim(self) -> str | None:
        return None


class TraitorBot(Bot):
    """No wolf, but wins with them."""

    def wants_out(self, accused: Seat) -> bool:
        return accused != self.seat and accused not in self.mind.dear and not self.mind.known.get(accused)

    def suspicion(self, seat: Seat) -> float:
        return 0.0 if seat in self.mind.dear or self.mind.known.get(seat) else self.threat(seat)

    def claim(self) -> str | None:
        return None


class MatchmakerBot(Bot):
    """The Ring Bearer and the Nemesis choose on night 1, knowing nothing, and keep out of it themselves."""

    def choose(self) -> tuple[Seat, ...] | None:
        return tuple(self.dice.sample(self.others(), 2))
