"""A guest's name is checked as a guest list's is."""

import re
from collections.abc import Iterable, Sequence

from voicemod.base.source import SourceFile
from voicemod.base.text import fold
from voicemod.base.textfile import FileError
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


def listed(text: str, answers: Iterable[str] = ()) -> Guests:
    """The names in a pasted list. Each question about it is a refusal, until `answers` has one for it."""
    roster, given = Roster(SourceFile("the list")), iter(answers)

    def ask(key: str, about: str) -> list[str]:
        if (answer := next(given, None)) is None:
            raise Declined(key, about[: MAX_NAME * 2])
        return [*filter(str.strip, answer.split(","))]

    try:
        add_listed(
            roster,
            text,
            lambda entry: ask("list_doubt", f"{entry.text[:MAX_NAME]}\n{', '.join(entry.names)}"),
        )
    except FileError as error:
        raise Declined("list_odd", error.cause) from None
    if roster.declined:
        ask("list_declined", ", ".join(roster.declined))
    return tuple(roster.guests)


def is_seat_name(name: str, pattern: str) -> bool:
    """`pattern` is the script's name for a guest who has only a seat, with {n} in it."""
    return bool(re.fullmatch(re.escape(fold(pattern)).replace(r"\{n\}", r"\d+"), fold(name)))
