"""An entry of a guest list, and whether it is plainly one guest's name. What is not is never guessed."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voicemod.files.listwords import list_words

Names = tuple[str, ...]

_NOTE = re.compile(r"\s[-–—]|\s[x×] ?\d|\s?\d{3}")
_MOST_WORDS = 5


@dataclass(frozen=True)
class ListRow:
    line: int
    text: str
    names: Names
    """Who is meant, or most likely so."""
    doubt: str = ""
    """What else it may mean, and how to mend the file."""
    declined: bool = False
    aliases: Names = ()
    say: str = ""


Settle = Callable[[ListRow], Sequence[str]]
"""Asks the host who is meant by a doubtful entry."""

NO_NAME = "may not be one guest's name. Write each name alone on a line, or in quotes if it is right."
HEADING = "may be a heading. Put # before it if so, and put it in quotes if it is a guest."
UNSURE = "may not be coming. Take the line out if so, and else leave only the name, or answer yes."


def parted(text: str) -> list[str]:
    """At each word for "and". In capitals it is an initial."""
    words = list_words()
    marked = ("\n" if word == word.lower() and words.is_("and", word) else word for word in text.split(" "))
    return [part.strip() for part in " ".join(marked).split("\n") if part.strip()]


def is_plain(name: str) -> bool:
    # Someone may play as a picture; and the roster has its own words for a damaged name.
    if not any(map(str.isalnum, name)) or re.search("[\0-\x1f\ufffd]", name):
        return True
    words = list_words()
    main = [word for word in name.split() if not words.is_("particles", word)]
    talk = len(main) > 2 and 0 < sum(map(str.islower, main)) < len(main)
    noted = (
        words.is_("nobody", name) or words.has("declined maybe", name) or re.search(r"(^|\s)\d+\.?\s", name)
    )
    return not (talk or noted or len(main) > _MOST_WORDS) and parted(_trimmed(name)) == [name]


def names_in(text: str) -> Names:
    """What to suggest for a name that is not plain."""
    words = list_words()
    parts = re.split(r"\s\d+[.)]\s|\s?[/|]\s?|\s(?=@)", _NOTE.split(text)[0])
    names = [_trimmed(name) for part in parts for name in parted(part)]
    if words.has("declined", text):
        return ()
    if any(words.is_("titles", name) for name in names):
        return (text,)
    return tuple(name for name in names if name and is_plain(name)) or (text,)


def _trimmed(name: str) -> str:
    """Without what stands before and after it, and is no part of any name."""
    name = _NOTE.split(re.sub(r"^(?:[^\w'‘]+|\d+\s)", "", name))[0]
    spelling = (char for char in name if char.isdecimal() or unicodedata.category(char)[0] in "LM")
    signs = set(name) - {*spelling, *" -‐'’‘ʼ`´.,_·・\u200c\u200d"}
    return name[: min(map(name.index, signs), default=None)].strip()
