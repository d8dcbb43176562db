"""One attempt to read a stretch of sound, with the evidence for its best guess."""

from dataclasses import dataclass, replace

import numpy as np

from voicemod.devices.audio.hearing.buffer import FRAME, Levels, SoundBuffer, frames, peak, percentile
from voicemod.devices.audio.hearing.confidence import Evidence, confidence
from voicemod.devices.audio.hearing.engine import SOME_WAKE, EngineName, Reading
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import Opening
from voicemod.devices.audio.hearing.names import confusable
from voicemod.devices.audio.hearing.phrases import RANGE, SAME_VOICE, Phrase
from voicemod.devices.audio.hearing.sound import RATE
from voicemod.devices.audio.hearing.spelling import words_of
from voicemod.protocol.inputs import ANSWER, Act, Asked, Heard, Missed, Unsure
from voicemod.words.understanding import is_part_of

CLEAR_LEAD = 5.0
"""In nats. A longer lead over the next guess says no more."""
ALIKE = 2.0
"""Noise turns a word into one that sounds much alike, so a lead over that counts this many times less."""
GARBLED = -0.5
"""In nats a token."""
JUST_AFTER = frames(0.3)
CLEAR = 28.0
"""Decibels above the room's noise from which the noise no longer matters."""
BEFORE_COMMAND, BEFORE_ANSWER = frames(0.5), frames(2)
"""A sentence is compared with this much sound before it. An answer has no other sign of being meant."""
AS_LOUD, JUST_BEFORE = 6.0, frames(0.8)
"""An answer with nothing as loud just before it is no part of that talk."""


