"""Taking names. One bad name costs one question, and never the list."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from voicemod.base.source import SourceFile, quote
from voicemod.base.textfile import FileError, read_text, tidy
from voicemod.files.doubts import UNSURE, ListRow
from voicemod.files.firstnames import written_aliases
from voicemod.files.gamefile import read_game
from voicemod.files.guestlist import add_listed
from voicemod.files.roster import Roster
from voicemod.files.spreadsheet import SUFFIXES
from voicemod.hosting.wizard.dialogue import ask, choose, read_list, tell, warn
from voicemod.hosting.wizard.language import look_for_language
from voicemod.hosting.wizard.wording import current_language, say
from voicemod.protocol.guests import Guest

Guests = tuple[Guest, ...]

_GAME_SUFFIXES = (".yaml", ".yml")
_FILE_SUFFIXES = (*SUFFIXES, *_GAME_SUFFIXES, ".txt", ".md", ".rtf", ".docx", ".xlsx", ".ods", ".pdf")


class _Unchecked(Roster):
    """Keeps a name that is refused, so that the rest of the list is read too."""

    def add(self, text: str, line: int) -> int:
        try:
            return super().add(text, line)
        except FileError:
            self.guests.append(Guest(text.strip()))
            return len(self.guests) - 1


def ask_names(seated: Guests = (), *, or_language: bool = False) -> Guests:
    """`seated`, and after them whoever is typed, pasted or listed in a file."""
    while first := ask(say("names")):
        if or_language:
            look_for_language(first)
        path = _as_path(first)
        try:
            if path and path.suffix.lower() in _GAME_SUFFIXES:
                return _seat(seated, read_game(path, ask_meant).table.guests)
            listed = _in_file(path) if path else _in_text(tidy(read_list(first)), "the list")
            return _seat(seated, listed)
        except FileError as error:
            warn([str(error)])
    return seated


def ask_alias(guests: Guests, index: int) -> Guests:
    question = say("alias", name=guests[index].name)
    guests = _with(guests, index, replace(guests[index], aliases=()))

    def add(roster: Roster, text: str) -> None:
        for alias in filter(str.strip, text.split(",")):
            _refuse_if_taken(roster, alias, unless=index)
            roster.add_alias(index, alias, 0)

    return _amend(guests, question, add)


def ask_respelling(guests: Guests, index: int) -> Guests:
    question = say("respell", name=guests[index].name)
    guests = _with(guests, index, replace(guests[index], say=""))
    return _amend(guests, question, lambda roster, text: roster.respell(index, text, 0))


def ask_who(guests: Guests, question: str) -> list[int]:
    """The indexes of some guests, by seat, name or alias; none for Enter alone."""
    roster = _roster(guests)
    seats = {str(index + 1): index for index in range(len(guests))}
    joiners = "|".join(map(re.escape, current_language().answers["and"]))
    while answer := ask(question):
        whole = roster.owner(answer) is not None
        parts = [answer] if whole else re.split(rf"[,;]|\s(?:{joiners})\s|(?<=\d)\s+(?=\d)", answer)
        found = {part.strip(): seats.get(part.strip(), roster.owner(part)) for part in parts if part.strip()}
        if not (unknown := [part for part, index in found.items() if index is None]):
            return list(dict.fromkeys(index for index in found.values() if index is not None))
        tell(say("nobody_here", name=quote(unknown[0]), n=len(guests)))
    return []


def _as_path(text: str) -> Path | None:
    """Dragging a file into a terminal types its path in quotes, or with its spaces escaped."""
    bare = text.strip("'\"")
    forms = [os.path.expanduser(form) for form in (bare, re.sub(r"\\(.)", r"\1", bare))]  # noqa: PTH111
    rooted = re.match(r"[.~]*/|\w:\\", bare)
    if "\0" in text or not (rooted or bare.lower().endswith(_FILE_SUFFIXES)):
        return None
    return Path(next(filter(os.path.exists, forms), forms[0]))


def _in_file(path: Path) -> Guests:
    decoded = read_text(path)
    warn(decoded.warnings)
    return _in_text(decoded.text, path.name, spreadsheet=path.suffix.lower() in SUFFIXES)


def _in_text(text: str, source: str, *, spreadsheet: bool = False) -> Guests:
    roster = _Unchecked(SourceFile(source))
    add_listed(roster, text, ask_meant, spreadsheet=spreadsheet)
    warn(roster.source.warnings)
    return tuple(roster.guests)


def ask_meant(entry: ListRow) -> Sequence[str]:
    def label(names: Sequence[str]) -> str:
        joined = f" {current_language().answers['and'][0]} ".join(map(quote, names))
        return (
            say("doubt.several", n=len(names), names=joined) if names[1:] else joined or say("doubt.nobody")
        )

    readings = [entry.names, *([(entry.text,)] if entry.doubt != UNSURE else []), ()]
    options: dict[Sequence[str] | None, str] = {names: label(names) for names in readings}
    meant = choose(
        say("doubt", n=entry.line, finding=f"{quote(entry.text)}."), options | {None: say("doubt.type")}
    )
    return [*filter(str.strip, ask(say("doubt.ask")).split(","))] if meant is None else meant


def _seat(guests: Guests, newcomers: Iterable[Guest]) -> Guests:
    def add(roster: Roster, name: str) -> None:
        _refuse_if_taken(roster, name)
        roster.add(name, 0)

    roster = _roster(guests)
    for guest in newcomers:
        try:
            add(roster, guest.name)
            _describe(roster, guest)
        except FileError as error:
            warn([error.cause])
            question = say("other_name", n=len(roster.guests) + 1)
            roster = _roster(_amend(tuple(roster.guests), question, add))
    return tuple(roster.guests)


def _refuse_if_taken(roster: Roster, name: str, unless: int | None = None) -> None:
    if (owner := roster.owner(name)) not in (None, unless):
        name = name.strip()
        cause = say("name_taken", name=quote(name), n=owner + 1, example=quote(name + " B"))
        raise roster.source.error(None, cause)


def _amend(guests: Guests, question: str, change: Callable[[Roster, str], None]) -> Guests:
    while answer := ask(question):
        roster = _roster(guests)
        try:
            change(roster, answer)
        except FileError as error:
            warn([error.cause])
        else:
            return tuple(roster.guests)
    return guests


def _roster(guests: Guests) -> Roster:
    roster = Roster(SourceFile("the table"))
    for guest in guests:
        roster.add(guest.name, 0)
        _describe(roster, guest)
    return roster


def _describe(roster: Roster, guest: Guest) -> None:
    """Give the latest guest their respelling, and those of their aliases that are free."""
    index = len(roster.guests) - 1
    for alias in written_aliases(guest):
        if roster.owner(alias) is None:
            roster.add_alias(index, alias, 0)
    if guest.say:
        roster.respell(index, guest.say, 0)


def _with(guests: Guests, index: int, guest: Guest) -> Guests:
    return (*guests[:index], guest, *guests[index + 1 :])
