"""What happens, as facts. The script words them."""

from dataclasses import dataclass
from enum import Enum, auto

from voicemod.protocol.guests import Seat

CALL_OPENS = "call.opens"
CALL_CLOSES = "call.closes"
CHOSE = "note.chose."
"""Goes before the key of the action that was chosen."""

# Causes of going out that cards tell apart. Each is the key of the line that announces it.
AT_NIGHT, CONVICTED, LEFT = "out.night", "out.convicted", "out.left"


class EventKind(Enum):
    """The events that a live table or the recap treats in a way of their own."""

    OTHER = auto()
    NIGHTFALL = auto()
    DUSK = auto()
    """The table has ended the day with no verdict."""
    DAWN = auto()
    DAYBREAK = auto()
    """The game has settled after dawn, and the day begins."""
    BUSINESS = auto()
    """A step of the day that shows nothing. The table may go on while it is being said."""
    NOMINATION = auto()
    """Business that asks for a second."""
    OUT = auto()
    OFFER = auto()
    """A power may be used now."""
    ENDING = auto()
    WINNERS = auto()


@dataclass(frozen=True, slots=True)
class Event:
    """Private unless it is built as public. With no audience it is for the recap alone."""

    key: str
    """The key of its line in the script."""
    round: int
    seats: tuple[Seat, ...] = ()
    card: str = ""
    numbers: tuple[int, ...] = ()
    audience: tuple[Seat, ...] = ()
    public: bool = False
    kind: EventKind = EventKind.OTHER
    letter: str = ""