@dataclass(frozen=True)
class Attempt:
    expectation: Expectation
    voice: Phrase
    clip: tuple[int, int]
    reading: Reading
    circumstances: Evidence
    """What the listener knows beside the sound."""

    @property
    def kind(self) -> str:
        return (
            f"{self.reading.engine} {'answer' if self.expectation.opening is Opening.ANSWER else 'command'}"
        )

    @property
    def heard(self) -> Heard | None:
        """`None` too for a bare answer that needs the wake word, and for a yes that noise may have made."""
        heard, expected = self.reading.guesses[0].heard if self.reading.guesses else None, self.expectation
        act = heard.act if isinstance(heard, Unsure) else heard
        agrees = isinstance(act, Act) and act.command == ANSWER and act.args != ("no",)
        if agrees and expected.prompt.firm and expected.opening is Opening.ANSWER:
            return None
        return None if isinstance(heard, Act) and heard.args == ("yes",) and self._is_dim_yes else heard

    @property
    def _is_dim_yes(self) -> bool:
        """In noise Whisper may write "nice" for "no", so there it must have written a plain yes."""
        if self.voice.in_quiet or self.reading.engine is not EngineName.WHISPER:
            return False
        language = self.expectation.language
        written = f" {' '.join(words_of(self.reading.text, language))} "
        return not any(f" {' '.join(words_of(yes, language))} " in written for yes in language.answers["yes"])

    @property
    def asked(self) -> Asked | None:
        """Not what noise has garbled, which would be matched to some question. New names read as poorly."""
        spared = self.voice.in_quiet or self.expectation.prompt.offer("deal")
        return self.reading.asked if spared or self.reading.odds > GARBLED else None

    @property
    def only_mentions(self) -> bool:
        """The moderator is spoken of, as in "ask the moderator", so the talk need not be followed."""
        reading, language = self.reading, self.expectation.language
        # The other engines write only what the grammar holds.
        words = words_of(reading.text, language) if reading.engine is EngineName.WHISPER else ()
        too_few = len(words) <= 2  # "Um, moderator" is often written "A moderator".
        return language.wake in words and not (too_few or reading.addressed or reading.guesses)

    @property
    def rival(self) -> tuple[Heard | None, float]:
        """The best guess that contradicts the first, and how far behind it is."""
        best, *others = self.reading.guesses
        for other in others:
            if not is_part_of(other.heard, best.heard):
                alike = confusable(best.heard, other.heard, self.expectation.grammar)
                return other.heard, min((best.score - other.score) / (ALIKE if alike else 1), CLEAR_LEAD)
        return None, CLEAR_LEAD

    def evidence(self, buffer: SoundBuffer) -> Evidence:
        """As it stands now, with all that has sounded since. Levels are in decibels."""
        voice, room, end = self.voice, self.voice.background, self.clip[1]
        read, heard = self.reading.guesses[0].evidence, self.heard
        since = buffer.levels(end + 2, buffer.now)
        above_floor = min(voice.level - room.floor, CLEAR)
        clear = max(0.0, min(above_floor, voice.level - room.high + 5) - CLEAR + 10) / 10
        yes, unwritten = isinstance(heard, Act) and heard.args == ("yes",), not read.get("free_agrees", True)
        seconds = (voice.end - voice.start) * FRAME / RATE
        wake = max(self.reading.wake, SOME_WAKE) * (self.expectation.opening is Opening.WAKE)
        return {
            "fit": 1,  # An engine that only follows the grammar leaves no word unaccounted for.
            **read,
            **self.circumstances,
            **lead_evidence(self.rival[1]),
            "half": isinstance(heard, Act) and self.expectation.lost_a_value(heard, self.reading.text),
            "withdrawn": isinstance(heard, Missed),
            "yes": yes,
            # Of two answers, one always fits any word best, and a false yes costs the most.
            "unwritten_yes": yes and unwritten,
            "burst_yes": yes and voice.burst,
            "unwritten_letters": unwritten * read.get("letters", 0),
            "of_two": any(len(slot.choices) <= 2 for slot in self.expectation.prompt.slots),
            "wake": wake,
            "above_floor": above_floor,
            # Noise excuses a poor fit. Where the voice was clear, something else was said.
            "clear": clear,
            "clear_wake": clear * wake,
            "clear_behind_free": clear * read.get("behind_free", 0),
            "after": float(np.clip(voice.level - peak(since), 0, 9)),
            "goes_on": float(np.clip(peak(since) - max(room.high + 3, voice.level - RANGE), 0, 9)),
            "lingers": float(
                np.clip(percentile(since[:JUST_AFTER], 0.5) - max(room.usual, voice.level - 30), 0, 6)
            ),
            "seconds": min(seconds, 4),
            "unfinished": self.reading.unfinished,
        }

    def confidence(self, evidence: Evidence) -> float:
        return confidence(self.kind, self.expectation.language.folder.code, evidence)

    def question(self) -> Unsure | None:
        """Which of two was meant, if the best two guesses differ in one blank alone."""
        best, (rival, _) = self.heard, self.rival
        if not (isinstance(best, Act) and isinstance(rival, Act)):
            return None
        if replace(best, args=()) != replace(rival, args=()) or len(best.args) != len(rival.args):
            return None
        slot, *more = [at for at, value in enumerate(best.args) if value != rival.args[at]]
        between = best.args[slot], rival.args[slot]
        if more or not all(between):
            return None
        return Unsure(replace(best, args=(*best.args[:slot], "", *best.args[slot + 1 :])), slot, between)


def standing_out(above: Levels, bare: bool) -> Evidence:
    """From how far a voice is `above` each frame of the few seconds before it, in decibels."""
    least = float(above[-(BEFORE_ANSWER if bare else BEFORE_COMMAND) :].min(initial=9))
    talk = np.flatnonzero(above[::-1] < AS_LOUD) * FRAME / RATE
    apart = bare and (above[-JUST_BEFORE:] >= AS_LOUD).all()
    return {
        "before": max(least, 0),
        "just_above": SAME_VOICE if apart else float(np.clip(least, 0, SAME_VOICE)),
        "quiet_for": float(talk.min(initial=1.5)),
        "talk_before": float(np.log1p(len(talk) / frames(0.25))),
    }


def lead_evidence(lead: float) -> Evidence:
    """The first nats of a lead count for more than the rest."""
    return {"lead": lead, "close_lead": min(lead, 1.5)}
