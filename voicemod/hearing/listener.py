"""Finds where a command or an answer begins and ends in the sound of a party, and has it read."""

from dataclasses import dataclass

import numpy as np

from voicemod.hearing.buffer import FRAME, SILENCE, SoundBuffer, frames
from voicemod.hearing.engine import SURE, Engines, Reading
from voicemod.hearing.grammar import Grammar, Opening, grammar_for
from voicemod.hearing.sound import Sound
from voicemod.hearing.verdict import verdict
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import ANSWER, Act, Missed, Unsure
from voicemod.protocol.prompts import Offer, Prompt, Slot

Heard = Act | Unsure | Missed

STEP = 2
RISE = 5.0
"""How many decibels a voice must stand above the room to be noticed."""
RISES, DOUBTS = (8.5, 13, 20, 28), (3.4, 0.5, 0.5, 0)
"""Chatter has bursts of its own, so the less an answer rises above the room, the better it must score."""
UNFINISHED = 1.3
"""In a quiet room, a command that scores badly is more likely half a sentence than a muffled one."""
OVERSHADOWED = 6.0
"""A burst this far below one just before it is a breath, an echo or the chatter behind."""
PAUSE = frames(0.22)
ANSWER_PAUSE = frames(0.32)
"""Longer, because the quiet end of a single word is much of it."""
FULL_STOP = frames(0.38)
LIST_PAUSE = frames(0.54)
"""People pause between the items of a list, and before the part of a command that may be left out."""
NOISY = 25.0
HIDDEN = frames(0.14)
"""How much of a command's end may be lost in the room, if the voice rises less than `NOISY` above it."""
SECOND_LOOK = frames(0.7)
"""There, whole words may be, so a command that seems unfinished is read once more after this long."""
LEAD = frames(0.24)
COMMAND_FOCUS, ANSWER_FOCUS = 8.0, 30.0
"""By how many decibels chatter is turned down. A command has soft words of its own, which must survive."""
WAKE_LEAD = frames(0.1)
RUN_UP = frames(0.4)
WAKE_LENGTH = frames(0.8)
FAINTEST = 6.5
"""A wake word that rises less above the room is the chatter's, and not worth a reading."""
ASTRAY = frames(0.9)
LONGEST_ANSWER = frames(1.8)
LONGEST = frames(7.5)
PATIENCE = frames(1.6)
"""How long a speaker may think in mid-command."""
USUAL_COMMAND = frames(3)
BETWEEN_LOOKS = frames(0.7)
SAME_WAKE = frames(0.25)
TAIL = frames(0.2)
"""The silence that ends each of the moderator's lines. An eager answer begins in it."""
ECHO = frames(0.36)
"""A sound that is over this soon after the moderator's last word is that word, late."""
LONGEST_ECHO = frames(0.6)


@dataclass
class Attempt:
    """A command that may be under way."""

    opening: Opening
    start: int
    due: int
    """When to read it, if no pause comes first."""
    looked: int = 0
    woken: bool = False
    sure: bool = False
    """It was meant for the moderator, so making no sense of it deserves a "Sorry?"."""
    standing: Act | Unsure | None = None
    reach: int = 0
    reached: int = 0
    """When a reading last went further than those before."""
    astray: bool = False
    """The voice has gone on, and the sentence has not, so it is read no more."""

    @property
    def under_way(self) -> bool:
        return self.woken and not self.astray


@dataclass(frozen=True)
class Held:
    """What will have been heard at `due`, unless the voice goes on."""

    result: Act | Unsure
    broken_by: float
    due: int


