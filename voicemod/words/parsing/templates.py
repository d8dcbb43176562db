"""Templates in hassil's notation: `(this|that)`, `[optional]`, `<rule>` and `{blank}`, of whole words."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from voicemod.base.errors import VoicemodError

_PIECE = re.compile(r"<\w+>|\{\w+\}|[^\s()\[\]|<>{}]+|\S")
_CLOSER = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Blank:
    name: str


@dataclass(frozen=True, eq=False)
class Either:
    options: tuple["Template", ...]


Template = tuple[str | Blank | Either, ...]


def lines_of(text: str | list[str]) -> list[str]:
    """Templates are written as a list, or as a block with one on each line."""
    return [line for line in (text.splitlines() if isinstance(text, str) else text) if line.strip()]


def literal(text: str) -> str:
    """A host's text as a template of just its words, and of its numbered blanks."""
    return re.sub(r"(\{\d+\})|[()\[\]{}<>|]", lambda found: found[1] or " ", text)


class TemplateParser:
    def __init__(
        self,
        rules: Mapping[str, str | list[str]],
        split: Callable[[str], tuple[str, ...]] = lambda word: (word,),
    ) -> None:
        """`split` turns a word as it is written into the words that are matched."""
        self._rules, self._split = rules, split
        self._parsed: dict[str, Either | None] = {}

    def parse(self, text: str | list[str]) -> Either:
        return Either(
            tuple(
                option for line in lines_of(text) for option in self._group(iter(_PIECE.findall(line)), line)
            )
        )

    def sentences(self, text: str | list[str]) -> tuple[str, ...]:
        """All that the templates can say, in the order in which they are written."""
        return tuple(dict.fromkeys(" ".join(words) for words in _expand(self.parse(text))))

    def _group(self, pieces: Iterator[str], line: str, closer: str = "") -> tuple[Template, ...]:
        options: list[list[str | Blank | Either]] = [[]]
        while (piece := next(pieces, "")) != closer:
            if piece in ("", ")", "]", "<", ">", "{", "}"):
                raise VoicemodError(f'The brackets of the wording "{line}" do not match.')
            if piece == "|":
                options.append([])
            elif piece in _CLOSER:
                options[-1].append(Either(self._group(pieces, line, _CLOSER[piece]) + ((),) * (piece == "[")))
            elif piece[0] == "<":
                options[-1].append(self._rule(piece[1:-1], line))
            else:
                options[-1] += [Blank(piece[1:-1])] if piece[0] == "{" else self._split(piece)
        return tuple(map(tuple, options))

    def _rule(self, name: str, line: str) -> Either:
        if name not in self._parsed and name in self._rules:
            self._parsed[name] = None
            self._parsed[name] = self.parse(self._rules[name])
        if (rule := self._parsed.get(name)) is None:
            raise VoicemodError(f'The wording "{line}" uses <{name}>, which is not defined or uses itself.')
        return rule


def _expand(part: str | Blank | Either) -> Iterator[tuple[str, ...]]:
    if isinstance(part, Either):
        for option in part.options:
            yield from (sum(choice, ()) for choice in product(*map(_expand, option)))
    else:
        yield (f"{{{part.name}}}" if isinstance(part, Blank) else part,)
