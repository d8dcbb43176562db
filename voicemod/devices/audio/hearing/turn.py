"""One speaker's turn: from the first phrase that may be for the moderator, to acting, asking or silence."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace

from voicemod.devices.audio.hearing.attempt import CLEAR_LEAD, Attempt, lead_evidence
from voicemod.devices.audio.hearing.buffer import SoundBuffer, frames, peak
from voicemod.devices.audio.hearing.clips import hidden
from voicemod.devices.audio.hearing.confidence import Evidence, confidence
from voicemod.devices.audio.hearing.engine import SURE_WAKE
from voicemod.devices.audio.hearing.grammar import Opening
from voicemod.devices.audio.hearing.phrases import SAME_VOICE, Phrase
from voicemod.protocol.inputs import ANSWER, Act, Heard, Missed, Unsure

ACT, DOUBTFUL = 0.5, 0.05
"""The confidences from which a guess is acted on, and from which a bare answer is worth a second look."""
LEAST_LEAD, FAIR_LEAD = 0.3, 3.0
"""In nats. A shorter lead is never acted on. It asks which, if a fair lead would have been enough."""
SHORT_WAIT, LONG_WAIT, PATIENCE = frames(0.38), frames(0.62), frames(1.6)
"""The silence that ends a sentence: one that does no harm, one that may yet be corrected, and half of one."""
AMID_TALK, SOME_TALK = frames(1.2), 0.5
"""A bare answer that follows talk as loud waits this long. Talk goes on, and an answer awaits its reply."""
AFTER_YES, AFTER_HALTING_YES = frames(1.0), frames(1.35)
"""The first "yeah" of a chat is like an answer in all but that the chat goes on, and a yes may convict."""
SLOWER, SLOWEST = frames(0.12), frames(0.95)
"""A slow speaker gets this much more than their longest pause so far, up to that much."""
UNFINISHED = 0.075
"""A move or a yes is waited on longer if its tune leaves this chance that more will follow."""
AROUND_YES = frames(0.6)
SECOND_LOOK = frames(0.55)
"""Noise may hide a soft last word, so after this long a doubtful sentence is read with all that followed."""
ONE_WORD = frames(0.9)
CLAUSE = 6
"""Letters enough for a "no wait"."""
CLEAR_VOICE = 12.0
"""Decibels above the room from which a sound after the talk button earns a "Sorry?"."""

Read = Callable[[Phrase, bool], Attempt]
"""Reads a stretch, and does so thoroughly if it is a second look."""
Observer = Callable[[Attempt, Evidence], None]
"""Is shown each reading as it is made, with no evidence, and each guess as it is judged."""


class Turn:
    def __init__(
        self,
        buffer: SoundBuffer,
        read: Read,
        observe: Observer,
        attempt: Attempt,
        lead_in: Phrase | None = None,
    ) -> None:
        """`lead_in` is what was said just before the wake word, which may have ended that sentence."""
        self._buffer, self._read, self._observe = buffer, read, observe
        self.opening, self.voice = attempt.expectation.opening, attempt.voice
        self._lead_in = lead_in
        self._latest: Phrase | None = None
        self._longest_pause = 0
        self._attempts = [attempt]
        """From the turn's start, to each of its pauses."""
        self._retries: list[Attempt] = []
        self._steps = self._decide()
        self.over = False

    def extend(self, phrase: Phrase) -> None:
        """The speaker may have gone on, so the whole is read again."""
        self._longest_pause = max(self._longest_pause, phrase.start - self.voice.end)
        self.voice, self._latest = self.voice.through(phrase), phrase
        self._attempts.append(self._read(self.voice, False))
        self._retries, self._steps = [], self._decide()

    def read_again(self) -> None:
        """For other commands are on offer now."""
        self._attempts = [self._read(self.voice, False)]
        self._retries, self._steps = [], self._decide()

    def step(self) -> Heard | None:
        """Call while the speaker is silent."""
        try:
            next(self._steps)
        except StopIteration as end:
            self.over = True
            heard: Heard | None = end.value
            return heard
        return None

    def _decide(self) -> Generator[None, None, Heard | None]:
        """Yields while it waits. If the speaker goes on meanwhile, it is begun afresh."""
        yield from self._silence(self._first_wait())
        for attempt in self._first_attempts():
            if (yield from self._holds(attempt)):
                return attempt.heard
        # The wake word alone is mostly followed by its command, and noise should not be read for one.
        yield from self._silence(PATIENCE if self._is_wake_alone() and not self._lead_in else SECOND_LOOK)
        if (second := self._second_look()) and (yield from self._holds(second)):
            return second.heard
        if question := next(filter(None, map(self._question, [self._attempts[-1], *self._retries])), None):
            yield from self._silence(LONG_WAIT)
            return question
        if self.opening is not Opening.ANSWER:
            yield from self._silence(PATIENCE)
        return Missed() if self._was_addressed() else None

    def _first_wait(self) -> int:
        if self.opening is not Opening.ANSWER:
            return SHORT_WAIT
        return AMID_TALK if self._attempts[-1].circumstances["talk_before"] > SOME_TALK else LONG_WAIT

    def _first_attempts(self) -> Iterator[Attempt]:
        """The whole turn; then less of it, for its end may be another voice; then from other beginnings."""
        yield self._attempts[-1]
        yield from filter(self._may_stand_alone, self._attempts[-2:-4:-1])
        for start in (self._lead_in, self._latest):
            if start and self.opening is Opening.WAKE:
                self._retries.append(self._read(start.through(self.voice), False))
                yield self._retries[-1]

    def _may_stand_alone(self, part: Attempt) -> bool:
        """What followed a sentence is not passed over if it may have taken the sentence back."""
        rest = peak(self._buffer.levels(part.voice.end, self.voice.end))
        same_voice = rest > part.voice.level - 2 * SAME_VOICE  # An afterthought is said more softly.
        return not self._attempts[-1].reading.wary and not (same_voice and _is_move_in_quiet(part))

    def _lost_a_correction(self, attempt: Attempt) -> bool:
        """The guess leaves out words that were read in this sound, or a "no" that was read in less of it."""
        read = attempt.reading.guesses[0].evidence
        if (
            _is_move_in_quiet(attempt)
            and not read.get("free_agrees")
            and read.get("unexplained", 0) >= CLAUSE
        ):
            return True
        earlier = (each for each in self._attempts[-2:-1] if each.voice.start == attempt.voice.start)
        return not attempt.reading.wary and any(each.reading.wary for each in earlier)

    def _is_wake_alone(self) -> bool:
        short = self.voice.end - self.voice.start < ONE_WORD
        return short and self.opening is not Opening.ANSWER and not self._attempts[-1].heard

    def _second_look(self) -> Attempt | None:
        whole, voice = self._attempts[-1], self.voice
        if self.opening is Opening.ANSWER and not (whole.heard and self._confidence(whole) > DOUBTFUL):
            return None
        if whole.heard and self._lost_a_correction(whole):
            return None
        if self._is_wake_alone():
            if self._lead_in:
                voice = self._lead_in.through(voice)
            elif not hidden(voice):
                return None
        self._retries.append(self._read(voice, True))
        return self._retries[-1]

    def _holds(self, attempt: Attempt) -> Generator[None, None, bool]:
        """Whether its guess is sure, and still is once the speaker has had time to go on."""
        if not attempt.heard or self._lost_a_correction(attempt):
            return False
        if self._confidence(attempt) >= ACT:
            yield from self._silence(self._wait_for(attempt) - (self.voice.end - attempt.voice.end))
        self._observe(attempt, evidence := attempt.evidence(self._buffer))
        sure = _confidence(attempt, evidence) >= ACT
        if sure and evidence["yes"] and self.opening is Opening.ANSWER:
            yield from self._silence(AFTER_HALTING_YES if _may_go_on(attempt) else AFTER_YES)
        return sure

    def _silence(self, length: int) -> Iterator[None]:
        while self._buffer.now - self.voice.end < length:
            yield

    def _confidence(self, attempt: Attempt) -> float:
        return _confidence(attempt, attempt.evidence(self._buffer))

    def _question(self, attempt: Attempt) -> Unsure | None:
        """Which of two, if the only doubt is between them."""
        if not attempt.heard or not (question := attempt.question()):
            return None
        lead = CLEAR_LEAD if attempt.rival[1] < LEAST_LEAD else FAIR_LEAD
        unrivalled = {**attempt.evidence(self._buffer), **lead_evidence(lead)}
        return question if confidence(attempt.kind, unrivalled) >= ACT else None

    def _was_addressed(self) -> bool:
        if self.opening is Opening.BUTTON:
            return self.voice.level - self.voice.background.high > CLEAR_VOICE
        whole = min([self._attempts[-1], *self._retries], key=lambda attempt: attempt.voice.start).reading
        return self.opening is Opening.WAKE and whole.addressed and whole.wake >= SURE_WAKE

    def _wait_for(self, attempt: Attempt) -> int:
        act, usual = attempt.heard, max(LONG_WAIT, min(self._longest_pause + SLOWER, SLOWEST))
        if not isinstance(act, Act):
            return usual
        if attempt.expectation.is_harmless(act) and not attempt.expectation.is_half(act):
            return LONG_WAIT if hidden(attempt.voice) else SHORT_WAIT
        hesitant = (
            attempt.reading.wary and act.command != ANSWER
        )  # One correction is often followed by another.
        if hesitant or attempt.expectation.is_half(act):
            return PATIENCE
        return SLOWEST if _may_go_on(attempt) and _is_move_in_quiet(attempt) else usual


