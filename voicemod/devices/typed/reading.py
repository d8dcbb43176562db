"""Lines of text, read as commands or answers."""

import shlex
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from voicemod.base.text import fold
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Asked, Source, Unsure, Written
from voicemod.protocol.prompts import Kind, Offer, Prompt, Slot
from voicemod.protocol.views import SeatView
from voicemod.words.language import SHAPES, Language
from voicemod.words.understanding import understand

PIPED_FIT, TYPED_FIT = 0.999, 0.7
"""A line that begins like a move and fits less well is a move with a slip in it, and is refused as one.
Nothing that is piped in is read back, so there it may have no spare word."""


def read_line(
    line: Written, guests: tuple[Guest, ...], prompt: Prompt, language: Language
) -> Act | Asked | None:
    """The line as an answer to this prompt, as one of its commands, or as a question."""
    text, words, answers = fold(line.text), [], language.answers
    with suppress(ValueError):
        words = shlex.split(line.text)
    if prompt.slots:
        if text in answers["cancel"] or (prompt.optional and text in answers["nobody"]):
            return Act(CANCEL if text in answers["cancel"] else ANSWER, (), prompt.id, line.source)
        if values := _values(prompt.slots, [text], language) or _values(prompt.slots, words, language):
            return Act(ANSWER, values, prompt.id, line.source)
    offer = prompt.offer(fold(words[0])) if words else None
    values = _values(offer.slots, words[1:], language) if offer else ()
    as_a_move = (
        Act(offer.command, values, prompt.id, line.source)
        if offer and len(words) == len(values) + 1
        else None
    )
    if offer and as_a_move and not (len(values) == 1 and offer.distinct and offer.slots[0].unnamed):
        return as_a_move  # But "nominate Ben" is about Ben, as it is when spoken.
    least_fit = PIPED_FIT if line.source is Source.FILE else TYPED_FIT
    return _as_spoken(line, guests, prompt, language, least_fit if offer else 0)


def read_on_a_phone(text: str, view: SeatView, guests: tuple[Guest, ...], language: Language) -> Act | Asked:
    """There "I" is known, and whatever asks anything is for that phone alone."""
    # A yes to "Do you mean ...?" must not confirm a read-back.
    private = view.answer and view.answer.unsure and is_yes_or_no(text, language)
    act = None if private else read_line(Written(text, Source.PHONE), guests, view.prompt, language)
    if (
        not isinstance(act, Act)
        or {"asks", "harmless"} & {*SHAPES.get(act.command, ())}
        or act.command == "look"
    ):
        return Asked(text, Source.PHONE, view.seat, language.id)
    return _from_the_phone(act, view, guests[view.seat - 1].name)


def _from_the_phone(act: Act, view: SeatView, name: str) -> Act:
    """A phone gives one command at a time, so that nobody seconds in another's name."""
    offer = view.prompt.offer(act.command)
    own = offer and offer.own and not any(act.args[:1])
    return replace(act, args=(name, *act.args[1:]) if own else act.args, sender=view.seat, then=None)


def is_yes_or_no(text: str, language: Language) -> bool:
    """A file's are the same in every language."""
    return fold(text) in (*language.answers["yes"], *language.answers["no"], "yes", "no", "y", "n", "1", "0")


def _as_spoken(
    line: Written, guests: tuple[Guest, ...], prompt: Prompt, language: Language, least_fit: float
) -> Act | Asked | None:
    # A secret answer is never read back, so it is taken in its plain forms alone.
    asked = replace(prompt, slots=()) if prompt.secret else prompt
    meant = understand(line.text, guests, asked, language, source=line.source)
    act = meant.heard.act if isinstance(meant.heard, Unsure) else meant.heard
    if not isinstance(act, Act) or meant.fit < least_fit:
        return meant.asked
    if isinstance(meant.heard, Unsure) and act.command == ANSWER:
        return None
    return _with_blanks(act, prompt)


def _with_blanks(act: Act, prompt: Prompt) -> Act:
    """With no arguments it would pass for a key, and the moderator would ask who "I" is."""
    offer: Offer | None = prompt.offer(act.command)
    return replace(act, args=("",)) if offer and offer.slots and not act.args else act


def _values(slots: tuple[Slot, ...], words: list[str], language: Language) -> tuple[str, ...]:
    found = (_value(slot, word, language.answers) for slot, word in zip(slots, words, strict=False))
    values = tuple(filter(None, found))
    return values if len(values) == len(words) else ()


def _value(slot: Slot, word: str, answers: Mapping[str, tuple[str, ...]]) -> str:
    word = fold(word)
    for choice in slot.choices:
        forms = [str(choice.number), fold(choice.value), fold(choice.label)]
        if slot.kind in (Kind.YESNO, Kind.GO):
            forms += [*answers[choice.value], choice.value[0]]
        elif slot.kind is Kind.NUMBER:
            forms += answers["numbers"][choice.number : choice.number + 1]
        elif slot.kind is Kind.PLAYER:
            forms += [f"{seat} {choice.number}" for seat in answers["seat"]]
        if word in forms or (slot.kind is Kind.CARD and BUILT_IN.find(word) == choice.value):
            return choice.value
    return ""
