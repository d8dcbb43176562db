"""A file that a person wrote: reads its values forgivingly, and says where and why when it cannot."""

import difflib
import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from voicemod.base.textfile import FileError, located
from voicemod.base.yamltext import Items, Node, Pairs, Text

MAX_ENTRIES = 500
"""In a list of names or cards."""

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SHOWN = 40


def keyword(text: str) -> str:
    """A key or a fixed word, whatever its letter case, its curly quotes and the joins of its parts."""
    return "_".join(re.findall(r"[^\s_“”-]+", unicodedata.normalize("NFKC", text).casefold()))


def quote(text: str) -> str:
    """A user's text, short and safe to print on a terminal."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:_SHOWN])
    return f'"{shown}..."' if len(text) > _SHOWN else f'"{shown}"'


def suggest(text: str, known: Iterable[str], otherwise: str) -> str:
    spellings = {keyword(word): word for word in known}
    close = difflib.get_close_matches(keyword(text[:_SHOWN]), spellings, n=1)
    return f"Did you mean {quote(spellings[close[0]])}?" if close else otherwise


def is_blank(node: Node) -> bool:
    if not isinstance(node, Text):
        return False
    return not node.text.strip() or (not node.quoted and node.text.casefold() in ("~", "null"))


@dataclass
class SourceFile:
    name: str
    warnings: list[str] = field(default_factory=list)

    def error(self, line: int | None, cause: str) -> FileError:
        return FileError(self.name, line, cause)

    def warn(self, line: int | None, cause: str) -> None:
        self.warnings.append(located(self.name, line, cause))

    def warn_once(self, line: int, cause: str) -> None:
        """For a value that is read more than once."""
        if located(self.name, line, cause) not in self.warnings:
            self.warn(line, cause)

    def pairs(self, node: Node, what: str, example: str) -> Sequence[tuple[Text, Node]]:
        """A mapping's entries. A dash before each does no harm."""
        if is_blank(node):
            return ()
        entries: list[tuple[Text, Node]] = []
        for part in node.items if isinstance(node, Items) else (node,):
            if not isinstance(part, Pairs):
                cause = f'{what} must be lines such as "{example}", with a space after the colon.'
                raise self.error(part.line, cause)
            entries += part.pairs
        return entries

    def keyed(
        self, pairs: Iterable[tuple[Text, Node]], known: Collection[str], what: str
    ) -> dict[str, tuple[Text, Node]]:
        """Entries by their keys, which must be known and come once."""
        found: dict[str, tuple[Text, Node]] = {}
        for key, value in pairs:
            word = keyword(key.text)
            if word not in known:
                if keyword(key.text.partition(":")[0]) in known:
                    raise self.error(key.line, f"{quote(key.text)} needs a space after the colon.")
                cure = suggest(key.text, known, f"Use one of: {', '.join(known)}.")
                raise self.error(key.line, f"{quote(key.text)} is not {what}. {cure}")
            if word in found:
                cause = f"{quote(key.text)} is repeated from line {found[word][0].line}. Keep one."
                raise self.error(key.line, cause)
            found[word] = key, value
        return found

    def text(self, node: Node, what: str) -> Text:
        if not isinstance(node, Text):
            cause = f"{what} must be one piece of text. Put it in quotes if it has a colon or brackets."
            raise self.error(node.line, cause)
        return node

    def texts(self, node: Node, what: str) -> list[Text]:
        """A list of texts. Commas will do in place of brackets."""
        if is_blank(node):
            return []
        if isinstance(node, Pairs):
            raise self.error(node.line, f"{what} must be a list, such as [one, two].")
        if (len(node.items) if isinstance(node, Items) else node.text.count(",") + 1) > MAX_ENTRIES:
            raise self.error(node.line, f"{what} has more entries than the limit of {MAX_ENTRIES}.")
        if isinstance(node, Items):
            return [self.text(item, f"each entry of {what}") for item in node.items]
        if node.wrapped:
            raise self.error(node.line, f'each line of {what} must start with "- ".')
        return [node] if node.quoted else [Text(node.line, part) for part in node.text.split(",")]

    def choice(self, node: Node, known: Collection[str], what: str) -> str:
        text = self.text(node, what).text
        if keyword(text) not in known:
            cure = suggest(text, known, "")
            cause = f"{what} cannot be {quote(text)}. It is one of: {', '.join(known)}. {cure}"
            raise self.error(node.line, cause.strip())
        return keyword(text)

    def flag(self, node: Node, what: str) -> bool:
        word = keyword(self.text(node, what).text)
        return _FLAGS[word if word in _FLAGS else self.choice(node, ("true", "false"), what)]

    def number(self, node: Node, least: float, most: float, what: str) -> float:
        text = self.text(node, what).text
        try:
            # A decimal comma is taken, but not before three digits, where it may mark thousands.
            number = float(re.sub(r",(?=\d{1,2}$)", ".", text.strip()))
        except ValueError:
            number = math.nan
        if not least <= number <= most:
            cause = f"{what} cannot be {quote(text)}. It is a number from {least:g} to {most:g}."
            raise self.error(node.line, cause)
        return number
