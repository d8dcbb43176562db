"""All that a step of the conductor gives: effects for the devices, and these, which no device sees."""

from dataclasses import dataclass

from voicemod.game.records import Record
from voicemod.game.table import Table
from voicemod.protocol.effects import Effect
from voicemod.protocol.evening import Order


@dataclass(frozen=True)
class Keep:
    """Write a record to the journal, before anything that follows is done."""

    record: Record


@dataclass(frozen=True)
class Recap:
    """The game has ended for good, and its page may be written."""


@dataclass(frozen=True)
class Finish:
    """This game, or this lobby, is done with."""

    again: bool
    table: Table | None = None
    """For a game that is given up before it began: the table that is dealt to in its place."""


Output = Effect | Keep | Recap | Finish | Order
