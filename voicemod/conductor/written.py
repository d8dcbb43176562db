"""Lines of text, read as moves, commands or answers."""

import re
import shlex
from contextlib import suppress
from dataclasses import dataclass

from voicemod.base.catalogue import find_card
from voicemod.game.moves import Move, Refused
from voicemod.game.notation import fold, parse
from voicemod.game.table import Table
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Source, Written
from voicemod.protocol.prompts import Kind, Offer, Prompt, Slot
from voicemod.words.commands import ANSWERS, WAKE


@dataclass(frozen=True)
class TypedLine:
    """A line that waits for its moment."""

    text: str
    source: Source
    at: float
    move: Move | None = None
    refusal: str = ""
    """Why it is no move."""

    @classmethod
    def of(cls, written: Written, table: Table, at: float) -> "TypedLine":
        text = written.text
        if written.source is not Source.FILE and '"' not in text:
            text = re.sub(r"(?<=\w)'(?=\w)", r"\\'", text)  # Nobody at a party puts O'Brien in quotes.
        try:
            return cls(written.text, written.source, at, parse(table, text))
        except Refused as refusal:
            return cls(written.text, written.source, at, refusal=refusal.reason)

    def act(self, prompt: Prompt) -> Act | None:
        """The line as an answer to this prompt, or as one of its commands."""
        text, words = fold(self.text), []
        with suppress(ValueError):
            words = shlex.split(self.text)
        if prompt.slots:
            if text in ANSWERS["cancel"] or (prompt.optional and text in ANSWERS["nobody"]):
                return Act(CANCEL if text in ANSWERS["cancel"] else ANSWER, (), prompt.id, self.source)
            if values := _values(prompt.slots, [text]) or _values(prompt.slots, words):
                return Act(ANSWER, values, prompt.id, self.source)
        sentence = re.sub(rf"^{WAKE},? |[.?!]$", "", text)
        for offer in () if self.move else prompt.offers:
            if sentence in (offer.command, *map(fold, offer.wordings)):
                return Act(offer.command, (), prompt.id, self.source)
            named = words and fold(words[0]) == offer.command
            if values := (named and _values(offer.slots, words[1:])) or _as_spoken(offer, sentence):
                return Act(offer.command, values, prompt.id, self.source)
        return None


def _as_spoken(offer: Offer, sentence: str) -> tuple[str, ...]:
    """The values in a sentence that is typed as it would be said."""
    for wording in offer.wordings:
        pattern = "(.{1,200}?)".join(map(re.escape, re.split(r"\{\d\}", fold(wording))))
        if match := re.fullmatch(pattern, sentence):
            slots, words = offer.slots, list(match.groups())
            if words and slots[-1].many:
                words[-1:] = re.split(rf",? {ANSWERS['and'][0]} |, ?", words[-1])
                slots += slots[-1:] * len(words)
            if values := _values(slots, words):
                return values
    return ()


def _values(slots: tuple[Slot, ...], words: list[str]) -> tuple[str, ...]:
    values = tuple(filter(None, map(_value, slots, words)))
    return values if len(values) == len(words) else ()


def _value(slot: Slot, word: str) -> str:
    word = fold(word)
    for choice in slot.choices:
        forms = [str(choice.number), fold(choice.value), fold(choice.label)]
        if slot.kind in (Kind.YESNO, Kind.GO):
            forms += [*ANSWERS[choice.value], choice.value[0]]
        elif slot.kind is Kind.NUMBER:
            forms += ANSWERS["numbers"][choice.number : choice.number + 1]
        elif slot.kind is Kind.PLAYER:
            forms += [f"{seat} {choice.number}" for seat in ANSWERS["seat"]]
        if word in forms or (slot.kind is Kind.CARD and find_card(word) == choice.value):
            return choice.value
    return ""
