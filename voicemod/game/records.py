"""What a journal holds. Resume, undo, export and the recap are all replays of these records."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from voicemod.game.moves import Move
from voicemod.game.table import Deal, Table

EXPOSED = "exposed"
"""A note that every card was shown on the machine while the game was stopped."""


@dataclass(frozen=True)
class Laid:
    """The first record of every journal."""

    table: Table


@dataclass(frozen=True)
class Dealt:
    cards: tuple[str, ...]
    spare: tuple[str, ...]


@dataclass(frozen=True)
class Played:
    """One move by day, or all that happened in one call (a decoy too). It is kept or lost whole."""

    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Undone:
    """Takes back the latest `Played` that still stands."""


@dataclass(frozen=True)
class Noted:
    """A fact about the set-up that must outlive a crash, such as a phone's seat. The latest value holds."""

    key: str
    value: str


Record = Laid | Dealt | Played | Undone | Noted


@dataclass
class History:
    """What a run of records comes to."""

    table: Table
    deal: Deal | None = None
    played: list[Played] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, records: Iterable[Record]) -> "History":
        first, *rest = records
        if not isinstance(first, Laid):
            raise ValueError("a history starts with its table")
        history = cls(first.table)
        for record in rest:
            history.add(record)
        return history

    def add(self, record: Record) -> None:
        match record:
            case Dealt(cards, spare):
                if not self.table.roles.keys() >= {*cards, *spare}:
                    raise ValueError("not a card")
                self.deal = Deal(self.table, cards, spare)
            case Played():
                self.played.append(record)
            case Undone():
                self.played.pop()
            case Noted(key, value):
                self.notes[key] = value

    @property
    def moves(self) -> list[Move]:
        return [move for played in self.played for move in played.moves]
