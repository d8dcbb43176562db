"""What the whole room hears and sees: one queue of lines, the prompt, the timer and the lights."""

from collections import deque
from dataclasses import dataclass, replace

from voicemod.conductor.output import Output
from voicemod.conductor.public.countdown import Countdown
from voicemod.conductor.public.flow import NEVER
from voicemod.conductor.public.offers import Offers, offer
from voicemod.protocol.effects import Ambience, Caption, Hush, Say
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import SKIP
from voicemod.protocol.line import Line, Moment
from voicemod.protocol.prompts import Prompt, Slot

FRESH = 0.6
"""Seconds that it takes to see a question and mean an answer."""
_CAPTIONS = 6
_REPEATED = 10
_GUARDS = ("look", "phone.asked", "phone.seen")
"""The lines that guard a card. No input cuts them short."""


@dataclass(frozen=True)
class Question:
    """A prompt, with who may answer it and how soon. `Admission` enforces both."""

    prompt: Prompt
    only: frozenset[Seat] | None = None
    """The phones that may answer; `None` for all."""
    on_phones: tuple[Slot, ...] | None = None
    """What phones are asked, if that differs."""
    phones_ask: str = ""
    """The question in a phone's words, if those differ."""
    invites: tuple[str, ...] = ()
    """Commands that have been asked for, which a phone shows first."""
    guarded: bool = False
    """Somebody's command waits on it, so no phone but the `asker` may give another in its place."""
    asker: Seat | None = None
    whose: Seat | None = None
    """The one player who is asked. The shared keys do not answer for them while their phone is alive."""
    fresh_after: float = 0
    """For a confirmation or a look: the seconds before which no answer can have been meant for it."""
    busy: bool = False
    """The moderator has the floor, and asks nothing."""
    posed: float = 0
    asked_by_line: int = 0
    """The count of lines said, at which the question itself is being said."""


@dataclass(frozen=True)
class Suspended:
    lines: tuple[Line, ...]
    question: Question
    timer: Countdown | None
    recent: tuple[Line, ...]


class Stage:
    def __init__(self, offers: Offers) -> None:
        self._offers = offers
        self.now = 0.0
        """The game's clock, which stands still in a pause."""
        self.effects: list[Output] = []
        self.question = Question(Prompt())
        self.timer: Countdown | None = None
        self.dark = False
        self.dark_since = -NEVER
        self.eyes_on_phones = False
        """The night is a quick one, in which nobody's eyes are shut."""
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

    @property
    def moment(self) -> Moment | None:
        return self._lines[0].moment if self._lines else None

    def pose(self, asked: Question | Prompt) -> None:
        """Call it after saying the question."""
        question = asked if isinstance(asked, Question) else Question(asked)
        prompt = question.prompt
        offers = prompt.offers
        if not (prompt.secret or self.dark or prompt.offer(SKIP) or prompt.offer("end_rehearsal")):
            offers = (*offers, offer(SKIP, phones=()))  # For the voice: the keys have Enter.
        offers = self._offers.worded(offers)
        self.question = replace(
            question,
            prompt=replace(question.prompt, id=self.prompt.id + 1, offers=offers),
            posed=self.now,
            asked_by_line=self.said + self.backlog - 1,
        )

    def darken(self, dark: bool) -> None:
        if dark != self.dark:
            self.dark, self.dark_since = dark, self.now
            self.effects.append(Ambience(dark))

    def say(self, *lines: Line, repeatable: bool = True) -> None:
        if not self._lines and self.now > self._quiet_since and repeatable:
            self._recent.clear()
        for line in lines:
            self._lines.append(line)
            if repeatable:
                self._recent.append(line)
            if len(self._lines) == 1:
                self._begin()

    def say_next(self, line: Line) -> None:
        """As soon as the line under way has ended."""
        if self._lines:
            self._lines.insert(1, line)
            if self.said < self.question.asked_by_line:
                self.question = replace(self.question, asked_by_line=self.question.asked_by_line + 1)
        else:
            self.say(line, repeatable=False)

    def answer(self, *lines: Line, repeatable: bool = True) -> None:
        """Say these unless they are under way. Taps cut no line short, and would pile answers up."""
        if lines and lines[-1] not in self._lines:
            self.say(*lines, repeatable=repeatable)

    def repeat(self) -> None:
        self.answer(*self._recent, repeatable=False)

    def spoken(self, serial: int) -> None:
        if serial == self._serial and self._lines:
            self._next()

    def skip(self) -> None:
        if self._lines and self._lines[0].key not in _GUARDS:
            self.effects.append(Hush())
            self._next()

    def cut(self, *, captioned: bool = True) -> None:
        """Drop all but the guards. Those who read still get every line, unless it is no longer true."""
        if not self._lines:
            return
        first, *rest = self._lines
        self._lines = deque([first, *(line for line in rest if line.key in _GUARDS)])
        if first.key not in _GUARDS:
            self.effects.append(Hush())
        for line in rest * captioned:
            if line.key not in _GUARDS:
                self._caption(line)
                self.effects.append(Caption(line))
        if first.key not in _GUARDS:
            self._next()
            self._quiet_since = -NEVER

    def suspend(self) -> Suspended:
        suspended = Suspended(tuple(self._lines), self.question, self.timer, tuple(self._recent))
        if self._lines:
            self.captions.pop()  # It is said again from its start.
            self.effects.append(Hush())
            self._lines.clear()
            self._quiet_since = -NEVER
        self.timer = None
        return suspended

    def restore(self, suspended: Suspended) -> None:
        self.say(*suspended.lines, repeatable=False)
        self._recent.clear()
        self._recent += suspended.recent
        self.timer = suspended.timer
        self.pose(suspended.question)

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
