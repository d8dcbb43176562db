"""Counting a vote, from public facts alone."""

from collections.abc import Collection

from voicemod.game.board import Board, Phase
from voicemod.game.moves import Move, require
from voicemod.protocol.guests import Seat


def _weight(board: Board, seats: Collection[Seat]) -> int:
    return len(seats) + sum(weight - 1 for seat, weight in board.weights.items() if seat in seats)


def guilty_weight(board: Board, move: Move) -> int:
    """The weight of a `vote`, or of `hands`: a count, with any of the counted named."""
    unnamed = move.numbers[0] - len(move.seats) if move.verb == "hands" else 0
    return unnamed + _weight(board, move.seats)


def total_weight(board: Board) -> int:
    return _weight(board, board.living)


def convicts(board: Board, move: Move) -> bool:
    return 2 * guilty_weight(board, move) > total_weight(board)


def vet_vote(board: Board, move: Move) -> None:
    require(board.phase is Phase.TRIAL, "not_now")
    board.vet_living(*move.seats)
    require(len(set(move.seats)) == len(move.seats), "twice")
    if move.verb == "hands":
        # A hand that weighs more counts only if it is named.
        ordinary = board.living - set(board.weights) - set(move.seats)
        require(0 <= move.numbers[0] - len(move.seats) <= len(ordinary), "count")
