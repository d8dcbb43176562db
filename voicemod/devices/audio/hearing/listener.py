"""From the sound of a party to what was said to the moderator. docs/dev/hearing.md lists the stages."""

from collections import deque
from collections.abc import Callable
from functools import partial

import numpy as np

from voicemod.devices.audio.hearing import clips
from voicemod.devices.audio.hearing.attempt import Attempt, standing_out
from voicemod.devices.audio.hearing.buffer import FRAME, SILENCE, SoundBuffer, frames
from voicemod.devices.audio.hearing.bursts import Bursts
from voicemod.devices.audio.hearing.engine import SOME_WAKE, SURE_WAKE, EngineName, Engines
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import Opening
from voicemod.devices.audio.hearing.own_voice import OwnVoice
from voicemod.devices.audio.hearing.phrases import COMMA, RANGE, RISE, SAME_VOICE, Phrase, Segmenter
from voicemod.devices.audio.hearing.sequel import Sequel
from voicemod.devices.audio.hearing.sound import Sound, pitch
from voicemod.devices.audio.hearing.turn import LONG_WAIT, Observer, Turn, in_burst
from voicemod.devices.audio.hearing.wake import WakeSpots
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Act, Asked, Corrected, Heard, Missed
from voicemod.protocol.prompts import Prompt
from voicemod.words.language import Language

STEP = 2
ANSWER_TIME = frames(5)
"""A bare answer must begin this soon after its question has ended. Later it needs the wake word."""
AFTERTHOUGHT = frames(0.25)
"""What begins this soon after an answer was taken is the rest of it, and no answer to the next question."""
BUTTON_TIME = frames(7.5)
LONGEST_TURN, LONGEST_ANSWER = frames(11), frames(5)
SHORTEST, SHORTEST_WAKE = frames(0.06), frames(0.25)
FAINTEST = 9.0
"""Decibels above the room's noise. A fainter phrase is read only if the spotter heard the wake word in it."""
RUN_UP = frames(0.2)
"""What a fall-back engine gets of the room before a phrase."""

LATELY, SOME_TALK = frames(10), frames(1.5)
"""The room is loud if that long has held this much sound, beside the moderator's and its commands."""

Result = Heard | Asked | Corrected
Expect = Callable[[tuple[Guest, ...], Prompt, Opening, Language], Expectation]


