"""The day's timers. They start and stop as the board says, so that undo and resume need no care."""

from dataclasses import dataclass
from enum import StrEnum

from voicemod.base.catalogue import ROLES
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.game import PublicGame
from voicemod.conductor.public.stage import Countdown
from voicemod.game.board import Phase

SHOT, DEFENCE, COUNT, MORE = 45.0, 20.0, 30.0, 60.0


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
    def __init__(self, talk: Conversation, game: PublicGame) -> None:
        self._talk, self._game = talk, game
        self._timers: dict[Phase | None, tuple[int, PhaseTimer]] = {}
        """Each phase's timer, and the claims' under `None`, with the count of what started it."""

    def follow(self) -> None:
        talk, board, room = self._talk, self._game.board, self._talk.room
        self._run(Phase.DAY, board.round, Due.DAY, room.day_seconds)
        self._run(
            Phase.TRIAL,
            self._game.times("trial.begins") * bool(board.day.accused),
            Due.TRIAL,
            room.trial_seconds,
        )
        self._run(Phase.SHOT, board.phase is Phase.SHOT, Due.SHOT, SHOT)
        cards = (card for card in talk.table.deck + talk.table.spare if board.possibly_in_play(card))
        seconds = max((ROLES[card].clock for card in cards), default=0) * board.day.claimed
        self._run(None, self._game.times("claimed") * bool(seconds), Due.CLAIMS, seconds)

    def _run(self, phase: Phase | None, count: int, due: Due, seconds: float) -> None:
        if not count:
            self._timers.pop(phase, None)
        elif self._timers.get(phase, (0,))[0] != count:
            self._timers[phase] = count, self._timer(due, seconds)

    def _timer(self, due: Due, seconds: float) -> PhaseTimer:
        seconds *= self._talk.room.stretch
        warning = _WARNINGS.get(due, 0)
        return PhaseTimer(due, self._talk.countdown(due, seconds), warning * (seconds > 1.5 * warning))

    @property
    def main(self) -> PhaseTimer:
        return self._timers[self._game.board.phase][1]

    @property
    def soonest(self) -> PhaseTimer:
        claims = self._timers.get(None) if self._game.board.phase is not Phase.SHOT else None
        return claims[1] if claims and claims[1].countdown.until < self.main.countdown.until else self.main

    def set(self, due: Due, seconds: float) -> None:
        """Start this phase's timer anew."""
        phase = self._game.board.phase
        self._timers[phase] = self._timers[phase][0], self._timer(due, seconds)

    def extend(self) -> None:
        left = max(self.main.countdown.until - self._talk.stage.now, 0) / self._talk.room.stretch
        self.set(self.main.due, left + MORE)
