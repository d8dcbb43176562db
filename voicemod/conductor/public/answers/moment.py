"""The conditions that go by the room and the stage, and not by the board alone."""

from dataclasses import replace

from voicemod.conductor.public.answers.conditions import Conditions, Facts
from voicemod.conductor.public.answers.record import Fact
from voicemod.conductor.public.conversation import Conversation
from voicemod.game.board import Board, Phase
from voicemod.words.narrator import Narrator
from voicemod.words.questions.subjects import Inquiry

_MINUTES_A_PLAYER = 4


class MomentAnswers(Conditions):
    def __init__(
        self, question: Inquiry, board: Board, record: list[Fact], narrator: Narrator, talk: Conversation
    ) -> None:
        super().__init__(question, board, record, narrator)
        self._talk, self._room = talk, talk.room

    def room(self, fact: Fact, name: str) -> bool:
        if name == "all_phones":
            return self._talk.all_on_phones
        return bool(self._room.eyes_stay_open if name == "eyes_open" else getattr(self._room, name))

    def scene(self, fact: Fact, *names: str) -> bool:
        return self._talk.display.scene in names

    def dark(self, fact: Fact) -> bool:
        return self._talk.stage.dark

    def rehearsing(self, fact: Fact) -> Facts:
        prompt = self._talk.stage.prompt
        return [replace(fact, texts={"text": prompt.question})] if prompt.offer("end_rehearsal") else []

    def asking(self, fact: Fact) -> Facts:
        prompt = self._talk.stage.prompt
        return [replace(fact, texts={"text": prompt.question})] if prompt.slots and not prompt.secret else []

    def paused(self, fact: Fact) -> bool:
        return bool(self._talk.stage.prompt.offer("resume"))

    def due(self, fact: Fact, name: str) -> bool:
        return self._talk.clock()[0] == name

    def clock(self, fact: Fact, unit: str) -> Facts:
        due, seconds = self._talk.clock()
        tens = round(seconds, -1)
        fitting = "minutes" if seconds >= 90 else "seconds" if tens else "none"
        if not due or unit != fitting:
            return []
        return [replace(fact, numbers=(round(seconds / 60) if unit == "minutes" else tens,))]

    def timers(self, fact: Fact) -> Facts:
        room = self._room
        spans = {"day": room.day_seconds, "trial": room.trial_seconds, "defence": room.defence_seconds}
        return [replace(fact, texts={name: self._span(span * room.stretch) for name, span in spans.items()})]

    def _span(self, seconds: float) -> str:
        whole = seconds >= 60 and not seconds % 60
        key = "span.minute" if seconds == 60 else "span.minutes" if whole else "span.seconds"
        return self._narrator.text(key, numbers=(round(seconds / 60 if whole else seconds),))

    def game_length(self, fact: Fact) -> Facts:
        if self._board.phase is Phase.OVER:
            return []
        living = len(self._board.living)
        return [replace(fact, numbers=(living, living * _MINUTES_A_PLAYER))]

    def waiting(self, fact: Fact) -> Facts:
        phones = self._talk.equipment.phones_seen & self._board.living
        missing = tuple(sorted(phones - self._talk.display.ballots.keys()))
        return [replace(fact, seats=missing)] if missing and self._board.day.accused else []

    def scores(self, fact: Fact) -> Facts:
        names = {self._table.name(seat) for seat in self._question.players}
        scores = sorted(self._talk.scores(), key=lambda score: -score.points)
        asked = [each for each in scores if each.name in names] or [each for each in scores if each.points]
        return (replace(fact, numbers=(each.points,), texts={"guest": each.name}) for each in asked)