class Listener:
    """`expect` can put another grammar in place of the game's, and `observe` is shown each guess."""

    def __init__(
        self,
        engines: Engines,
        guests: tuple[Guest, ...],
        push_to_talk: bool = False,
        *,
        expect: Expect = Expectation,
        observe: Observer = lambda attempt, evidence: None,
    ) -> None:
        self._engines, self._guests, self._push_to_talk = engines, guests, push_to_talk
        self._expect, self._observe = expect, observe
        self._prompt = Prompt()
        self._expected: dict[Opening, Expectation] = {}
        self._buffer = SoundBuffer()
        self._segmenter = Segmenter(self._buffer)
        self._bursts = Bursts(self._buffer)
        self._own = OwnVoice(self._buffer)
        self._rest: Sound = np.zeros(0, np.float32)
        self._phrases: deque[Phrase] = deque(maxlen=8)
        self._unread: Phrase | None = None
        """The latest phrase, if no wake word has been looked for in it."""
        self._spots = WakeSpots(self._buffer, engines.spotter)
        self._turn: Turn | None = None
        self._talked_over: Turn | None = None
        """Its speaker had already gone on when the reply began."""
        self._unreported: list[Result] = []
        self._fresh = 0
        """Sound before this frame is the moderator's own, or has been dealt with."""
        self._asking = False
        self._asked, self._answered = 0, -AFTERTHOUGHT
        self._pressed: int | None = None
        self._sequel: Sequel | None = None
        self._correction: Sequel | None = None
        """What the speaker has made of their sentence so far."""
        self._deaf_for = self._in_the_open_since = 0
        self._voice = SILENCE
        """The level of the last that was acted on."""
        self.hears_on = True
        """It will hear during the moderator's reply, so it need not wait for a correction."""
        self.loud = False

    def listen_for(self, prompt: Prompt) -> None:
        old, self._prompt = self._prompt, prompt
        self._expected = {
            opening: self._expect(self._guests, prompt, opening, self._engines.language)
            for opening in Opening
        }
        for opening in (Opening.WAKE, Opening.ANSWER):
            self._engines.reader.prepare(self._expected[opening])
        asks_anew = (prompt.question, prompt.slots) != (old.question, old.slots)
        if asks_anew or prompt.expects != old.expects:
            self._asked = self._buffer.now
        if prompt.secret:
            self._sequel = self._correction = None
        # A late answer must not land on the next question. One given in the last line's tail is not late.
        if self._sequel and self._buffer.now - self._sequel.voice.end < 2 * LONG_WAIT:
            self._answered = self._buffer.now  # This is the reply, and its speaker may be going on.
        elif asks_anew and not self._own.deaf:
            self._forget(self._buffer.now)
        elif self._turn and not self._turn.given and prompt != old:
            self._turn.read_again()

    def asking(self, asking: bool) -> None:
        """True while the moderator speaks, and False as its question ends, which starts `ANSWER_TIME`."""
        if self._asking and not asking:
            self._asked = self._buffer.now
        elif asking and not self._asking:
            self._talked_over = self._turn if self._segmenter.speaking else None
        self._asking = asking

    def deafen(self, deaf: bool) -> None:
        if deaf != self._own.deaf:
            if self._turn and self._turn is self._talked_over and self._turn.may_be_taken_back:
                self._unreported, self._sequel = [Corrected(Missed())], None
            self._own.deafen(deaf)
            self._forget(self._fresh)
            self._spots.reset()

    def disown(self) -> None:
        """What it has just given was not passed on, so there is nothing to correct."""
        self._forget(self._buffer.now)
        self._sequel = None

    def talk(self) -> None:
        """The next thing said needs no wake word."""
        self._forget(self._buffer.now)
        self._pressed = self._buffer.now

    def feed(self, chunk: Sound) -> list[Result]:
        sound = np.concatenate([self._rest, np.nan_to_num(chunk).clip(-1, 1)], dtype=np.float32)
        whole = len(sound) - len(sound) % (STEP * FRAME)
        self._rest = sound[whole:]
        heard, self._unreported = self._unreported, []
        for step in sound[:whole].reshape(-1, STEP, FRAME):
            for frame in step:
                self._buffer.add(frame, own=self._own.deaf)
            if self._own.deaf:
                self._deaf_for += STEP
            elif self._expected and (result := self._step()):
                heard.append(result)
                self._pressed = None
                self._asked = self._answered = self._buffer.now
            if self._prompt.secret:
                self._in_the_open_since = self._buffer.now  # A whisper must not shape the day's questions.
            elif self._buffer.now % frames(1) < STEP and not (self._turn and self._turn.given):
                self._judge_room()
        return heard

    def _judge_room(self) -> None:
        buffer = self._buffer
        levels = buffer.room(max(buffer.now - LATELY, self._in_the_open_since), buffer.now)
        audible = max(buffer.floor() + RISE, self._voice - RANGE)
        self.loud = bool(np.count_nonzero(levels > audible) >= SOME_TALK)

    def _step(self) -> Result | None:
        self._fresh = max(self._fresh, self._own.died_away())
        self._segmenter.skip_to(self._fresh)
        if not self._push_to_talk:
            self._spots.feed(STEP)
        for phrase in self._segmenter.step(self._turn.voice if self._turn else None):
            if phrase.end - phrase.start >= SHORTEST and not self._own.is_echo(phrase):
                self._phrases.append(phrase)
                self._take(phrase)
        if self._unread and self._spots.within(self._unread):  # A spotter may report after the pause.
            self._hear_wake(self._unread)
        if heard := self._hear_burst():
            self._forget(self._buffer.now)
            return heard
        if self._segmenter.speaking:
            return None
        if sequel := self._correction:
            if not isinstance(sequel.heard, Act) and self._buffer.now - sequel.voice.end < LONG_WAIT:
                return None  # "No, wait" may be followed by what was meant.
            self._forget(self._buffer.now)
            self._sequel, self._deaf_for = sequel, 0
            return Corrected(sequel.heard)
        return self._follow(self._turn) if self._turn else None

    def _follow(self, turn: Turn) -> Result | None:
        again, heard = turn.given is not None, turn.step()
        if heard:
            self._remember(turn, heard)
        if turn.over and turn.given:
            self._forget(self._buffer.now)
        elif turn.over:
            self._turn = None
        return Corrected(heard) if again and isinstance(heard, Heard) else heard

    def _remember(self, turn: Turn, heard: Heard | Asked) -> None:
        """What was said to the moderator is no noise of the room's, and may yet be corrected."""
        voice, attempt = turn.voice, turn.acted_on
        self._sequel, self._deaf_for = None, 0
        if self._prompt.secret:
            return
        self._buffer.mark_own(voice.start - clips.SOFT_EDGE, self._buffer.now)
        self._voice = voice.level
        self._judge_room()
        if attempt and attempt.heard == heard and (best := attempt.reading.guesses[0]).text:
            text = best.text if best.text.endswith("?") else f"{best.text.rstrip('.,!')}."
            self._sequel = Sequel(attempt.expectation, text, best.heard, voice, self._pitch(voice))

    def _pitch(self, phrase: Phrase) -> float:
        return pitch(self._buffer.sound(phrase.start, phrase.end))

    def _hear_correction(self, sentence: Phrase) -> bool:
        sequel = self._sequel
        if not (sequel and sequel.may_be(sentence, self._deaf_for)):
            return False
        attempt = self._attempt(self._expected[Opening.BUTTON], sentence)
        if isinstance(attempt.heard, Act) and attempt.reading.wake >= SURE_WAKE:
            self._correction = None
            return False
        self._correction = (
            sequel.after(attempt.reading.text, sentence, self._pitch(sentence), bool(self._prompt.slots))
            or self._correction
        )
        return self._correction is not None

    def _take(self, phrase: Phrase) -> None:
        """A phrase goes on with a command, or may begin one, or may be an answer."""
        turn, self._unread = self._turn, None
        if self._correction:  # It may yet turn out to be a new command, with a correction of its own.
            phrase = self._sentence(phrase)
        if turn and phrase.end - turn.voice.start > LONGEST_TURN:
            turn = self._turn = None
        if turn and turn.opening is Opening.BUTTON and phrase.level > turn.voice.level + 2 * SAME_VOICE:
            turn = self._turn = None  # What came first was the room.
        if turn and (turn.given or turn.opening is not Opening.ANSWER):
            turn.extend(phrase)
            if turn.given and turn.passed_over and self._hear_correction(phrase):
                self._turn = None
        elif self._hear_correction(self._sentence(phrase)):
            self._turn = None
        elif self._pressed is not None and phrase.start - self._pressed < BUTTON_TIME:
            self._begin(self._attempt(self._expected[Opening.BUTTON], phrase))
        elif not self._push_to_talk and not self._hear_wake(phrase):
            self._hear_answer(phrase)

    def _hear_wake(self, phrase: Phrase) -> bool:
        if not (self._prompt.offers or self._prompt.slots):
            return False
        clear = (
            phrase.level - phrase.background.floor >= FAINTEST and phrase.end - phrase.start >= SHORTEST_WAKE
        )
        if not (self._spots.within(phrase) or (self._engines.reads_all and clear)):
            self._unread = phrase
            return False
        self._unread = None
        attempt, sentence = self._attempt(self._expected[Opening.WAKE], phrase), self._sentence(phrase)
        # An odd word sounds a little like the wake word, and must not be lost as an answer for that.
        doubted = self._may_answer(sentence) and not self._spots.within(phrase)
        if attempt.reading.wake < (2 * SURE_WAKE if doubted else SOME_WAKE) or attempt.only_mentions:
            return False
        if sentence.start == phrase.start:
            self._begin(attempt)
        elif attempt.reading.lead_in:
            self._begin(self._attempt(self._expected[Opening.WAKE], sentence))
        else:
            self._begin(attempt, sentence)
        return True

    def _hear_answer(self, phrase: Phrase) -> None:
        turn, sentence = self._turn, self._sentence(phrase)
        if turn and phrase.level < turn.voice.level + SAME_VOICE:
            if phrase.end - turn.voice.start < LONGEST_ANSWER:
                turn.extend(phrase)
            else:
                self._turn = None
        elif self._may_answer(sentence):
            self._begin(self._attempt(self._expected[Opening.ANSWER], sentence))

    def _hear_burst(self) -> Heard | None:
        """An answer of one word, over talk that goes on."""
        turn = self._turn
        commanding = self._push_to_talk or (turn and (turn.given or turn.opening is not Opening.ANSWER))
        if commanding or not (self._engines.reads_all and (self._prompt.slots or self._prompt.expects)):
            return None
        if not (burst := self._bursts.step(self._fresh)) or not self._may_answer(burst):
            return None
        return in_burst(
            self._buffer, partial(self._attempt, self._expected[Opening.ANSWER]), self._observe, burst
        )

    def _may_answer(self, sentence: Phrase) -> bool:
        prompt = self._prompt
        # A secret choice can be changed until its window closes, and no talk goes on at night.
        in_time = self._asking or prompt.secret or sentence.start - self._asked < ANSWER_TIME
        return (
            bool(prompt.aloud and (prompt.slots or prompt.expects))
            and in_time
            and sentence.start - self._answered >= AFTERTHOUGHT
            and sentence.end - sentence.start < LONGEST_ANSWER
        )

    def _begin(self, attempt: Attempt, lead_in: Phrase | None = None) -> None:
        def read(voice: Phrase, second: bool) -> Attempt:
            """Once it has been acted on, the prompt is no longer the one that it was said at."""
            said_at = turn.acted_on.expectation if turn.acted_on else self._expected[turn.opening]
            return self._attempt(said_at, voice, second)

        eager = self.hears_on and self._engines.reads_all and not self._prompt.secret
        turn = self._turn = Turn(self._buffer, read, self._observe, attempt, lead_in, eager)

    def _sentence(self, phrase: Phrase) -> Phrase:
        """The phrase, with those before it that may be the same speaker's."""
        sentence = phrase
        for earlier in reversed([each for each in self._phrases if each.end <= phrase.start]):
            if sentence.start - earlier.end > COMMA or phrase.end - earlier.start > LONGEST_TURN:
                break
            if earlier.level > phrase.level - SAME_VOICE:
                sentence = earlier.through(sentence)
        return sentence

    def _attempt(self, expectation: Expectation, voice: Phrase, second: bool = False) -> Attempt:
        buffer, engines, opening = self._buffer, self._engines, expectation.opening
        start, end = clips.edges(buffer, voice) if engines.reads_all else (voice.start - RUN_UP, buffer.now)
        start, end = max(start, self._fresh), min(end + second * clips.hidden(voice), buffer.now)
        clip = clips.clip(buffer, start, end, voice.level, brisk=engines.reads_all)
        reading = engines.reader.read(clip, expectation, second)
        before = buffer.room(max(start - ANSWER_TIME, self._fresh), start)
        unaided = engines.name == EngineName.WHISPER and reading.wake >= SURE_WAKE  # It has no spotter.
        circumstances = {
            "spotted": opening is Opening.WAKE and (unaided or self._spots.within(voice)),
            "button": opening is Opening.BUTTON,
            "second_look": second,
            "burst": voice.burst,
            **standing_out(voice.level - before, opening is Opening.ANSWER),
        }
        attempt = Attempt(expectation, voice, (start, end), reading, circumstances)
        self._observe(attempt, {})
        return attempt

    def _forget(self, fresh: int) -> None:
        self._turn = self._unread = self._correction = None
        self._fresh = fresh
        self._phrases.clear()
