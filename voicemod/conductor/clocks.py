"""The day's timers. They start and stop as the board says, so that undo and resume need no care."""

from dataclasses import dataclass
from enum import StrEnum

from voicemod.base.catalogue import ROLES
from voicemod.conductor.play import Play
from voicemod.conductor.stage import Countdown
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
    def __init__(self, play: Play) -> None:
        self._play = play
        self._clocks: dict[Phase | None, tuple[int, PhaseTimer]] = {}
        """Each phase's clock, and the claims' under `None`, with the count of what started it."""

    def follow(self) -> None:
        play, board, room = self._play, self._play.board, self._play.room
        self._run(Phase.DAY, board.round, Due.DAY, room.day_seconds)
        self._run(
            Phase.TRIAL, play.tally["trial.begins"] * bool(board.day.accused), Due.TRIAL, room.trial_seconds
        )
        self._run(Phase.SHOT, board.phase is Phase.SHOT, Due.SHOT, SHOT)
        cards = (card for card in play.table.deck + play.table.spare if board.possibly_in_play(card))
        seconds = max((ROLES[card].clock for card in cards), default=0) * board.day.claimed
        self._run(None, play.tally["claimed"] * bool(seconds), Due.CLAIMS, seconds)

    def _run(self, phase: Phase | None, count: int, due: Due, seconds: float) -> None:
        if not count:
            self._clocks.pop(phase, None)
        elif self._clocks.get(phase, (0,))[0] != count:
            self._clocks[phase] = count, self._clock(due, seconds)

    def _clock(self, due: Due, seconds: float) -> PhaseTimer:
        seconds *= self._play.room.stretch
        warning = _WARNINGS.get(due, 0)
        return PhaseTimer(due, self._play.countdown(due, seconds), warning * (seconds > 1.5 * warning))

    @property
    def main(self) -> PhaseTimer:
        return self._clocks[self._play.board.phase][1]

    @property
    def soonest(self) -> PhaseTimer:
        claims = self._clocks.get(None) if self._play.board.phase is not Phase.SHOT else None
        return claims[1] if claims and claims[1].countdown.until < self.main.countdown.until else self.main

    def set(self, due: Due, seconds: float) -> None:
        """Start this phase's clock anew."""
        phase = self._play.board.phase
        self._clocks[phase] = self._clocks[phase][0], self._clock(due, seconds)

    def extend(self) -> None:
        left = max(self.main.countdown.until - self._play.stage.now, 0) / self._play.room.stretch
        self.set(self.main.due, left + MORE)
