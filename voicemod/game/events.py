"""What happens, as facts. The script words them."""

from dataclasses import dataclass

from voicemod.protocol.guests import Seat

CALL_OPENS = "call.opens"
CALL_CLOSES = "call.closes"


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
