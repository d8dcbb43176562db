"""Turning written text, in any script, into the plain words that the engines listen for."""

import re
import unicodedata
from functools import cache
from itertools import groupby

from anyascii import anyascii

from voicemod.protocol.guests import Guest
from voicemod.words.language import Language

Words = tuple[str, ...]


def words_of(text: str, language: Language) -> Words:
    """All that an engine is given: lower-case words of Latin letters, the language's own, and apostrophes."""
    runs = groupby(unicodedata.normalize("NFC", text), lambda char: is_own_letter(char, language))
    letters = "".join("".join(run) if own else _in_latin("".join(run)) for own, run in runs)
    spelt = re.sub(r"\d+", lambda digits: f" {_spell(digits[0], language)} ", letters.lower())
    return tuple(re.findall(r"[a-z\x80-\U0010ffff]+(?:'[a-z\x80-\U0010ffff]+)*", spelt))


def is_own_letter(char: str, language: Language) -> bool:
    return language.folder.is_native(char) and unicodedata.category(char)[0] in "LM"


def unaccented(letters: str) -> str:
    """Whisper is careless of accents, so spellings are compared without them."""
    return (
        letters if letters.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", letters))
    )


def names_of(guest: Guest, language: Language) -> tuple[Words, ...]:
    """Every way of naming a guest but the seat."""
    forms = (guest.name, guest.say.replace("-", ""), *guest.aliases)
    return tuple(dict.fromkeys(words for form in forms if (words := words_of(form, language))))


@cache
def digits_of(language: Language) -> dict[Words, str]:
    return {
        words_of(words, language): str(number) for number, words in enumerate(language.answers["numbers"])
    }


def _in_latin(text: str) -> str:
    # anyascii would spell an emoji by its name, which nobody says.
    letters = "".join(" " if unicodedata.category(char)[0] == "S" else char for char in text)
    latin = anyascii(letters)
    if any(unicodedata.east_asian_width(char) == "W" for char in letters):
        latin = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", latin)  # each character is a word, and gets a capital
    return latin


def _spell(digits: str, language: Language) -> str:
    numbers = language.answers["numbers"]
    if len(digits) <= 2 and int(digits) < len(numbers):
        return numbers[int(digits)]
    return " ".join(numbers[int(digit)] for digit in digits)
