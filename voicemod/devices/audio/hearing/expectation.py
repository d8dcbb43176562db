"""What may be said at one prompt: as a graph for the engines to follow, and as text to be understood."""

from collections.abc import Set
from dataclasses import replace
from functools import cached_property, partial

from voicemod.base.overlay import ABOUT
from voicemod.devices.audio.hearing.grammar import Grammar, Meaning, Opening, grammar_at
from voicemod.devices.audio.hearing.hint import hint
from voicemod.devices.audio.hearing.names import by_sound
from voicemod.devices.audio.hearing.near_words import NearWords, near_words_for
from voicemod.devices.audio.hearing.respelling import respeller_for
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Heard
from voicemod.protocol.prompts import Prompt
from voicemod.words.language import Language
from voicemod.words.understanding import Understanding, in_one_breath, missing, understand

SPEAKER = "?"
"""Stands for whoever spoke, in a command that is not passed on."""


class Expectation:
    def __init__(
        self, guests: tuple[Guest, ...], prompt: Prompt, opening: Opening, language: Language
    ) -> None:
        self.guests, self.prompt, self.opening, self.language = guests, prompt, opening, language

    @cached_property
    def grammar(self) -> Grammar:
        return grammar_at(self.guests, self.opening, self.prompt, self.language)

    @cached_property
    def hint(self) -> str:
        return hint(self.grammar, self.prompt)

    @property
    def vocabulary(self) -> Set[str]:
        """The words that mean something, beside the grammar's."""
        if self.prompt.offer("deal"):
            names = self.language.words("hands-free.yaml")["common_names"]
            return self.language.vocabulary | set(names.lower().split())
        return self.language.vocabulary

    @property
    def near_words(self) -> NearWords:
        return near_words_for(self.guests, frozenset(self.vocabulary), self.language)

    def act(self, meaning: Meaning) -> Act:
        return meaning.act(self.prompt.id)

    def understand(self, text: str) -> Understanding:
        if self.language.words(ABOUT)["sounds"]:
            text = respeller_for(self.guests, self.language).mended(text)
        button = self.opening is Opening.BUTTON
        found = understand(
            text,
            self.guests,
            self.prompt,
            self.language,
            addressed=button,
            match_name=partial(by_sound, language=self.language),
        )
        return (
            found
            if found.addressed or self.opening is Opening.ANSWER
            else Understanding(None, wary=found.wary, amends=found.amends)
        )

    def is_half(self, act: Act) -> bool:
        """The moderator would have to ask for the rest, which the speaker may be about to say."""
        if act.command == ANSWER:
            return 0 < len(act.args) < len(self.prompt.slots)
        return any(missing(each, self.prompt, self.language) for each in in_one_breath(act))

    def lost_a_value(self, act: Act, text: str) -> bool:
        """It is half a command, and lacks more than the speaker's own name, as "I'm the Seer" does not."""
        if not self.is_half(act):
            return False
        offer = self.prompt.offer(act.command)
        if offer and offer.own and self.understand(text).of_oneself:
            return self.is_half(replace(act, args=(SPEAKER, *act.args[1:])))
        return True

    def is_move(self, heard: Heard | None) -> bool:
        return isinstance(heard, Act) and not self.is_harmless(heard)

    def is_harmless(self, act: Act) -> bool:
        """Nothing is lost if the speaker was about to take it back."""
        if act.command in (ANSWER, CANCEL):
            return act.command == CANCEL
        return act.then is None and self.language.is_harmless(act.command)
