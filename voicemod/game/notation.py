"""Moves as people write them."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace

from voicemod.base.catalogue import Takes, When
from voicemod.base.text import fold
from voicemod.game.game import Game
from voicemod.game.moves import CLOSE_CALL, OPEN_CALL, PLEAD, TOP_SPARE, UNNAMED, Move, Refused, require
from voicemod.game.records import History
from voicemod.game.table import Deal, Table
from voicemod.protocol.guests import Seat

AUDIT, NOBODY_NAMED = "audit", "?"
_AUDIT_NUMBERS = 4
_NUMBER = re.compile(r"[0-9]{1,100}")
_UNQUOTED = re.compile(r"[\w ]*")
_PLAYERS = {"dawn": (0,), "dusk": (0,), "lapse": (0,), "nominate": (2,), "second": (1, 2), "leave": (1,)}
"""For each verb that takes players alone, how many it may take."""


def find_seat(table: Table, word: str) -> Seat | None:
    if word.isdigit() and _NUMBER.fullmatch(word):
        return int(word) if int(word) in table.seats else None
    return table.seats_by_name.get(fold(word))


def _seats(table: Table, words: Sequence[str]) -> tuple[Seat, ...]:
    seats = [seat for word in words if (seat := find_seat(table, word))]
    require(len(seats) == len(words), "no_such_player")
    return tuple(seats)


def _numbers(words: Sequence[str]) -> tuple[int, ...]:
    require(all(_NUMBER.fullmatch(word) for word in words), "garbled")
    return tuple(map(int, words))


def _vote(table: Table, verb: str, words: Sequence[str]) -> Move:
    counted = int(verb == "hands")
    require(len(words) >= counted, "garbled")
    numbers: tuple[int, ...] = ()
    if AUDIT in (folded := [word.casefold() for word in words]):
        words, numbers = words[: folded.index(AUDIT)], _numbers(words[folded.index(AUDIT) + 1 :])
        require(len(numbers) == _AUDIT_NUMBERS and len(words) >= counted, "garbled")
    return Move(verb, _seats(table, words[counted:]), numbers=_numbers(words[:counted]) + numbers)


def _power(table: Table, verb: str, words: Sequence[str]) -> Move:
    power = table.roles.powers[verb].power
    assert power
    players = power.when.names_user + power.takes.players
    if power.takes is Takes.LETTER:
        require(len(words) == players + 1 and re.fullmatch("[A-Za-z]", words[-1]), "garbled")
        return Move(verb, _seats(table, words[:-1]), letter=words[-1].upper())
    require(len(words) == players or (power.when is When.SHOT and not words), "garbled")
    return Move(verb, _seats(table, words))


def from_words(table: Table, verb: str, words: Sequence[str]) -> Move:
    if verb in ("vote", "hands"):
        return _vote(table, verb, words)
    if verb in table.roles.powers:
        return _power(table, verb, words)
    if verb == "claim":
        card = table.roles.find(words[1]) if len(words) == 2 else None
        require(card, "garbled")
        return Move(verb, _seats(table, words[:1]), card or "")
    if verb in table.roles.actions:
        require(len(words) == table.roles.actions[verb][1].takes.players, "garbled")
        return Move(verb, _seats(table, words))
    require(len(words) in _PLAYERS.get(verb, ()), "garbled")
    if verb in ("nominate", "second") and words[0] == NOBODY_NAMED and not find_seat(table, NOBODY_NAMED):
        return Move(verb, (UNNAMED, *_seats(table, words[1:])))
    return Move(verb, _seats(table, words))


def parse(table: Table, text: str) -> Move:
    """The move that `text` writes, whether or not the rules allow it now. Raises `Refused` if it is none."""
    try:
        # shlex takes longer than the move itself, so it is kept for the moves that need it.
        verb, *words = text.split() if _UNQUOTED.fullmatch(text) else shlex.split(text)
    except ValueError:
        raise Refused("garbled") from None
    verb = verb.casefold()
    if (
        verb not in table.roles.actions
        and (card := table.roles.find(verb))
        and (card in table.roles.actions or card in table.roles.powers)
    ):
        verb = card
    return from_words(table, verb, words)


def write(table: Table, move: Move) -> str:
    counted = int(move.verb == "hands")
    words = [move.verb, *map(str, move.numbers[:counted]), *(_player(table, seat) for seat in move.seats)]
    if move.numbers[counted:]:
        words += [AUDIT, *map(str, move.numbers[counted:])]
    words += filter(None, [move.card, move.letter])
    return " ".join(map(as_word, words))


def _player(table: Table, seat: Seat) -> str:
    return table.name(seat) if seat else NOBODY_NAMED


def as_word(text: str) -> str:
    """In quotes if a move needs them. `shlex` alone would quote Zoë too."""
    return text if re.fullmatch(r"\w+|\?", text) else shlex.quote(text)


def write_moves(history: History) -> tuple[Deal, list[str]]:
    """A journal's deal and moves as a game file has them, without the steps that only a live table takes."""
    assert history.deal
    game, deal = Game(history.deal), history.deal
    moves: list[Move] = []
    for move in history.moves:
        game.apply(move)
        if move.verb == TOP_SPARE:
            deal = replace(deal, spare=tuple(game.spare))
        elif move.verb == PLEAD:
            moves[-1] = replace(moves[-1], numbers=moves[-1].numbers + move.numbers)
        elif move not in (OPEN_CALL, CLOSE_CALL):
            moves.append(move)
    if game.board.day.pleading:
        moves.pop()  # The notation cannot write a conviction that still waits for its last words.
    return deal, [write(history.table, move) for move in moves]
