"""Cutting text of any script into words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

BREAK, ASKED = ",", "?"
"""Any punctuation between clauses, and before it the mark of a question. Templates may name both."""
SHORTEST_STEM = 3
_RUN = re.compile(r"d+|l+(?:'l+)*|w|[,?]+")
_QUESTION_MARKS, _APOSTROPHES, _JOINERS = "?؟", "'’ʼ", '-‐‑_/"&*#@'

Words = tuple[str, ...]


@dataclass(frozen=True)
class Token:
    word: str
    written: str = ""
    """Before a contraction was undone; empty for punctuation, and for the words that the undoing added."""
    capital: bool = False
    span: tuple[int, int] = field(default=(0, 0), compare=False)
    """Where it stands in the text, once that is `normalised`."""


def normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


@lru_cache(maxsize=1024)
def _class_of(char: str) -> str:
    category = unicodedata.category(char)
    if char in _APOSTROPHES:
        return "'"
    if char.isdecimal():
        return "d"
    if category[0] in "LM":
        # Chinese and Japanese put no space between words, so each character is matched by itself.
        return "w" if unicodedata.east_asian_width(char) == "W" else "l"
    if char in _QUESTION_MARKS:
        return ASKED
    return BREAK if category in ("Po", "Pd", "Ps", "Pe") and char not in _JOINERS else " "


class Tokenizer:
    def __init__(self, spelling: Mapping[str, Any]) -> None:
        alike = spelling.get("alike", {}).items()
        self._letters = {ord(other): letter for letter, others in alike for other in others.split()}
        self._distinct = set(spelling.get("distinct", "").split())
        self._same: dict[str, Words] = {
            self._plain(variant): tuple(map(self._plain, words.split()))
            for words, variants in spelling.get("same", {}).items()
            for variant in variants.split()
        }
        self._clitics: Mapping[str, str] = spelling.get("clitics", {})
        self._suffixes = [tuple(rule.partition(">")[::2]) for rule in spelling.get("suffixes", "").split()]
        self._bases: dict[str, str] = {
            self._plain(form): self._plain(base)
            for base, forms in spelling.get("forms", {}).items()
            for form in forms.split()
        }

    def _plain(self, word: str) -> str:
        """Without the accents that typists and engines leave out."""
        return word if word in self._distinct else word.translate(self._letters)

    def tokens(self, text: str) -> Iterator[Token]:
        text = normalised(text)
        for run in _RUN.finditer("".join(map(_class_of, text))):
            if run[0][0] in (BREAK, ASKED):
                if ASKED in run[0]:
                    yield Token(ASKED, span=run.span())
                yield Token(BREAK, span=run.span())
                continue
            written = re.sub(f"[{_APOSTROPHES}]", "'", text[run.start() : run.end()])
            word, added = self._plain(written.casefold()), ""
            if word not in self._same:
                clitic = next((ending for ending in self._clitics if word.endswith(ending)), "")
                word, added = word.removesuffix(clitic) or word, self._clitics.get(clitic, "")
            first, *others = self._same.get(word, (word,))
            yield Token(first, word, written[0].isupper(), run.span())
            yield from (Token(other, span=run.span()) for other in (*others, *added.split()))

    def words(self, text: str) -> Words:
        """Of a name or a template's word. A template's own punctuation stands alone."""
        if text in (BREAK, ASKED):
            return (text,)
        return tuple(token.word for token in self.tokens(text) if token.word not in (BREAK, ASKED))

    def stems(self, word: str) -> Words:
        """The words of which this may be a form. A template that names one of them takes it too."""
        if word in self._bases:
            return (self._bases[word],)
        return tuple(
            word.removesuffix(suffix) + ending
            for suffix, ending in self._suffixes
            if word.endswith(suffix) and len(word) - len(suffix) >= SHORTEST_STEM
        )
