"""One speaker's turn: from the first phrase that may be for the moderator, to acting, asking or silence."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace

from voicemod.devices.audio.hearing.attempt import CLEAR_LEAD, Attempt, lead_evidence
from voicemod.devices.audio.hearing.buffer import SoundBuffer, frames, peak
from voicemod.devices.audio.hearing.clips import hidden
from voicemod.devices.audio.hearing.confidence import Evidence
from voicemod.devices.audio.hearing.engine import SURE_WAKE, Reading
from voicemod.devices.audio.hearing.grammar import Opening
from voicemod.devices.audio.hearing.phrases import SAME_VOICE, Phrase
from voicemod.protocol.inputs import ANSWER, Act, Asked, Heard, Missed, Unsure

ACT = 0.5
"""The confidence from which a guess is acted on."""
LEAST_LEAD, FAIR_LEAD = 0.3, 3.0
"""In nats. A shorter lead is never acted on. It asks which, if a fair lead would have been enough."""
SHORT_WAIT, LONG_WAIT, PATIENCE = frames(0.38), frames(0.62), frames(1.6)
"""The silence that ends a sentence: one that does no harm, one that may yet be corrected, and half of one."""
AMID_TALK, SOME_TALK = frames(1.2), 0.5
"""A bare answer that follows talk as loud waits this long. Talk goes on, and an answer awaits its reply."""
BARE_YES, AFTER_YES = frames(0.55), frames(1.0)
"""The first "yeah" of a chat is like an answer in all but that the chat goes on, and a yes may convict."""
GOES_ON = 0.3
"""The chance that more will follow, from which a sentence is not yet whole."""
SLOWER, SLOWEST = frames(0.12), frames(0.95)
"""A slow speaker gets this much more than their longest pause so far, up to that much."""
UNFINISHED = 0.075
"""A move is waited on longer if its tune leaves this chance that more will follow."""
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
    """If `eager`, it gives a whole sentence at once, and follows the speaker a little longer. If they go on,
    it may then give something else, which takes the place of the first."""

    def __init__(
        self,
        buffer: SoundBuffer,
        read: Read,
        observe: Observer,
        attempt: Attempt,
        lead_in: Phrase | None,
        eager: bool,
    ) -> None:
        """`lead_in` is what was said just before the wake word, which may have ended that sentence."""
        self._buffer, self._read, self._observe = buffer, read, observe
        self.opening, self.voice = attempt.expectation.opening, attempt.voice
        self._lead_in = lead_in
        # After the talk key nothing marks a sentence as whole, and noise may hide its soft end.
        self._eager = eager and not (self.opening is Opening.BUTTON and hidden(self.voice))
        self._latest: Phrase | None = None
        self._longest_pause = 0
        self._skipped_a_no = False
        self._attempts = [attempt]
        """From the turn's start, to each of its pauses."""
        self._retries: list[Attempt] = []
        self._steps = self._decide()
        self.over = False
        self.given: Heard | Asked | None = None
        self.acted_on: Attempt | None = None

    def extend(self, phrase: Phrase) -> None:
        """The speaker may have gone on, so the whole is read again."""
        self._longest_pause = max(self._longest_pause, phrase.start - self.voice.end)
        self.voice, self._latest = self.voice.through(phrase), phrase
        self._attempts.append(whole := self._read(self.voice, False))
        self._retries, self._steps = [], self._decide()
        if self.passed_over and not self.given and _is_move_in_quiet(whole):
            self._skipped_a_no |= whole.expectation.understand(self._read(phrase, False).reading.text).wary

    @property
    def passed_over(self) -> bool:
        """The last phrase added no word. Whisper may end its reading at a pause."""
        before, after = (len(each.reading.text.split()) for each in self._attempts[-2:])
        return after <= before

    @property
    def may_be_taken_back(self) -> bool:
        """It has made a move, which must not stand if the speaker's next words are lost."""
        return self.acted_on is not None and _is_move_in_quiet(self.acted_on)

    def read_again(self) -> None:
        """For other commands are on offer now."""
        self._attempts = [self._read(self.voice, False)]
        self._retries, self._steps = [], self._decide()

    def step(self) -> Heard | Asked | None:
        """Call while the speaker is silent."""
        try:
            heard = next(self._steps)
        except StopIteration as end:
            self.over, heard = True, end.value
        if heard is None or heard == self.given:
            return None
        self.given = heard
        return heard

    def _decide(self) -> Generator[Heard | None, None, Heard | Asked | None]:
        """Yields `None` while it waits. If the speaker goes on meanwhile, it is begun afresh."""
        yield from self._silence(self._first_wait())
        for attempt in self._first_attempts():
            if not _is_cut_short(attempt) and (yield from self._holds(attempt)):
                yield from self._act(attempt)
                return None
        whole = self._attempts[-1].reading
        if self.acted_on and not (whole.wary or _needs_silence(self.acted_on)):
            return None  # What followed was another voice.
        # The wake word alone is mostly followed by its command, and noise should not be read for one.
        yield from self._silence(PATIENCE if self._is_wake_alone() and not self._lead_in else SECOND_LOOK)
        if (second := self._second_look()) and (yield from self._holds(second)):
            yield from self._act(second)
            return None
        if question := next(filter(None, map(self._question, [self._attempts[-1], *self._retries])), None):
            yield from self._silence(LONG_WAIT)
            return question
        longest = min([self._attempts[-1], *self._retries], key=lambda attempt: attempt.voice.start)
        whole = longest.reading
        asked = longest.asked if not self.acted_on and self._was_addressed(whole) else None
        if self.opening is not Opening.ANSWER:
            yield from self._silence(_wait_without_a_command(whole) if asked else PATIENCE)
        return asked or (Missed() if self.acted_on or self._was_addressed(whole) else None)

    def _act(self, attempt: Attempt) -> Generator[Heard | None, None, None]:
        self.acted_on = attempt
        yield attempt.heard
        yield from self._silence(self._wait_for(attempt) - (self.voice.end - attempt.voice.end))

    def _first_wait(self) -> int:
        if self.opening is not Opening.ANSWER:
            return 0 if self._eager else SHORT_WAIT
        if self._attempts[-1].circumstances["talk_before"] > SOME_TALK:
            return AMID_TALK
        return 0 if self._eager and self.voice.in_quiet else LONG_WAIT

    def _first_attempts(self) -> Iterator[Attempt]:
        """The whole turn; then less of it, for its end may be another voice; then from other beginnings."""
        yield self._attempts[-1]
        yield from filter(self._may_stand_alone, self._attempts[-2:-4:-1])
        for start in (self._lead_in, self._latest):
            if start and self.opening is Opening.WAKE:
                yield self._retry(start.through(self.voice), False)

    def _retry(self, voice: Phrase, thorough: bool) -> Attempt:
        """Words before the wake word make it no less sure, though Whisper then doubts that it will come."""
        attempt = self._read(voice, thorough)
        if voice.start < self.voice.start:
            wake = max(attempt.reading.wake, self._attempts[-1].reading.wake)
            attempt = replace(attempt, reading=replace(attempt.reading, wake=wake))
        self._retries.append(attempt)
        return attempt

    def _may_stand_alone(self, part: Attempt) -> bool:
        """What followed a sentence is not passed over if it may have taken the sentence back."""
        whole = self._attempts[-1]
        if _is_cut_short(whole) and part.heard and whole.heard and part.heard != whole.heard:
            return False
        rest = peak(self._buffer.levels(part.voice.end, self.voice.end))
        same_voice = rest > part.voice.level - 2 * SAME_VOICE  # An afterthought is said more softly.
        return not whole.reading.wary and not (same_voice and _is_move_in_quiet(part))

    def _lost_a_correction(self, attempt: Attempt) -> bool:
        """The guess leaves out words that were read in this sound, or a "no" that another look at it had."""
        read = attempt.reading.guesses[0].evidence
        if (
            _is_move_in_quiet(attempt)
            and not read.get("free_agrees")
            and read.get("unexplained", 0) >= CLAUSE
        ):
            return True
        earlier = (each for each in self._attempts[-2:] if each.voice.start == attempt.voice.start)
        return not attempt.reading.wary and (self._skipped_a_no or any(each.reading.wary for each in earlier))

    def _is_wake_alone(self) -> bool:
        short = self.voice.end - self.voice.start < ONE_WORD
        return short and self.opening is not Opening.ANSWER and not self._attempts[-1].heard

    def _second_look(self) -> Attempt | None:
        whole, voice = self._attempts[-1], self.voice
        if self.opening is Opening.ANSWER or (whole.heard and self._lost_a_correction(whole)):
            return None
        if self._is_wake_alone():
            if self._lead_in:
                voice = self._lead_in.through(voice)
            elif not hidden(voice):
                return None
        return self._retry(voice, True)

    def _holds(self, attempt: Attempt) -> Generator[None, None, bool]:
        """Whether its guess is sure, and still is once the speaker has had time to go on."""
        if not attempt.heard or self._lost_a_correction(attempt):
            return False
        if self._confidence(attempt) >= ACT:
            wait = self._wait_for(attempt)
            if self._eager and wait < PATIENCE and _sounds_whole(attempt):
                wait = BARE_YES if _is_bare_yes(attempt) else 0
            yield from self._silence(wait - (self.voice.end - attempt.voice.end))
        self._observe(attempt, evidence := attempt.evidence(self._buffer))
        return _confidence(attempt, evidence) >= ACT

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
        return question if attempt.confidence(unrivalled) >= ACT else None

    def _was_addressed(self, whole: Reading) -> bool:
        if self.opening is Opening.BUTTON:
            return self.voice.level - self.voice.background.high > CLEAR_VOICE
        return self.opening is Opening.WAKE and whole.addressed and whole.wake >= SURE_WAKE

    def _wait_for(self, attempt: Attempt) -> int:
        act, usual = attempt.heard, max(LONG_WAIT, min(self._longest_pause + SLOWER, SLOWEST))
        if not isinstance(act, Act):
            return usual
        if _is_bare_yes(attempt):
            return AFTER_YES
        if self.opening is Opening.BUTTON and hidden(attempt.voice):
            usual = SLOWEST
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


