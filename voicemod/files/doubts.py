"""What in a guest list may not be one guest's name. It is seated as written, and the host is told."""

import re
import unicodedata

from voicemod.base.source import quote
from voicemod.files.roster import Doubt, Roster

AND = re.compile(r"(?:^|\s)(?:and|&)\s")
HONORIFIC = r"mrs?|ms|mx|miss|dr|prof|rev|sir|dame|lady|lord|aunt(ie|y)?|uncle|cousin|grand[mp]a"
SUFFIX = re.compile(r"ph\.? ?d\.?|m\.?d\.?|[js]n?r\.?|esq\.?|ii|iii|iv|mba|[om]be", re.IGNORECASE)

_GROUP = re.compile(
    r"((table|team|group|row|room|side) ?(\d+|[a-z]|one|two|three|four|five)"
    r"|(top|head|\w+['’]s?) (table|side)|(\w+['’]s )?(family|friends)"
    r"|adults|kids|children|colleagues|bridesmaids|groomsmen|others"
    r"|(not )?(going|coming|attending|confirmed|invited)|maybes?|declined|wait(ing)? ?list|reserves"
    r"|tb[acd]|plus[ -]one)( ?\(\d+\))?|.*:",
    re.IGNORECASE,
)
_STANDS_FOR_A_NAME = re.compile(r"me|myself|you|guest|partner", re.IGNORECASE)
_REFUSAL = re.compile("[❌❎✗✘✖🚫⛔👎❓❔?🤷~]")
_NOTE = re.compile(r"\s[-–—]|\s(?:(?:and|plus|with) (?:guest|one|family|partner)|maybe|x ?\d+)\b|\s?\d{3}")
_PARTING = re.compile(r"\s(?:and|&|\+|\d+[.)])\s|\s?[/|]\s?|\s(?=@)")
_PARTICLE = re.compile(r"[ad]l?|[ad]e[lnrs]?|d[aiou]s?|e?l[aeo]?s?|v[ao]n|te[nr]|bint?|ibn|the|of|[ey]|zu")
_IN_NAMES = " -‐'’‘ʼ`´.,_·・\u200c\u200d"
_MOST_WORDS = 5


def doubt_name(roster: Roster, index: int, line: int, marker: str = "") -> None:
    name = roster.guests[index].name
    if _GROUP.fullmatch(name):
        doubt_heading(roster, index, line)
    elif _REFUSAL.search(marker):
        finding = f"{quote(name)} is read as a guest, though marked {quote(marker.strip())}."
        roster.doubt(Doubt(line, finding, (index,), likelier=()))
    elif not _is_plain(name):
        finding = f"all of {quote(name)} is read as one guest's name."
        roster.doubt(Doubt(line, finding, (index,), _names_in(name)))


def doubt_heading(roster: Roster, index: int, line: int, *, likely: bool = False) -> None:
    name = roster.guests[index].name
    likelier = () if likely or _GROUP.fullmatch(name) else None
    doubt = Doubt(line, f"{quote(name)} is read as a guest.", (index,), likelier)
    roster.doubt(doubt, "If it is a title, put # before it.")


def doubt_parting(roster: Roster, indexes: list[int], line: int) -> None:
    """Commas part guests, but also a surname from a first name, and a name from its degrees."""
    names = [roster.guests[index].name for index in indexes]
    kept = tuple(name for name in names if not SUFFIX.fullmatch(name))
    likelier = None
    if len(kept) < len(names):
        likelier = kept
    elif len(names) % 2 == 0 and all(map(_is_plain, names)) and not any(" " in last for last in names[::2]):
        likelier = tuple(f"{first} {last}" for last, first in zip(names[::2], names[1::2], strict=True))
    shown = ", ".join(map(quote, names[:4])) + " and more" * (len(names) > 4)
    finding = f"this line is read as {'two' if len(names) == 2 else len(names)} guests: {shown}."
    roster.doubt(Doubt(line, finding, tuple(indexes), likelier), "If it is fewer, remove what parts them.")


def _is_plain(name: str) -> bool:
    # Someone may play as a picture; and the roster has its own words for a damaged name.
    if not any(map(str.isalnum, name)) or re.search("[\0-\x1f\ufffd]", name):
        return True
    words = name.split()
    small = [word for word in words if re.fullmatch("[a-z]+", word) and not _PARTICLE.fullmatch(word)]
    talk = len(words) > 2 and 0 < len(small) < len(words)
    odd = talk or len(words) > _MOST_WORDS or _STANDS_FOR_A_NAME.fullmatch(name) or _PARTING.search(name)
    return not odd and _trimmed(name) == name


def _names_in(text: str) -> tuple[str, ...] | None:
    """What to suggest for a name that is not plain, if anything."""
    if re.search(r":|^\S+@|~", text) or not any(map(str.isalpha, text)):
        return None
    names = tuple(filter(None, map(_trimmed, _PARTING.split(_NOTE.split(text)[0]))))
    titled = any(re.fullmatch(HONORIFIC, name.casefold().rstrip(".")) for name in names)
    return names if names and not titled and all(map(_is_plain, names)) else None


def _trimmed(name: str) -> str:
    """Without what stands before and after it, and is no part of any name."""
    name = _NOTE.split(re.sub(r"^(?:[^\w'‘]+|\d+\s)", "", name))[0]
    signs = (char for char in name if char not in _IN_NAMES and not _is_spelling(char))
    name = name.partition(next(signs, "\0"))[0].strip()
    name = re.sub(r"^['‘_](.*)['’_]$", r"\1", name)
    return name if SUFFIX.fullmatch(name.rpartition(" ")[2]) else re.sub(r"(?<=[a-z]{2})\.$", "", name)


def _is_spelling(char: str) -> bool:
    return char.isdecimal() or unicodedata.category(char)[0] in "LM"
