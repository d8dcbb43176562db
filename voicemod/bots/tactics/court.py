"""Cards that are played by day."""

from anyascii import anyascii

from voicemod.bots.bot import Bot
from voicemod.game.moves import Move
from voicemod.protocol.guests import Seat

_STRONG_CASE, _WEAK_CASE = 2.5, 0.7
_MISSES_A_CUE = 0.1


class MayorBot(Bot):
    def power(self) -> Move | None:
        if self.board.day.accused or not (seat := self.nominee(())):
            return None
        sure = self.talk.standing(seat, self.seat) > _STRONG_CASE
        return Move(self.mind.card, (self.seat, seat)) if sure or self.board.day.failures else None


class GovernorBot(Bot):
    def power(self) -> Move | None:
        accused = self.board.day.accused
        if accused and (accused == self.seat or self.protects(accused)):
            return Move(self.mind.card, (self.seat,))
        return None


class InfluencerBot(Bot):
    def power(self) -> Move | None:
        late = len(self.board.living) <= 2 * self.talk.wolves_left + 4
        return Move("influencer", (self.seat,)) if late or self.board.day.accused == self.seat else None


class ActressBot(Bot):
    def power(self) -> Move | None:
        due = self.board.round > 1 or self.board.day.accused == self.seat
        return Move("actress", (self.seat,)) if due else None


class AdvocateBot(Bot):
    def defence(self) -> Move | None:
        accused, odds = self.board.day.accused, self.talk.odds
        assert accused
        doubtful = odds[accused] * len(odds) < _WEAK_CASE * sum(odds.values())
        return (
            Move(self.mind.card, (self.seat,)) if doubtful and self.mind.card not in self.board.used else None
        )


class CryptographerBot(Bot):
    def first_word(self) -> Move | None:
        """The initial of his chief suspect."""
        seat = self.nominee(())
        letters = filter(str.isalpha, anyascii(self.board.table.name(seat)) if seat else "")
        return Move(self.mind.card, (self.seat,), letter=next(letters, "X").upper())


class AuditorBot(Bot):
    def plea(self) -> tuple[int, ...]:
        """Her best count, which a secret conversion or a hidden side can spoil."""
        board = self.board
        wolves = sum(board.table.roles[card].wolf for card in board.table.deck)
        wolves_out = sum(board.told_wolf.values())
        turned = sum(
            wolf and not board.table.roles[board.shown.get(seat, "werewolf")].wolf
            for seat, wolf in board.told_wolf.items()
        )
        wolves_living = min(max(1, wolves + turned - wolves_out), len(board.living) - 1)
        return len(board.out) - wolves_out, wolves_out, len(board.living) - wolves_living, wolves_living


class CopycatBot(Bot):
    def claim(self) -> str | None:
        owed = self.mind.owed
        if not owed:
            return super().claim()
        if self.seat not in self.talk.claims:
            return "copycat"  # Or the echo would be taken for a wolf's bluff.
        card = owed.pop()
        return None if self.chance(_MISSES_A_CUE) else card


class OptimistBot(Bot):
    def votes_guilty(self, accused: Seat, accuser: bool) -> bool:
        return False


class LoyalistBot(Bot):
    duty: bool | None = None

    def votes_guilty(self, accused: Seat, accuser: bool) -> bool:
        if self.duty is None:
            self.duty = super().votes_guilty(accused, accuser)
        return self.duty