def _wait_without_a_command(whole: Reading) -> int:
    """A question has ended. "Okay, moderator" and "Moderator, this is Ben" may lead up to a command."""
    if whole.unfinished >= GOES_ON:
        return PATIENCE
    if whole.asked and whole.asked.text.endswith("?"):
        return 0
    return PATIENCE if whole.guesses or whole.lead_in else SLOWEST


def _sounds_whole(attempt: Attempt) -> bool:
    """A "no wait" is mostly followed by what was meant, and a reply to it would drown that."""
    return attempt.reading.unfinished < GOES_ON and not isinstance(attempt.heard, Missed)


def _is_cut_short(attempt: Attempt) -> bool:
    """Its end may lie under the noise, where the second look will find it."""
    bare = attempt.expectation.opening is Opening.ANSWER
    return not bare and hidden(attempt.voice) > 0 and attempt.reading.unfinished >= GOES_ON


def _needs_silence(attempt: Attempt) -> bool:
    """Words that follow it and make no sense show that it was misread, or was the start of a chat."""
    bare = attempt.expectation.opening is Opening.ANSWER
    return _is_move_in_quiet(attempt) or _is_bare_yes(attempt) or (bare and attempt.voice.in_quiet)


def _is_bare_yes(attempt: Attempt) -> bool:
    act = attempt.heard
    return isinstance(act, Act) and act.args == ("yes",) and attempt.expectation.opening is Opening.ANSWER


def _may_go_on(attempt: Attempt) -> bool:
    """Among other voices, a longer wait would only gather their words."""
    return attempt.voice.in_quiet and attempt.reading.unfinished > UNFINISHED


def _is_move_in_quiet(attempt: Attempt) -> bool:
    """With no other voices about, more words are the speaker's own, and may be a misread correction."""
    bare = attempt.expectation.opening is Opening.ANSWER
    return not bare and attempt.voice.in_quiet and attempt.expectation.is_move(attempt.heard)


def _confidence(attempt: Attempt, evidence: Evidence) -> float:
    return attempt.confidence(evidence) if attempt.rival[1] >= LEAST_LEAD else 0
