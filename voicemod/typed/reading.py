"""Lines of text, read as commands or answers."""

import re
import shlex
from contextlib import suppress

from voicemod.base.text import fold
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Written
from voicemod.protocol.prompts import Kind, Offer, Prompt, Slot
from voicemod.words.commands import ANSWERS, WAKE


def read_line(line: Written, prompt: Prompt) -> Act | None:
    """The line as an answer to this prompt, or as one of its commands."""
    text, words = fold(line.text), []
    with suppress(ValueError):
        words = shlex.split(line.text)
    if prompt.slots:
        if text in ANSWERS["cancel"] or (prompt.optional and text in ANSWERS["nobody"]):
            return Act(CANCEL if text in ANSWERS["cancel"] else ANSWER, (), prompt.id, line.source)
        if values := _values(prompt.slots, [text]) or _values(prompt.slots, words):
            return Act(ANSWER, values, prompt.id, line.source)
    sentence = re.sub(rf"^{WAKE},? |[.?!]$", "", text)
    for offer in prompt.offers:
        if sentence in (offer.command, *map(fold, offer.wordings)):
            return Act(offer.command, (), prompt.id, line.source)
        named = words and fold(words[0]) == offer.command
        if values := (named and _values(offer.slots, words[1:])) or _as_spoken(offer, sentence):
            return Act(offer.command, values, prompt.id, line.source)
    return None


def is_yes_or_no(text: str) -> bool:
    return fold(text) in (*ANSWERS["yes"], *ANSWERS["no"], "y", "n", "1", "0")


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
        if word in forms or (slot.kind is Kind.CARD and BUILT_IN.find(word) == choice.value):
            return choice.value
    return ""
