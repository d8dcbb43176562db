"""Wishes about the room: the moderator's voice, the music, a name's sound, and who has the floor."""

from dataclasses import replace

from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import NEVER
from voicemod.game.board import Board, Phase
from voicemod.protocol.effects import Tune
from voicemod.protocol.guests import Seat
from voicemod.words.questions.subjects import Inquiry

SPEEDS, VOLUMES = (0.7, 0.85, 1.0, 1.2, 1.4), (0.18, 0.25, 0.35, 0.5, 0.7, 1.0, 1.5, 2.2)
TURN = 30.0
"""Seconds for which each player has the floor."""
DONE = -1


class Wishes:
    def __init__(self, talk: Conversation) -> None:
        self._talk = talk
        self._speakers: list[Seat] = []
        """Those still to speak, and then `DONE`."""
        self.wake_at = NEVER
        self._is_due = False

    def grant(self, question: Inquiry, board: Board) -> list[str]:
        """Gives the conditions that hold for its answer."""
        name = question.subject
        if name == "wish.pronounce" and question.sound and question.players:
            guest = self._talk.table.name(question.players[0])
            self._talk.retune(replace(self._talk.tune, says={**self._talk.tune.says, guest: question.sound}))
            return ["pronounced"]
        if name == "wish.round" and board.phase in (Phase.DAY, Phase.TRIAL):
            first = next(iter(question.players), 0)
            self._speakers, self._is_due = [*sorted(board.living, key=lambda s: (s < first, s)), DONE], True
        elif name == "wish.next" and self._speakers:
            self._is_due = True
            return ["in_turn"]
        return [] if self.tune(name) else ["at_limit"]

    def tune(self, subject: str) -> bool:
        """Whether that changed anything."""
        before = tune = self._talk.tune
        match subject.removeprefix("wish.").removesuffix(".again"):
            case "slower" | "faster" as name:
                tune = replace(tune, speed=_step(SPEEDS, tune.speed, up=name == "faster"))
            case "quieter" | "louder" as name:
                tune = replace(tune, volume=_step(VOLUMES, tune.volume, up=name == "louder"))
            case "usual_voice":
                tune = Tune(music=tune.music, says=tune.says)
            case "music_off" | "music_on" as name:
                tune = replace(tune, music=name == "music_on")
        if tune != before:
            self._talk.retune(tune)
        return tune != before

    def end_round(self) -> None:
        self._speakers, self.wake_at, self._is_due = [], NEVER, False

    def next_speaker(self, *, paused: bool) -> Seat:
        """Whoever gets the floor at this moment; 0 if that does not change."""
        stage = self._talk.stage
        if not self._speakers or paused or stage.backlog or stage.prompt.slots:
            self.wake_at = NEVER
        elif self._is_due or stage.now >= self.wake_at:
            self._is_due, self.wake_at = False, NEVER
            return self._speakers.pop(0)
        elif self.wake_at == NEVER:
            self.wake_at = stage.now + TURN * self._talk.room.stretch
        return 0


def _step(steps: tuple[float, ...], now: float, *, up: bool) -> float:
    return steps[min(max(steps.index(now) + (1 if up else -1), 0), len(steps) - 1)]
