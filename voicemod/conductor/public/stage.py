"""What the whole room hears and sees: one queue of lines, the prompt, the timer and the lights."""

import math
from collections import deque
from dataclasses import dataclass, replace

from voicemod.conductor.output import Output
from voicemod.conductor.public.flow import NEVER
from voicemod.protocol.effects import Ambience, Caption, Hush, Say
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Prompt, Slot
from voicemod.protocol.views import Timer

_CAPTIONS = 6
_REPEATED = 10


@dataclass
class Countdown:
    label: str
    total: float
    until: float

    def view(self, now: float) -> Timer:
        return Timer(self.label, max(math.ceil(round(self.until - now, 6)), 0), math.ceil(self.total))


@dataclass(frozen=True)
class Question:
    """A prompt, with how it differs on phones."""

    prompt: Prompt
    only: frozenset[Seat] | None = None
    """The phones that may answer; `None` for all."""
    on_phones: tuple[Slot, ...] | None = None
    opens: float = 0
    """An answer before this time is too soon to be meant."""


@dataclass(frozen=True)
class Suspended:
    lines: tuple[Line, ...]
    question: Question
    timer: Countdown | None
    recent: tuple[Line, ...]


class Stage:
    def __init__(self) -> None:
        self.now = 0.0
        """The game's clock, which stands still in a pause."""
        self.effects: list[Output] = []
        self.question = Question(Prompt())
        self.timer: Countdown | None = None
        self.dark = False
        self.reprise: tuple[Line, ...] = ()
        """What wakes the current call again after a pause."""
        self.captions: deque[str] = deque(maxlen=_CAPTIONS)
        self.said = 0
        self.seats_asked_for: tuple[Seat, ...] = ()
        self.keys_explained = False
        self._lines: deque[Line] = deque()
        """The first is being spoken."""
        self._serial = 0
        self._recent: deque[Line] = deque(maxlen=_REPEATED)
        self._quiet_since = -NEVER

    @property
    def prompt(self) -> Prompt:
        return self.question.prompt

    @property
    def backlog(self) -> int:
        return len(self._lines)

    def pose(
        self,
        prompt: Prompt,
        only: frozenset[Seat] | None = None,
        on_phones: tuple[Slot, ...] | None = None,
        opens_in: float = 0,
    ) -> None:
        opens = opens_in and self.now + opens_in
        self.question = Question(replace(prompt, id=self.prompt.id + 1), only, on_phones, opens)

    def prompt_for(self, seat: Seat | None) -> Prompt:
        """A phone's prompt, or the table's."""
        prompt, only, slots = self.prompt, self.question.only, self.question.on_phones
        if seat is None:
            return prompt
        offers = tuple(
            offer
            for offer in prompt.offers
            if not offer.own or any(choice.number == seat for choice in offer.slots[0].choices)
        )
        if only is not None and seat not in only:
            return Prompt(prompt.id, offers=offers)
        if slots is not None:
            prompt = replace(prompt, slots=slots, question=prompt.question or slots[0].question)
        return replace(prompt, offers=offers)

    def darken(self, dark: bool) -> None:
        if dark != self.dark:
            self.dark = dark
            self.effects.append(Ambience(dark))

    def say(self, *lines: Line, repeatable: bool = True) -> None:
        if not self._lines and self.now > self._quiet_since and repeatable:
            self._recent.clear()
        for line in lines:
            self._lines.append(line)
            self._recent += [line] * repeatable
            if len(self._lines) == 1:
                self._begin()

    def repeat(self) -> None:
        self.say(*self._recent, repeatable=False)

    def spoken(self, serial: int) -> None:
        if serial == self._serial and self._lines:
            self._next()

    def skip(self) -> None:
        if self._lines:
            self.effects.append(Hush())
            self._next()

    def cut(self, *, captioned: bool = True) -> None:
        """Fall silent. Those who read still get every line, unless it is no longer true."""
        if not self._lines:
            return
        self.effects.append(Hush())
        for line in list(self._lines)[1:] * captioned:
            self._caption(line)
            self.effects.append(Caption(line))
        self._lines.clear()
        self._quiet_since = -NEVER

    def suspend(self) -> Suspended:
        suspended = Suspended(tuple(self._lines), self.question, self.timer, tuple(self._recent))
        if self._lines:
            self.captions.pop()  # It is said again from its start.
        self.cut(captioned=False)
        self.timer = None
        return suspended

    def restore(self, suspended: Suspended) -> None:
        self.say(*suspended.lines, repeatable=False)
        self._recent.clear()
        self._recent += suspended.recent
        question, self.timer = suspended.question, suspended.timer
        self.pose(question.prompt, question.only, question.on_phones)

    def _begin(self) -> None:
        self._serial += 1
        self._caption(self._lines[0])
        self.effects.append(Say(self._serial, self._lines[0]))

    def _next(self) -> None:
        self._lines.popleft()
        self._quiet_since = self.now
        if self._lines:
            self._begin()

    def _caption(self, line: Line) -> None:
        self.captions.append(line.text)
        self.said += 1
        if line.key == "phone.asked":
            self.seats_asked_for += line.seats
