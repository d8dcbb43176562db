"""A journal's records as JSON. Every later version must read what this one writes."""

import json
from dataclasses import replace
from typing import Any, TypeVar

from voicemod.base.textfile import FileError
from voicemod.cardfiles import own
from voicemod.game.moves import TOP_SPARE, Move
from voicemod.game.records import Dealt, Laid, Noted, Played, Record, Undone
from voicemod.game.table import EDITION, Rules, Table
from voicemod.protocol.guests import Guest

T = TypeVar("T")
_HOLD = "hold"


def encode(record: Record) -> bytes:
    return json.dumps(_as_list(record), separators=(",", ":")).encode()


def decode(payload: bytes) -> Record:
    """Raises `ValueError` for anything that `encode` could not have written."""
    try:
        written = json.loads(payload)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    match written:
        case ["laid", list(guests), deck, spare, str(reveal), bool(first_night_kill)]:
            first = {"reveal": reveal, "first_night_kill": str(first_night_kill).lower()}
            return Laid(_table(guests, deck, spare, first, {}, 1))
        case ["laid", list(guests), deck, spare, dict(rules), dict(entries)]:
            return Laid(_table(guests, deck, spare, rules, entries, 1))
        case ["laid", list(guests), deck, spare, dict(rules), dict(entries), int(edition)] if (
            edition <= EDITION
        ):
            return Laid(_table(guests, deck, spare, rules, entries, edition))
        case ["dealt", cards, spare]:
            return Dealt(_all(cards, str), _all(spare, str))
        case ["played", list(moves)]:
            return Played(tuple(map(_move, moves)))
        case ["undone"]:
            return Undone()
        case ["noted", str(key), str(value)]:
            return Noted(key, value)
    raise ValueError("not a record")


def _as_list(record: Record) -> list[object]:
    match record:
        case Laid(table):
            guests = [[guest.name, guest.aliases, guest.say] for guest in table.guests]
            rules, entries = table.rules.written(), table.roles.entries
            return ["laid", guests, table.deck, table.spare, rules, entries, table.edition]
        case Dealt(cards, spare):
            return ["dealt", cards, spare]
        case Played(moves):
            return ["played", [[move.verb, move.seats, _word(move), move.numbers] for move in moves]]
        case Undone():
            return ["undone"]
        case Noted(key, value):
            return ["noted", key, value]


def _guest(written: Any) -> Guest:
    match written:
        case [str(name), aliases, str(say)]:
            return Guest(name, _all(aliases, str), say)
    raise ValueError("not a guest")


def _word(move: Move) -> str:
    """A record has one place for a move's card, its letter or its hold."""
    return move.card or move.letter or (_HOLD if move.hold else "")


def _move(written: Any) -> Move:
    match written:
        case [str(verb), seats, str(word), numbers]:
            move = Move(verb, _all(seats, int), numbers=_all(numbers, int))
            if verb in ("claim", TOP_SPARE):
                return replace(move, card=word)
            return replace(move, hold=True) if word == _HOLD else replace(move, letter=word)
    raise ValueError("not a move")


def _table(
    guests: list[Any], deck: Any, spare: Any, written: dict[str, Any], entries: dict[str, Any], edition: int
) -> Table:
    try:
        roles = own.catalogue_with(own.entries_of(entries))
    except FileError as error:
        raise ValueError(error.cause) from None
    rules, dealt, drawn = Rules(), _all(deck, str), _all(spare, str)
    for key, value in written.items():
        rules = rules.having(key, str(value))
    if not roles.keys() >= {*dealt, *drawn}:
        raise ValueError("not a card")
    return Table(tuple(map(_guest, guests)), dealt, drawn, rules, roles, edition)


def _all(written: Any, kind: type[T]) -> tuple[T, ...]:
    if not isinstance(written, list) or not all(isinstance(item, kind) for item in written):
        raise ValueError(f"not a list of {kind.__name__}")
    return tuple(written)
