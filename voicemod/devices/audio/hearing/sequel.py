"""Second thoughts that come after a pause, when the moderator has already acted on the sentence."""

from dataclasses import dataclass, replace
from math import log2

from voicemod.devices.audio.hearing.buffer import frames
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.phrases import Phrase
from voicemod.protocol.inputs import Act, Heard, Missed

OPEN_FOR = frames(4)
SOFTER, LOUDER = 10.0, 6.0
"""Decibels from a sentence within which an afterthought may be the same speaker's."""
SAME_PITCH, ONE_VOICE = 4, 7
"""In semitones: how far a voice mostly moves between two phrases, and how far it may."""
UNDERSTOOD = 0.85
"""The share of a correction's words that must be understood, for it to be acted on."""
BRIEF = 4
"""Words."""


@dataclass(frozen=True)
class Sequel:
    expectation: Expectation
    """As it was when the sentence was said."""
    text: str
    heard: Heard
    voice: Phrase
    pitch: float

    def may_be(self, phrase: Phrase, deaf_for: int) -> bool:
        """A speaker who could not be heard over the moderator's reply gets their time after it."""
        soon = phrase.start - self.voice.end - deaf_for < OPEN_FOR
        return soon and -SOFTER < phrase.level - self.voice.level < LOUDER

    def after(self, text: str, phrase: Phrase, pitch: float, asking: bool) -> "Sequel | None":
        """The sentence with these words after it, if they correct it or take it back.

        The accused says "no way" too, and a nominator goes on to give reasons that are full of negations.
        So it takes an `afterthought` of talk.yaml, such as "never mind", or else a like voice and words that
        are all understood as another command. While the moderator is `asking`, a bare word is the answer.
        """
        understand, whole, words = self.expectation.understand, f"{self.text} {text}", text.split()
        meant, before = understand(whole), len(self.text.split())
        if not words or _without_more(meant.heard) == _without_more(self.heard):
            return None
        unread = (1 - meant.fit) * (before + len(words)) - (1 - understand(self.text).fit) * before
        understood = unread <= (1 - UNDERSTOOD) * len(words)
        apart = abs(12 * log2(pitch / self.pitch)) if pitch and self.pitch else 0
        alone, harmless = understand(text), self.expectation.is_harmless
        marked = alone.amends and (apart < ONE_VOICE or len(words) <= BRIEF)
        matters = self.expectation.is_move(self.heard)
        if isinstance(meant.heard, Act) and understood:
            heard: Heard = meant.heard
            unmarked = apart < SAME_PITCH and alone.wary and len(words) > asking
            counts = marked or unmarked or isinstance(self.heard, Missed)
            counts &= not (matters and harmless(meant.heard))  # "Wait, what?" asks for a repeat.
        else:
            heard = Missed() if isinstance(meant.heard, Act | None) else meant.heard
            counts = matters and marked
        voice = replace(self.voice, end=phrase.end)
        return replace(self, text=whole, heard=heard, voice=voice) if counts else None


def _without_more(heard: Heard | None) -> Heard | None:
    """A second command is no correction of the first."""
    return replace(heard, then=None) if isinstance(heard, Act) else heard
