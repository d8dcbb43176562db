"""Taking back what a sentence did, when its speaker goes on to correct it."""

from collections.abc import Callable
from dataclasses import replace

from voicemod.conductor.activity import Activity
from voicemod.conductor.day.undo import AT_ONCE
from voicemod.conductor.public.flow import Admitted
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Heard, Missed, Source, Unsure
from voicemod.protocol.prompts import Kind, Slot
from voicemod.protocol.views import Scene

_BY_DAY = (Scene.DAY, Scene.TRIAL, Scene.SHOT)


class Corrections:
    """A corrected answer needs its question again, so the exchange is replayed up to there."""

    def __init__(
        self,
        activity: Activity,
        hear: Callable[[Heard], Admitted | None],
        run: Callable[[Admitted | None], None],
    ) -> None:
        self._activity, self._stage, self._hear, self._run = activity, activity.talk.stage, hear, run
        self._exchange: list[Act | Unsure] = []
        """A command, and the answers to its questions."""
        self._stands = False
        """The last of those was spoken, and has not been taken back."""
        self._asked: tuple[Slot, ...] = ()
        self._before = self._after = 0
        """How many moves had been made, on either side of it."""

    def take(self, news: Heard, *, idle: bool) -> None:
        """Hear an input and run it. `idle` says that no exchange is under way."""
        activity, prompt = self._activity, self._stage.prompt
        before, by_day = activity.moves, activity.talk.display.scene in _BY_DAY and not self._is_secret()
        self._run(heard := self._hear(news))
        spoken = isinstance(news, Missed) or _act_of(news).source is Source.VOICE
        if not spoken and (activity.moves, self._stage.prompt.slots) == (before, prompt.slots):
            return
        self._stands, self._asked = False, prompt.slots
        if isinstance(heard, Act | Unsure):
            goes_on = _is_answer(heard) and not idle and self._before == self._after
            self._exchange = [*self._exchange, heard] if goes_on else [heard]
            self._stands, self._before, self._after = spoken and by_day, before, activity.moves

    def correct(self, instead: Heard) -> None:
        if self._is_secret() or (self._stands and not self._take_back()):
            return
        prompt = self._stage.prompt
        if isinstance(instead, Missed):
            if not instead.withdrawn and not prompt.slots:
                self._run(self._hear(instead))
        elif not _is_answer(instead):
            self.take(instead, idle=True)
        # A yes or no is asked for again: the first of them was meant no less than the second.
        elif prompt.slots and prompt.slots == self._asked and prompt.slots[0].kind is not Kind.YESNO:
            act = replace(_act_of(instead), prompt=prompt.id)
            self.take(replace(instead, act=act) if isinstance(instead, Unsure) else act, idle=False)

    def _take_back(self) -> bool:
        activity, stage, self._stands = self._activity, self._stage, False
        if activity.moves != self._after or self._after < self._before:
            activity.talk.say("refused.not_now")  # The game has gone on, or the sentence was itself an undo.
            return False
        if self._after > self._before:
            self._run(self._hear(Act("undo", AT_ONCE, source=Source.VOICE)))
            if activity.moves == self._after:
                return False  # It showed a card, so the table is being asked.
        elif not self._asked or stage.prompt.slots != self._asked:
            stage.cut(captioned=False)
            self._run(Missed(withdrawn=True))
        self._after = self._before
        for earlier in self._exchange[:-1]:
            stage.cut(captioned=False)
            self._run(earlier)
        del self._exchange[-1]
        return True

    def _is_secret(self) -> bool:
        return self._stage.dark or self._stage.prompt.secret


def _act_of(heard: Act | Unsure) -> Act:
    return heard.act if isinstance(heard, Unsure) else heard


def _is_answer(heard: Act | Unsure) -> bool:
    return _act_of(heard).command in (ANSWER, CANCEL)
