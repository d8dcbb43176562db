"""The names at a table: what a name may be, and that no two are the same."""

import re
import unicodedata
from dataclasses import replace

from voicemod.base.source import MAX_ENTRIES, SourceFile, quote, suggest
from voicemod.base.text import fold
from voicemod.game.notation import AUDIT
from voicemod.protocol.guests import Guest

MAX_NAME = 80
MAX_ALIASES = 10

# Chat programs scatter these through pasted text. The joiners U+200C and U+200D are spelling, and stay.
_INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Unicode counts these as letters or signs, but they are drawn as nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180e\u2800\u3164\uffa0\U0001d159]")
# Cyrillic and Greek letters that have a Latin one's shape, as a capital or not.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕԁһԛԝӏαβεζηικμνορτυχ", "abekmhopctyxijsdhqwlabezhikmnoptyx")
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")


class Roster:
    """Collects guests in seat order."""

    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self.guests: list[Guest] = []
        self.declined: list[str] = []
        """Those on a list who said that they are not coming."""
        self._taken: dict[str, tuple[int, int]] = {}
        """Each folded name and alias, with its guest's index and its line."""

    def add(self, text: str, line: int) -> int:
        """Seat a guest, and give their index."""
        if len(self.guests) == MAX_ENTRIES:
            raise self.source.error(line, f"there are more names than the limit of {MAX_ENTRIES}.")
        self.guests.append(Guest(self._claim(text, len(self.guests), line)))
        return len(self.guests) - 1

    def add_alias(self, index: int, text: str, line: int) -> None:
        guest = self.guests[index]
        if self.owner(text) == index:
            return
        if len(guest.aliases) == MAX_ALIASES:
            cause = f"{quote(guest.name)} has more aliases than the limit of {MAX_ALIASES}."
            raise self.source.error(line, cause)
        self.guests[index] = replace(guest, aliases=(*guest.aliases, self._claim(text, index, line)))

    def respell(self, index: int, text: str, line: int) -> None:
        self.guests[index] = replace(self.guests[index], say=self._clean(text, line))

    def owner(self, text: str) -> int | None:
        """The index of the guest who has this name or alias."""
        taken = self._taken.get(_likeness(text[: MAX_NAME * 4]))
        return taken[0] if taken else None

    def find(self, text: str, line: int) -> int:
        index = self.owner(text)
        if index is None:
            cure = suggest(text, (guest.name for guest in self.guests), "Add them, or remove this entry.")
            raise self.source.error(line, f"{quote(text)} is not one of the players. {cure}")
        return index

    def _claim(self, text: str, index: int, line: int) -> str:
        name = self._clean(text, line)
        likeness = _likeness(name)
        if _NUMBER.fullmatch(likeness):
            cause = f"{quote(name)} cannot be a name, because a number means a seat. Add a letter."
            raise self.source.error(line, cause)
        if likeness == AUDIT:
            cause = f"{quote(name)} cannot be a name, because it is a word of the vote. Add an initial."
            raise self.source.error(line, cause)
        if likeness in self._taken:
            cure = f"Remove one, or tell them apart, as in {quote(name + ' B')}."
            alike = (
                ", or has letters of another alphabet that look the same" if likeness != fold(name) else ""
            )
            cause = f"the name {quote(name)} is repeated from line {self._taken[likeness][1]}{alike}. {cure}"
            raise self.source.error(line, cause)
        if _is_unreadable(name):
            cause = f"{quote(name)} is garbled by an old encoding. Save it as UTF-8, or type it again."
            raise self.source.error(line, cause)
        if _is_garbled(name):
            self.source.warn(line, f"{quote(name)} looks garbled by a change of encoding. Type it again.")
        self._taken[likeness] = index, line
        return name

    def _clean(self, text: str, line: int) -> str:
        name = visible(text).strip()
        # Before normalising, which is slow on a long run of accents.
        if len(name) > MAX_NAME * 4 or len(name := unicodedata.normalize("NFC", name)) > MAX_NAME:
            raise self.source.error(line, f"{quote(name)} is longer than the limit of {MAX_NAME} characters.")
        if "\0" in name:
            raise self.source.error(line, "the text is in an unknown encoding. Save it as UTF-8.")
        if _BLANK.search(name):
            raise self.source.error(
                line, f"{quote(name)} has a character that cannot be seen. Type it again."
            )
        for char in name:
            if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in "\ufffe\uffff":
                what = {"\t": "a tab", "\n": "a line break"}.get(char, "a control character")
                raise self.source.error(line, f"the name {quote(name)} has {what} in it. Type it again.")
        if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
            raise self.source.error(line, "a name is missing here.")
        return " ".join(name.split())


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def _likeness(name: str) -> str:
    """Equal for names that a reader cannot tell apart, or that a move could not."""
    return fold(re.sub("[\u200c\u200d\ufe0e\ufe0f]", "", visible(name))).translate(_LOOK_ALIKES)


def _is_unreadable(name: str) -> bool:
    """No name is nearly all accents and signs, but Russian or Chinese is when read as Western European."""
    marked = sum(byte > 127 for byte in name.encode("cp1252", "ignore"))
    return marked >= max(3, 0.75 * len(name)) and any(map(str.isalpha, name)) and not re.search("[a-z]", name)


def _is_garbled(name: str) -> bool:
    """Whether UTF-8 was once read as Windows-1252, or a letter was lost."""
    try:
        return "\ufffd" in name or name.encode("cp1252").decode("utf-8") != name
    except UnicodeError:
        return False