class Listener:
    def __init__(self, engines: Engines, guests: tuple[Guest, ...], push_to_talk: bool = False) -> None:
        self._engines, self._guests, self._push_to_talk = engines, guests, push_to_talk
        self._prompt = Prompt()
        self._buffer = SoundBuffer()
        self._rest: Sound = np.zeros(0, np.float32)
        self._attempts: list[Attempt] = []
        self._held: Held | None = None
        self._deaf = False
        self._own_peak: float | None = None
        """How loud the moderator's voice was, until its echo has died down."""
        self._silent_since = -ECHO
        self._fresh = 0
        """Sound before this frame is the moderator's own, or has been dealt with."""
        self._ears_open = self._answered = 0
        self._woke = -SAME_WAKE
        self._ran_into = -WAKE_LENGTH
        self._pressed: int | None = None
        engines.spotter.reset()

    def listen_for(self, prompt: Prompt) -> None:
        if (prompt.question, prompt.slots) != (self._prompt.question, self._prompt.slots):
            # A late answer must not land on the next question. One given in the last line's tail is not late.
            self._fresh = self._fresh if self._deaf else self._buffer.now
            self._held = None
        self._prompt = prompt
        for opening in (Opening.WAKE, Opening.ANSWER):
            self._engines.reader.prepare(self._grammar(opening))

    def deafen(self, deaf: bool) -> None:
        if deaf == self._deaf:
            return
        self._deaf = deaf
        self._forget()
        if not deaf:
            self._silent_since = self._buffer.now - TAIL
            self._own_peak = float(
                self._buffer.levels(self._buffer.now - frames(1.2))[:-TAIL].max(initial=SILENCE)
            )
            self._engines.spotter.reset()

    def talk(self) -> None:
        """The next thing said needs no wake word."""
        self._pressed = self._fresh = self._buffer.now
        self._forget()

    def feed(self, chunk: Sound) -> list[Heard]:
        sound = np.concatenate([self._rest, np.nan_to_num(chunk).clip(-1, 1)], dtype=np.float32)
        whole = len(sound) - len(sound) % (STEP * FRAME)
        self._rest = sound[whole:]
        heard: list[Heard] = []
        for step in sound[:whole].reshape(-1, STEP, FRAME):
            for frame in step:
                self._buffer.add(frame, own=self._deaf)
            if not self._deaf and (result := self._step()):
                heard.append(result)
                self._forget()
                self._pressed = None
                self._fresh = self._woke = self._buffer.now
        return heard

    @property
    def _slots(self) -> tuple[Slot, ...]:
        return self._prompt.slots if self._prompt.aloud else ()

    def _step(self) -> Heard | None:
        self._outwait_echo()
        if self._pressed is not None:
            self._await_voice(self._pressed)
        elif not self._push_to_talk:
            self._spot()
        for attempt in list(self._attempts):
            if not self._held and (result := self._follow(attempt)):
                return result
            if attempt.under_way:
                break  # a later wake word is most likely a part of this command, and can wait
        busy = self._held or self._pressed is not None or any(attempt.under_way for attempt in self._attempts)
        if self._slots and not self._push_to_talk and not busy:
            self._await_answer()
        return self._release(self._held) if self._held else None

    def _outwait_echo(self) -> None:
        """Open the ears at the first dip after the moderator's voice, so that a prompt "yes" is heard."""
        if self._own_peak is None:
            return
        buffer = self._buffer
        levels = buffer.levels(self._silent_since)
        dips = np.flatnonzero(levels < max(self._own_peak - 14, buffer.floor() + RISE))
        self._ears_open = buffer.now - len(levels) + int(dips[0]) if len(dips) else buffer.now
        self._fresh = max(self._fresh, self._ears_open)
        if len(dips) or len(levels) >= LONGEST_ECHO:
            self._own_peak = None

    def _spot(self) -> None:
        buffer = self._buffer
        for ago in self._engines.spotter.feed(buffer.clip(buffer.now - STEP, since=buffer.now - frames(2))):
            start = buffer.now - ago // FRAME
            if start >= self._woke + SAME_WAKE and (self._prompt.offers or self._slots):
                self._woke = start
                lead = max(start - WAKE_LEAD, self._silent_since)
                self._attempts.append(Attempt(Opening.WAKE, lead, start + frames(1)))

    def _await_voice(self, pressed: int) -> None:
        """After the talk button, the command starts with the first voice. Chatter may pass for it."""
        buffer = self._buffer
        if self._attempts:
            return
        if buffer.now - pressed > LONGEST:
            self._pressed = None
        elif (
            buffer.peak(max(self._fresh, buffer.now - STEP)) > buffer.floor() + RISE
            and self._own_peak is None
        ):
            self._attempts.append(
                Attempt(Opening.BUTTON, max(self._fresh, buffer.now - LEAD), buffer.now + USUAL_COMMAND)
            )

    def _follow(self, attempt: Attempt) -> Heard | None:
        """Read the command at every pause. Where chatter leaves none, two readings in a row must agree."""
        buffer = self._buffer
        peak = buffer.peak(attempt.start)
        loud = buffer.loud(attempt.start, peak)
        last = max(loud, default=attempt.start)
        quiet = buffer.now - 1 - last
        if quiet >= PATIENCE or buffer.now - attempt.start >= LONGEST:
            self._attempts.remove(attempt)
            return Missed() if attempt.sure and quiet >= PATIENCE else None
        noisy = self._is_noisy(peak)
        pauses = (PAUSE + HIDDEN, SECOND_LOOK) if noisy else (PAUSE,)
        paused = any(attempt.looked <= last + pause < buffer.now for pause in pauses)
        if attempt.astray or not (paused or (buffer.now >= attempt.due and not quiet)):
            return None
        if attempt.opening is Opening.WAKE and peak - buffer.floor() < FAINTEST:
            self._attempts.remove(attempt)
            return None
        attempt.looked = buffer.now
        attempt.due = max(buffer.now + BETWEEN_LOOKS, attempt.start + USUAL_COMMAND)
        alone = self._stands_alone(attempt.start, peak)
        reading = self._read(self._beginning(attempt, loud, alone), attempt.opening)
        result = verdict(reading, self._prompt.id, doubt=0 if noisy or reading.firm else UNFINISHED)
        again = result == attempt.standing
        if result and paused:
            complete = (reading.firm or again) and not self._may_go_on(result)
            if not noisy:
                self._hold(result, peak, last if reading.firm else last + SECOND_LOOK)
            elif complete or quiet >= SECOND_LOOK:
                self._hold(result, peak, last + HIDDEN)
        elif result and again:
            return result
        attempt.standing = result
        self._take_stock(attempt, reading, peak, alone)
        return None

    def _beginning(self, attempt: Attempt, loud: list[int], alone: bool) -> int:
        start = attempt.start
        if attempt.opening is Opening.BUTTON:
            return max(start, min(loud, default=0) - LEAD)
        if alone:
            return start
        # A wake word may be spotted again by its middle, from where the run-up reaches only its start.
        self._ran_into = self._ran_into if 0 <= start - self._ran_into < WAKE_LENGTH else start
        return max(self._ran_into - RUN_UP, self._fresh)

    def _take_stock(self, attempt: Attempt, reading: Reading, peak: float, alone: bool) -> None:
        """Whether the attempt was meant for the moderator, and is worth reading again."""
        buffer = self._buffer
        if attempt.opening is Opening.BUTTON:
            attempt.sure = peak > buffer.floor() + 2 * RISE
        elif reading.woken < 0:
            self._attempts.remove(attempt)
        else:
            attempt.woken = True
            attempt.sure = reading.woken >= SURE and alone
            if reading.reach is None or reading.reach > attempt.reach or attempt.standing:
                attempt.reach, attempt.reached = max(attempt.reach, reading.reach or 0), buffer.now
            attempt.astray = len(buffer.loud(attempt.reached, peak)) > ASTRAY

    def _stands_alone(self, start: int, peak: float) -> bool:
        """Talk about "the moderator" runs into the word. It is read from earlier, and earns no "Sorry?"."""
        since = max(start - RUN_UP, self._fresh)
        before = self._buffer.levels(since)[: max(0, start + 2 - since)]
        return not (before[-frames(0.3) :] > self._buffer.between(peak, 0.6)).any()

    def _await_answer(self) -> None:
        """An answer has no wake word, so it is known by its shape: a short burst of voice, then a pause."""
        buffer = self._buffer
        listed = len(self._slots) > 1 or self._slots[0].many
        pause, longest = (LIST_PAUSE, LONGEST) if listed else (ANSWER_PAUSE, LONGEST_ANSWER)
        peak = buffer.peak(max(self._fresh, self._answered, buffer.now - pause - frames(0.8)))
        rise = peak - buffer.floor()
        recent = frames(3 if self._is_noisy(peak) else 1.8)
        if rise < RISES[0] or peak < buffer.peak(max(self._ears_open, buffer.now - recent)) - OVERSHADOWED:
            return
        loud = buffer.loud(max(self._fresh, self._answered), peak)
        if not loud or buffer.now - 1 - loud[-1] < pause:
            return
        self._answered = buffer.now
        start = end = loud[-1]
        for frame in reversed(loud):
            if start - frame <= pause:
                start = frame
        if frames(0.08) <= end - start <= longest and end >= self._silent_since + ECHO:
            reading = self._read(max(start - LEAD, self._fresh), Opening.ANSWER)
            if result := verdict(reading, self._prompt.id, float(np.interp(rise, RISES, DOUBTS))):
                self._hold(result, peak, end)

    def _hold(self, result: Act | Unsure, peak: float, last: int) -> None:
        """Reading takes time, so it begins at a short pause, and counts once the pause has proved long."""
        due = last + (LIST_PAUSE if self._may_go_on(result) else FULL_STOP)
        self._held = Held(result, self._buffer.between(peak, 0.7 if self._is_noisy(peak) else 0.45), due)

    def _is_noisy(self, peak: float) -> bool:
        return peak - self._buffer.floor() < NOISY

    def _may_go_on(self, result: Act | Unsure) -> bool:
        act = result if isinstance(result, Act) else result.act
        offer = self._prompt.offer(act.command)
        return offer is not None and len(act.args) < len(offer.slots)

    def _release(self, held: Held) -> Heard | None:
        if self._buffer.peak(self._buffer.now - STEP) > held.broken_by:
            self._held = None
        return held.result if self._held and self._buffer.now >= held.due else None

    def _forget(self) -> None:
        self._attempts.clear()
        self._held = None

    def _read(self, start: int, opening: Opening) -> Reading:
        buffer, clip = self._buffer, self._buffer.clip(start)
        if self._engines.focused and self._is_noisy(buffer.peak(start)):
            clip *= buffer.focus(start, ANSWER_FOCUS if opening is Opening.ANSWER else COMMAND_FOCUS)
        return self._engines.reader.read(clip, self._grammar(opening))

    def _grammar(self, opening: Opening) -> Grammar:
        offers = () if opening is Opening.ANSWER else self._prompt.offers
        answer = Offer(ANSWER, "", slots=self._slots)
        return grammar_for(self._guests, opening, answer, offers, self._prompt.optional)
