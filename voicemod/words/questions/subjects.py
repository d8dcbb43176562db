"""What can be asked, as a language's files have it; and a question, once its subject is known."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from voicemod.base.languages import DEFAULT
from voicemod.protocol.guests import Seat
from voicemod.words.language import Language, load_language
from voicemod.words.parsing.templates import lines_of

SHARED = "questions.yaml"
FILES = ("questions-record.yaml", "questions-room.yaml", "questions-rules.yaml", "questions-cards.yaml")
UNRELATED = "unrelated"
EXPLAIN = "explain"
QUOTE = "@"
"""Begins a line of an answer that names a line of the script."""


class Period(StrEnum):
    """The days or nights that a question is about."""

    ANY = ""
    TODAY = "today"
    YESTERDAY = "yesterday"
    TWO_AGO = "two_ago"
    LATEST = "latest"
    NUMBERED = "numbered"
    EVERY = "every"


@dataclass(frozen=True)
class Inquiry:
    subject: str
    sure: bool = True
    """If not, the table is asked whether this was meant."""
    players: tuple[Seat, ...] = ()
    cards: tuple[str, ...] = ()
    """In the order in which they were named, like the players."""
    period: Period = Period.ANY
    round: int = 0
    """The day or night of a numbered period."""
    sound: str = ""
    """How a name is to be pronounced."""
    first_person: bool = False
    denies: bool = False
    taken_back: bool = False
    """Second thoughts follow it, as in "can I see my card? Oh wait, I remember"."""
    also: str = ""
    """A second subject that fits as well, and is answered too."""

    @property
    def tunes(self) -> bool:
        return self.subject.startswith(
            ("wish.slower", "wish.faster", "wish.louder", "wish.quieter", "wish.music")
        )


@dataclass(frozen=True)
class Subject:
    id: str
    examples: tuple[str, ...]
    """The moderator asks by the first whether this was meant."""
    answer: Mapping[str, str]
    """Its lines, each by the conditions under which it is said. With none, it is a command."""
    label: str = ""
    """Its name in the menus, if it is in one."""

    @property
    def trait(self) -> str:
        """That which a card must have for this to be about it, as `hunter` in `explain.hunter.shoots`."""
        group, *rest = self.id.split(".")
        return rest[0] if group == EXPLAIN and len(rest) == 2 else ""

    @property
    def needs_a_card(self) -> bool:
        return not self.trait and "{card}" in "".join(self.examples[:1])

    @property
    def acts(self) -> bool:
        """It does something, where the others only tell."""
        return self.id.startswith("wish.") or not self.answer


def examples_of(entry: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(text.strip() for line in lines_of(entry.get("examples", "")) for text in line.split("|"))


def _lines(entry: Mapping[str, Any]) -> dict[str, str]:
    answer = entry.get("answer", {})
    return {"always": answer} if isinstance(answer, str) else answer


@cache
def subjects(language: Language) -> dict[str, Subject]:
    """English gives the subjects and their conditions. A line that the language lacks is empty."""
    found = {}
    for file in FILES:
        for name, english in load_language(DEFAULT).words(file).items():
            own = language.words(file).get(name, {})
            lines = {
                condition: text if text.startswith(QUOTE) else _lines(own).get(condition, "")
                for condition, text in _lines(english).items()
            }
            found[name] = Subject(name, examples_of(own), lines, own.get("label", ""))
    return found | {UNRELATED: Subject(UNRELATED, examples_of(language.words(SHARED).get(UNRELATED, {})), {})}
