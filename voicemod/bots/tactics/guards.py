"""Cards that keep the pack from its victim."""

from voicemod.bots.bot import Bot
from voicemod.protocol.guests import Seat


class SentinelBot(Bot):
    guarded: frozenset[Seat] = frozenset()

    def choose(self) -> tuple[Seat, ...] | None:
        doors = [seat for seat in self.talk.odds if seat not in self.guarded]
        if self.mind.wolf:
            doors = [seat for seat in doors if seat in self.mind.pack]
        seat = self.best(doors, self.threat)
        if not seat:
            return None
        self.guarded |= {seat}
        return (seat,)


class SpoilerBot(Bot):
    """Can spoil one night's hunt, and saves that for when the Seer or the card itself is in danger."""

    def is_the_night(self) -> bool:
        if self.mind.wolf or self.mind.card in self.board.used or self.board.round == 1:
            return False
        late = len(self.board.living) <= 2 * self.talk.wolves_left + 3
        return late or self.seat in self.talk.claims or self.seer_is_exposed()


class BakerBot(SpoilerBot):
    def choose(self) -> tuple[Seat, ...] | None:
        return () if self.is_the_night() else None


class BabyBot(SpoilerBot):
    def cries(self) -> bool:
        return self.is_the_night()
