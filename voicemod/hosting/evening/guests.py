"""Changes to who sits where. A name is checked as a guest list's is."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from voicemod.base.source import SourceFile
from voicemod.base.text import fold
from voicemod.base.textfile import FileError
from voicemod.files.firstnames import add_first_names
from voicemod.files.guestlist import add_listed
from voicemod.files.roster import MAX_NAME, Roster
from voicemod.protocol.guests import Guest

Guests = tuple[Guest, ...]


class Declined(Exception):
    """An order that cannot be carried out. The pages have words for each `key`."""

    def __init__(self, key: str, text: str = "") -> None:
        self.key, self.text = key, text


def roster_of(guests: Iterable[Guest]) -> Roster:
    """Raises `FileError` if they could not stand in a game file."""
    roster = Roster(SourceFile("the guests"))
    for line, guest in enumerate(guests, 1):
        index = roster.add(guest.name, line)
        for alias in guest.aliases:
            roster.add_alias(index, alias, line)
        if guest.say:
            roster.respell(index, guest.say, line)
    return roster


def checked(guest: Guest, others: Sequence[Guest]) -> Guest:
    """As it would be read from a file."""
    roster = roster_of(others)
    for text in (guest.name, *guest.aliases):
        if (owner := roster.owner(text)) is not None:
            raise Declined("name_taken", roster.guests[owner].name)
    try:
        return roster_of([guest]).guests[0]
    except FileError:
        long = any(len(text) > MAX_NAME for text in (guest.name, *guest.aliases, guest.say))
        raise Declined("name_long" if long else "name_odd") from None


def listed(text: str) -> Guests:
    """The names in a pasted list."""
    roster = Roster(SourceFile("the list"))
    try:
        add_listed(roster, text)
    except FileError as error:
        raise Declined("list_odd", error.cause) from None
    return tuple(roster.guests)


def with_first_names(guests: Guests) -> Guests:
    """A first name that nobody else has is an alias."""
    roster = roster_of(guests)
    add_first_names(roster, range(len(guests)))
    return tuple(roster.guests)


def index_of(guests: Guests, name: str) -> int:
    for index, guest in enumerate(guests):
        if guest.name == name:
            return index
    raise Declined("stale")


def without(guests: Guests, names: Iterable[str]) -> Guests:
    gone = set(names)
    return tuple(guest for guest in guests if guest.name not in gone)


def moved(guests: Guests, names: Sequence[str], index: int) -> Guests:
    rest = without(guests, names)
    return (*rest[:index], *(guests[index_of(guests, name)] for name in names), *rest[index:])


def is_seat_name(name: str, pattern: str) -> bool:
    """`pattern` is the script's name for a guest who has only a seat, with {n} in it."""
    return bool(re.fullmatch(re.escape(fold(pattern)).replace(r"\{n\}", r"\d+"), fold(name)))


def renumbered(guests: Guests, pattern: str) -> Mapping[str, str]:
    """New names for those who go by their seat, and now have another."""
    seated = ((guest.name, pattern.replace("{n}", str(seat))) for seat, guest in enumerate(guests, 1))
    return {name: new for name, new in seated if is_seat_name(name, pattern) and name != new}


def renamed(guests: Guests, names: Mapping[str, str]) -> Guests:
    return tuple(replace(guest, name=names.get(guest.name, guest.name)) for guest in guests)
