"""Text in the room's language, which a phone can have in its own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, Self


class Translatable(str):
    """It compares, prints and pickles as the room's words. Whatever is made from it is a plain `str`."""

    _reword: Callable[[str], str]
    _known: dict[str, str]

    def __new__(cls, text: str, reword: Callable[[str], str]) -> Self:
        """`reword` is given a language's id. It must rest on nothing that may change meanwhile."""
        made = super().__new__(cls, text)
        made._reword, made._known = reword, {}
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)

    def in_language(self, language: str) -> str:
        if language not in self._known:
            self._known[language] = self._reword(language)
        return self._known[language]


def translated(text: str, language: str) -> str:
    """Names and numbers are plain, and stay as they are."""
    return text.in_language(language) if isinstance(text, Translatable) else text


def concatenated(separator: str, texts: Iterable[str]) -> str:
    """As `separator.join`, but still translatable."""
    parts = tuple(texts)
    return Translatable(
        separator.join(parts), lambda language: separator.join(translated(part, language) for part in parts)
    )


def plain_data(value: object, language: str) -> Any:
    """Dataclasses, mappings and sequences as JSON has them, with every text in one language."""
    if isinstance(value, str):
        return translated(value, language)
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, list | tuple):
        return [plain_data(each, language) for each in value]
    if isinstance(value, Mapping):
        return {key: plain_data(each, language) for key, each in value.items()}
    if is_dataclass(value):  # Not by `asdict`, whose copies are plain already.
        return {each.name: plain_data(getattr(value, each.name), language) for each in fields(value)}
    return value
