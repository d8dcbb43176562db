"""People are called by their first names, where that is enough."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from voicemod.base.text import fold
from voicemod.base.textfile import FileError
from voicemod.files.doubts import HONORIFIC
from voicemod.files.roster import Roster

_NO_FIRST_NAME = re.compile(f"{HONORIFIC}|the|big|little|old|young|my|van|von|de|la|le|el|st")


def first_name(name: str) -> str:
    """The first of several words, after any title; or "" if that could not be said as a name."""
    words = name.split()
    if len(words) > 2 and re.fullmatch(HONORIFIC, fold(words[0]).rstrip(".")):
        del words[0]
    first = words[0] if len(words) > 1 else ""
    sayable = len(first) > 1 and first[0].isalpha() and first[-1] not in ".,:" and fold(first)[-2:] != "'s"
    return first if sayable and not _NO_FIRST_NAME.fullmatch(fold(first)) else ""


def add_first_names(roster: Roster, indexes: Iterable[int]) -> None:
    """As aliases of these guests, if no other guest has the same word in their name."""
    holders = Counter(word for guest in roster.guests for word in set(fold(guest.name).split()))
    doubted = {index for doubt in roster.doubts for index in doubt.indexes if doubt.likelier == ()}
    for index in set(indexes) - doubted:
        first = first_name(roster.guests[index].name)
        if first and holders[fold(first)] == 1:
            # It may be someone's alias already, or one too many. Nobody asked for it, so that is no fault.
            with suppress(FileError):
                roster.add_alias(index, first, 0)
