"""What may be said at one prompt: as a graph for the engines to follow, and as text to be understood."""

from functools import cached_property

from voicemod.hearing.grammar import Grammar, Meaning, Opening, grammar_at
from voicemod.hearing.hint import hint
from voicemod.hearing.names import by_sound
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import ANSWER, CANCEL, Act
from voicemod.protocol.prompts import Prompt
from voicemod.words.commands import ENGLISH
from voicemod.words.understanding import Understanding, in_one_breath, missing, understand


class Expectation:
    def __init__(self, guests: tuple[Guest, ...], prompt: Prompt, opening: Opening) -> None:
        self.guests, self.prompt, self.opening = guests, prompt, opening

    @cached_property
    def grammar(self) -> Grammar:
        return grammar_at(self.guests, self.opening, self.prompt)

    @cached_property
    def hint(self) -> str:
        return hint(self.grammar, self.prompt)

    @property
    def vocabulary(self) -> set[str]:
        """The words that mean something, beside the grammar's."""
        return ENGLISH.phrasebook.known

    def act(self, meaning: Meaning) -> Act:
        return meaning.act(self.prompt.id)

    def understand(self, text: str) -> Understanding:
        button = self.opening is Opening.BUTTON
        found = understand(text, self.guests, self.prompt, ENGLISH, addressed=button, match_name=by_sound)
        return (
            found
            if found.addressed or self.opening is Opening.ANSWER
            else Understanding(None, wary=found.wary)
        )

    def is_half(self, act: Act) -> bool:
        """The moderator would have to ask for the rest, which the speaker may be about to say."""
        if act.command == ANSWER:
            return 0 < len(act.args) < len(self.prompt.slots)
        return any(missing(each, self.prompt, ENGLISH) for each in in_one_breath(act))

    def is_harmless(self, act: Act) -> bool:
        """Nothing is lost if the speaker was about to take it back."""
        if act.command in (ANSWER, CANCEL):
            return act.command == CANCEL
        return act.then is None and ENGLISH.is_harmless(act.command)
