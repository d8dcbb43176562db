"""The day's timers. They start and stop as the board says, so that undo and resume need no care."""

from dataclasses import dataclass
from enum import StrEnum

from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.countdown import Countdown
from voicemod.conductor.public.game import PublicGame
from voicemod.game.board import Phase

SHOT, COUNT, MORE = 45.0, 30.0, 60.0


class Due(StrEnum):
    """What happens when a timer runs out."""

    DAY = "day"
    TRIAL = "trial"
    DEFENCE = "defence"
    COUNT = "count"
    SHOT = "shot"
    CLAIMS = "claims"


_WARNINGS = {Due.DAY: 60.0, Due.TRIAL: 30.0, Due.SHOT: 15.0}
"""Seconds before the end. The script's lines name them."""


@dataclass
class PhaseTimer:
    due: Due
    countdown: Countdown
    warning: float = 0
    """Seconds before the end at which a warning is still to be said."""

    @property
    def next(self) -> float:
        return self.countdown.until - self.warning


class PhaseTimers:
    """A phase's timer runs only in that phase, and only while the table has the floor."""

    def __init__(self, talk: Conversation, game: PublicGame) -> None:
        self._talk, self._game = talk, game
        self._timers: dict[Phase | None, tuple[int, PhaseTimer]] = {}
        """Each phase's timer, and the claims' under `None`, with the count of what started it."""

    def follow(self) -> None:
        talk, board, room, times = self._talk, self._game.board, self._talk.room, self._game.times
        self._keep(Phase.DAY, board.round + 1, Due.DAY, room.day_seconds)
        self._keep(
            Phase.TRIAL, (times("trial.begins") if board.day.accused else 0), Due.TRIAL, room.trial_seconds
        )
        reach = talk.equipment.scanning_time([talk.offers.players(board.living)])
        shooter = board.shooter if board.phase is Phase.SHOT else None
        self._keep(Phase.SHOT, shooter or 0, Due.SHOT, SHOT + reach)
        cards = (card for card in talk.table.deck + talk.table.spare if board.possibly_in_play(card))
        seconds = max((talk.table.roles[card].clock for card in cards), default=0) * board.day.claimed
        self._keep(None, (times("claimed") if seconds else 0), Due.CLAIMS, seconds)
        if claims := self._timers.get(None):  # The rules count its minute from the claim, whoever speaks.
            claims[1].countdown.run(talk.stage.now, board.phase is not Phase.SHOT)

    def run(self, running: bool) -> None:
        now = self._talk.stage.now
        for phase, (_, timer) in self._timers.items():
            if phase:
                timer.countdown.run(now, running and phase is self._game.board.phase)

    @property
    def main(self) -> PhaseTimer:
        return self._timers[self._game.board.phase][1]

    def reading(self) -> tuple[str, int]:
        """What this phase's timer is for, and its seconds; nothing at night."""
        if self._game.board.phase not in self._timers:
            return "", 0
        return self.main.due, self.main.countdown.view(self._talk.stage.now).left

    @property
    def soonest(self) -> PhaseTimer:
        now, claims = self._talk.stage.now, self._timers.get(None)
        if not claims or self._game.board.phase is Phase.SHOT:
            return self.main
        return min(self.main, claims[1], key=lambda timer: timer.countdown.left(now) - timer.warning)

    def set(self, due: Due, seconds: float) -> None:
        """Start this phase's timer anew."""
        phase = self._game.board.phase
        self._timers[phase] = self._timers[phase][0], self._timer(due, seconds)

    def extend(self) -> None:
        left = self.main.countdown.left(self._talk.stage.now) / self._talk.room.stretch
        self.set(self.main.due, left + MORE)

    def give_back_the_shot(self) -> None:
        """A Hunter who has been read back to is warned anew, for that timer decides without asking."""
        least = 2 * _WARNINGS[Due.SHOT]
        if self._game.board.phase is Phase.SHOT and self.main.countdown.left(self._talk.stage.now) < least:
            self.set(Due.SHOT, least)

    def _keep(self, phase: Phase | None, count: int, due: Due, seconds: float) -> None:
        if not count:
            self._timers.pop(phase, None)
        elif self._timers.get(phase, (0,))[0] != count:
            self._timers[phase] = count, self._timer(due, seconds)

    def _timer(self, due: Due, seconds: float) -> PhaseTimer:
        seconds *= self._talk.room.stretch
        warning, countdown = _WARNINGS.get(due, 0), self._talk.countdown(due, seconds)
        countdown.run(self._talk.stage.now, False)
        return PhaseTimer(due, countdown, (warning if seconds > 1.5 * warning else 0))