def in_burst(buffer: SoundBuffer, read: Read, observe: Observer, burst: Phrase) -> Heard | None:
    """The answer in a burst, if it is sure. A "not" or a "no wait" beside a yes may be the same speaker's."""
    attempt = read(burst, False)
    if not isinstance(attempt.heard, Act):
        return None
    observe(attempt, evidence := attempt.evidence(buffer))
    if _confidence(attempt, evidence) < ACT:
        return None
    around = replace(burst, start=burst.start - AROUND_YES, end=buffer.now)
    return None if evidence["yes"] and read(around, False).reading.wary else attempt.heard


def _may_go_on(attempt: Attempt) -> bool:
    """Among other voices, a longer wait would only gather their words."""
    return attempt.voice.in_quiet and attempt.reading.unfinished > UNFINISHED


def _is_move_in_quiet(attempt: Attempt) -> bool:
    """With no other voices about, more words are the speaker's own, and may be a misread correction."""
    if not isinstance(attempt.heard, Act) or attempt.expectation.opening is Opening.ANSWER:
        return False
    return attempt.voice.in_quiet and not attempt.expectation.is_harmless(attempt.heard)


def _confidence(attempt: Attempt, evidence: Evidence) -> float:
    return confidence(attempt.kind, evidence) if attempt.rival[1] >= LEAST_LEAD else 0
