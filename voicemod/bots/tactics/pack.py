"""The wolves' special cards."""

from voicemod.bots.bot import Bot
from voicemod.game.moves import Move
from voicemod.protocol.guests import Seat

_SECOND_GUESSES = 0.3


class PreacherBot(Bot):
    spent = False

    def choose(self) -> tuple[Seat, ...] | None:
        # He is called before the pack wakes, and must not find a wolf by being refused: so he waits until he
        # has met it, and avoids whoever may have changed sides since.
        if self.spent or not self.mind.pack:
            return None
        flock = [seat for seat in self.prey() if seat not in self.talk.survivors and seat != self.board.drew]
        seat = self.best(flock, self.threat)
        if not seat:
            return None
        self.spent = True
        return (seat,)


class PreachersWifeBot(Bot):
    spent = False

    def choose(self) -> tuple[Seat, ...] | None:
        victims = self.mind.told("preachers_wife.victim", self.board.round)
        if self.spent or not victims or not (victims[0] in self.mind.dear or self.chance(_SECOND_GUESSES)):
            return None
        seat = self.best(
            (s for s in self.prey() if s not in victims and s not in self.mind.dear), self.threat
        )
        if not seat:
            return None
        self.spent = True
        return (seat,)


class SirenBot(Bot):
    last: Seat | None = None

    def choose(self) -> tuple[Seat, ...] | None:
        self.last = self.best((seat for seat in self.others() if seat != self.last), self.threat)
        return (self.last,) if self.last else None


class DeadliestBot(Bot):
    def power(self) -> Move | None:
        """Strikes when his own trial looks lost, if that leaves a wolf to win."""
        mates = self.board.living.intersection(self.mind.pack) - {self.seat}
        if self.board.day.accused != self.seat or not mates or self.talk.standing(self.seat, min(mates)) < 1:
            return None
        seat = self.hunt()
        return Move(self.mind.card, (self.seat, seat)) if seat else None
