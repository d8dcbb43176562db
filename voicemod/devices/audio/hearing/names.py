"""Names by their sound: which will be misheard, and whose name a misspelt word is."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from voicemod.devices.audio.hearing.grammar import Grammar
from voicemod.devices.audio.hearing.lexicon import (
    Phones,
    distance,
    is_vowel,
    pronunciations,
    quick_pronunciation,
)
from voicemod.devices.audio.hearing.spelling import Words, names_of, words_of
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Act, Heard
from voicemod.words.language import Language

ALIKE = 0.2
"""The share of their phones in which two names may differ and still be confused."""
MOST_READINGS = 8


@dataclass(frozen=True)
class NameWarning:
    name: str
    """The guest who needs an alias."""
    text: str

    def __str__(self) -> str:
        return self.text


def name_warnings(guests: Sequence[Guest], language: Language) -> list[NameWarning]:
    """One warning for each guest who has neither a name nor an alias that is safe to say."""
    warnings = []
    for seat, guest in enumerate(guests, 1):
        clashes = [next(_clashes(form, seat, guests, language), None) for form in names_of(guest, language)]
        if all(clashes):
            fault = f"sounds like {clashes[0]}" if clashes else "cannot be listened for"
            cure = f'Give {guest.name} an alias, or say "{language.answers["seat"][0]} {seat}".'
            warnings.append(NameWarning(guest.name, f"{guest.name} {fault}. {cure}"))
    return warnings


def _clashes(form: Words, seat: int, guests: Sequence[Guest], language: Language) -> Iterator[str]:
    for other, guest in enumerate(guests, 1):
        if other != seat and any(_alike(form, name, language) for name in names_of(guest, language)):
            yield guest.name
        if other != seat and _alike(form, words_of(str(other), language), language):
            yield f"seat {other}"
    wordings = (
        wording
        for command in language.commands.values()
        for wording in command.wordings
        if "{" not in wording
    )
    answers = (
        wording for answer in ("yes", "no", "nobody", "cancel") for wording in language.answers[answer]
    )
    yield from (
        f'"{text}"'
        for text in (language.wake, *answers, *wordings)
        if _alike(form, words_of(text, language), language)
    )


def confusable(one: Heard, other: Heard, grammar: Grammar) -> bool:
    """Whether the two differ only in a word that sounds much alike: thirteen and thirty, Ben and Gwen."""
    if not (isinstance(one, Act) and isinstance(other, Act)):
        return False
    if one.command != other.command or len(one.args) != len(other.args):
        return False
    pairs = [pair for pair in zip(one.args, other.args, strict=True) if pair[0] != pair[1]]
    if len(pairs) != 1:
        return False
    arcs = [arc for node in grammar.nodes for arc in node.arcs]
    forms = ({arc.words for arc in arcs if arc.fill and arc.fill.value == value} for value in pairs[0])
    return any(_alike(first, second, grammar.language) for first, second in product(*forms))


@lru_cache(maxsize=4096)
def by_sound(words: str, guests: tuple[Guest, ...], language: Language) -> Mapping[str, float]:
    """How much these words sound like each guest's name, up to 1."""
    said = sum((quick_pronunciation(word, language) for word in words_of(words, language)), ())
    likeness: dict[str, float] = {}
    for name, phones in _sounds(guests, language):
        if abs(len(phones) - len(said)) <= 1 + len(phones) // 4:
            like = 1 - distance(said, phones) / max(len(said), len(phones))
            likeness[name] = max(like, likeness.get(name, 0))
    return likeness


@lru_cache(maxsize=8)
def _sounds(guests: tuple[Guest, ...], language: Language) -> list[tuple[str, Phones]]:
    return [
        (guest.name, each)
        for guest in guests
        for form in names_of(guest, language)
        for each in _readings(form, language)
        if each
    ]


@lru_cache(maxsize=4096)
def _alike(one: Words, other: Words, language: Language) -> bool:
    return any(
        distance(first, second) <= ALIKE * max(len(first), len(second)) or _rhyme(first, second)
        for first, second in product(_readings(one, language), _readings(other, language))
        if abs(len(first) - len(second)) <= 2
    )


def _rhyme(one: Phones, other: Phones) -> bool:
    """Ben and Gwen: noise covers the consonants that begin a word sooner than anything else in it."""
    return one[_first_vowel(one) :] == other[_first_vowel(other) :]


def _first_vowel(phones: Phones) -> int:
    return next((place for place, phone in enumerate(phones) if is_vowel(phone)), 0)


def _readings(words: Words, language: Language) -> list[Phones]:
    return [
        sum(parts, ())
        for parts in islice(product(*(pronunciations(word, language) for word in words)), MOST_READINGS)
    ]
