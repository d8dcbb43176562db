"""How a language's words change with numbers, with genders, and with the word that comes next."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from voicemod.base.errors import VoicemodError

if TYPE_CHECKING:
    from babel import Locale

OTHER = "other"
"""The form for whatever has none of its own."""
PLURALS = ("zero", "one", "two", "few", "many")
GENDERS = ("masculine", "feminine", "neuter", "common")
_LAST_WORD = re.compile(r"(\w+) $")


def is_form(key: str) -> bool:
    return key in (OTHER, *PLURALS, *GENDERS) or key.isdecimal()


class Inflection:
    def __init__(self, about: Mapping[str, Any]) -> None:
        """`about` is a `language.yaml`."""
        self._locale_name: str = about["locale"]
        self.comma: str = about["comma"]
        self._genders: Mapping[str, Mapping[str, list[str]]] = about["genders"]
        self._contractions: Mapping[str, str] = about["contractions"]
        self._before: Mapping[str, Mapping[str, list[str]]] = about["before"]

    @cached_property
    def locale(self) -> "Locale":
        # Imported late: it takes 12 MB, and English gets by on exact numbers.
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse(self._locale_name.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            raise VoicemodError(f"{self._locale_name!r} is no locale, such as es or pt-BR.") from None

    def form(self, forms: Collection[str], number: int | None = None, gender: str = "") -> str:
        """The one of `forms` for this very number, or else for this gender, or else for such a number."""
        if exact := next((form for form in (str(number), gender) if form in forms), ""):
            return exact
        if number is None or not any(form in PLURALS for form in forms):
            return OTHER
        return plural if (plural := self.locale.plural_form(number)) in forms else OTHER

    def gender_of(self, name: str) -> str:
        """A guess from its first word's ending, or else the language's first gender."""
        word = name.casefold().split()[0]
        fitting = (
            each for each, entry in self._genders.items() if word.endswith((*entry.get("endings", ()),))
        )
        return next(fitting, next(iter(self._genders), ""))

    def articles(self, gender: str) -> tuple[str, ...]:
        return tuple(self._genders.get(gender, {}).get("articles", ()))

    def contracted(self, before: str, text: str) -> tuple[str, str]:
        """Both as they are side by side: "de " and "el Cazador" become "" and "del Cazador"."""
        first, space, rest = text.partition(" ")
        last = _LAST_WORD.search(before) if self._contractions else None
        if not last or not (word := self._contractions.get(f"{last[1].lower()} {first}")):
            return before, text
        return before[: last.start()], _cased_as(last[1], word) + space + rest

    def before(self, words: str, text: str) -> str:
        """`words` as they are in front of `text`: "y " becomes "e " before Inés."""
        last = _LAST_WORD.search(words) if self._before else None
        if not last:
            return words
        forms = self._before.get(last[1].lower(), {}).items()
        fitting = [(len(start), form) for form, starts in forms for start in starts if _begins(text, start)]
        return f"{words[: last.start()]}{_cased_as(last[1], max(fitting)[1])} " if fitting else words


def _begins(text: str, start: str) -> bool:
    return text.casefold().startswith(start)


def _cased_as(model: str, word: str) -> str:
    return capitalised(word) if model[0].isupper() else word


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]
