"""One mapping of a card's entry, read key by key."""

import re
import unicodedata
from collections.abc import Collection
from enum import StrEnum
from typing import Any, TypeVar

from voicemod.base.source import SourceFile, is_blank, quote
from voicemod.base.textfile import FileError
from voicemod.base.yamltext import Node, Pairs, Text, as_plain

E = TypeVar("E", bound=StrEnum)

_UNSAFE = re.compile("[\ufffe\uffff\u202a-\u202e\u2066-\u2069]")
"""With these a text could turn the rest of its line round."""


def checked_text(source: SourceFile, node: Node, what: str, longest: int) -> str:
    """On one line, and fit to be shown and spoken."""
    node = source.text(node, what)
    text = " ".join(node.text.split())
    if not text or is_blank(node):
        raise source.error(node.line, f"{what} is empty. Text that starts with # must be in quotes.")
    if node.cut:
        source.warn_once(
            node.line, "the text ends at the #, which starts a comment. To keep the rest, use quotes."
        )
    if len(text) > longest:
        raise source.error(node.line, f"{what} is longer than the limit of {longest} characters.")
    if _UNSAFE.search(text) or any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
        raise source.error(node.line, f"{what} has a control character in it. Type it again.")
    # YAML knows only straight quotes, and a word processor curls them.
    return re.sub(r"^“([^“”]+)”$", r"\1", text)


class Block:
    def __init__(
        self, source: SourceFile, node: Node, keys: Collection[str], what: str, example: str
    ) -> None:
        self.source, self.line = source, node.line
        pairs = source.pairs(node, what, example)
        self._given = source.keyed(pairs, keys, f"a key of {what}")
        for key, value in self._given.values():
            if is_blank(value):
                cure = "Give it one, or indent what belongs to it."
                raise source.error(key.line, f"{quote(key.text)} has no value. {cure}")

    @classmethod
    def or_value(
        cls, source: SourceFile, node: Node, keys: Collection[str], what: str, example: str
    ) -> "Block":
        """A bare value stands for that of the key in `example`, as `guard` does for `does: guard`."""
        if isinstance(node, Text):
            node = Pairs(node.line, ((Text(node.line, example.partition(":")[0]), node),))
        return cls(source, node, keys, what, example)

    def __contains__(self, key: str) -> bool:
        return key in self._given

    def __getitem__(self, key: str) -> Node:
        return self._given[key][1]

    @property
    def given(self) -> list[str]:
        return list(self._given)

    def plain(self) -> dict[str, Any]:
        return {key: as_plain(value, self.source.name) for key, (_, value) in self._given.items()}

    def error(self, key: str, cause: str) -> FileError:
        """At that key's line, or at the block's first if it lacks the key."""
        return self.source.error(self._given[key][0].line if key in self else self.line, cause)

    def text(self, key: str, default: str = "", longest: int = 40) -> str:
        return checked_text(self.source, self[key], key, longest) if key in self else default

    def texts(self, key: str) -> tuple[str, ...]:
        """A list, or one text."""
        if key not in self or isinstance(self[key], Text):
            return (self.text(key, longest=500),) if key in self else ()
        return tuple(node.text for node in self.source.texts(self[key], key))

    def flag(self, key: str, default: bool = False) -> bool:
        return self.source.flag(self[key], key) if key in self else default

    def count(self, key: str, default: int, most: int, least: int = 1) -> int:
        if key not in self:
            return default
        text = self.text(key)
        if not (text.isdecimal() and least <= int(text) <= most):
            raise self.error(
                key, f"{key} cannot be {quote(text)}. It is a whole number from {least} to {most}."
            )
        return int(text)

    def word(self, key: str, words: Collection[str]) -> str:
        if key not in self:
            raise self.error(key, f'"{key}" is missing here. It is one of: {", ".join(words)}.')
        return self.source.choice(self[key], words, key)

    def choice(self, key: str, kind: type[E], default: E | None = None) -> E:
        """With no default, the key must be there."""
        return default if default and key not in self else kind(self.word(key, tuple(kind)))
