"""A move, and the refusal of one."""

from dataclasses import dataclass

from voicemod.protocol.guests import Seat

UNNAMED: Seat = 0
"""In place of a nominator or a seconder whom nobody has named."""


@dataclass(frozen=True, slots=True)
class Move:
    verb: str
    seats: tuple[Seat, ...] = ()
    card: str = ""
    numbers: tuple[int, ...] = ()
    letter: str = ""
    hold: bool = False
    """Of a vote: after a conviction, wait for a `PLEAD` wherever the rules give a pause."""


class Refused(Exception):
    """The rules do not allow this move now. Nothing has changed.

    `reason` is a key of the script's `refused` lines. It may rest on a secret, so it is for the mover alone.
    """

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)


DAWN = Move("dawn")

# A live table takes in several steps what the notation writes as one. These are its journal's own words.
OPEN_CALL = Move("open_call")
CLOSE_CALL = Move("close_call")
PLEAD = "plead"
TOP_SPARE = "top_spare"
"""With paper cards: the move's card turned out to be the top one."""
