"""Cards that learn something by night, and must judge when to say so."""

from voicemod.bots.bot import Bot
from voicemod.protocol.guests import Seat

_PEEKS = 0.5


class WitnessBot(Bot):
    def has_news(self) -> bool:
        living = self.board.living
        sides = [wolf for seat, wolf in self.mind.known.items() if seat in living]
        # Speaking up draws the pack, so with many wolves about, one name is not yet worth it.
        enough = 2 if self.talk.wolves_left > 2 and self.board.round < 4 else 1
        return sum(sides) >= enough or 2 * (len(sides) + 1) >= len(living)


class SeerBot(WitnessBot):
    def choose(self) -> tuple[Seat, ...] | None:
        unread = [seat for seat in self.others() if seat not in self.mind.known]
        open_cases = [seat for seat in unread if seat not in self.talk.survivors]
        seat = self.best(open_cases or self.others(), self.talk.odds.__getitem__)
        return (seat,) if seat else None


class SpyBot(WitnessBot):
    def peeks(self) -> bool:
        return not self.mind.wolf and self.chance(_PEEKS)


class RussianSpyBot(Bot):
    """Finds the Seer, so as to vouch for her when a wolf claims her card."""

    asked: frozenset[Seat] = frozenset()

    def choose(self) -> tuple[Seat, ...] | None:
        claimants = self.talk.claimants("seer")
        seat = self.best(
            self.others(), lambda seat: 0 if seat in self.asked else 3 if seat in claimants else 1
        )
        if not seat:
            return None
        self.asked |= {seat}
        return (seat,)

    def has_news(self) -> bool:
        claimants = self.talk.claimants("seer")
        return len(claimants) > 1 and any(seat in self.mind.known for seat in claimants)

    def reports(self) -> dict[Seat, bool]:
        if self.mind.wolf or not self.has_news():
            return super().reports()
        return {seat: seat not in self.mind.known for seat in self.talk.claimants("seer")}
