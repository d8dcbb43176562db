"""The game as a public flow gets it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from voicemod.game.board import Board
from voicemod.game.events import Event
from voicemod.game.moves import Move


@dataclass(frozen=True)
class LastMove:
    """What an undo would take back."""

    event: Event
    """The first thing that the table was told of it."""
    revealing: bool
    """It showed a card or a side, if only by the ending that it brought."""


class PublicGame(Protocol):
    @property
    def board(self) -> Board: ...

    @property
    def told(self) -> Sequence[Event]:
        """The public events so far."""

    @property
    def record(self) -> Sequence[Event]:
        """The same, with the hands that the table saw raised."""

    def commit(self, *moves: Move) -> list[Event]:
        """Make moves as one record, and give their public events. Only the first may be refused."""

    def times(self, key: str) -> int:
        """How often this public event has happened."""

    def last_move(self) -> LastMove | None:
        """`None` if there is none, or if it was made at night."""

    def undo(self) -> None: ...
