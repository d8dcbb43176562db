"""Turning written text, in any script, into the plain words that the engines listen for."""

import re
import unicodedata

from anyascii import anyascii

from voicemod.protocol.guests import Guest
from voicemod.words.commands import ANSWERS

Words = tuple[str, ...]


def words_of(text: str) -> Words:
    """Lower-case words of Latin letters and apostrophes: all that an engine is ever given."""
    # anyascii would spell an emoji by its name, which nobody says.
    letters = "".join(" " if unicodedata.category(char)[0] == "S" else char for char in text)
    latin = anyascii(letters)
    if any(unicodedata.east_asian_width(char) == "W" for char in letters):
        latin = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", latin)  # each character is a word, and gets a capital
    spelt = re.sub(r"\d+", lambda digits: f" {_spell(digits[0])} ", latin.lower())
    return tuple(re.findall(r"[a-z]+(?:'[a-z]+)*", spelt))


def names_of(guest: Guest) -> tuple[Words, ...]:
    """Every way of naming a guest but the seat."""
    forms = (guest.name, guest.say.replace("-", ""), *guest.aliases)
    return tuple(dict.fromkeys(words for form in forms if (words := words_of(form))))


def _spell(digits: str) -> str:
    numbers = ANSWERS["numbers"]
    if len(digits) <= 2 and int(digits) < len(numbers):
        return numbers[int(digits)]
    return " ".join(numbers[int(digit)] for digit in digits)
