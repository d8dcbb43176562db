"""A move, and the refusal of one."""

from dataclasses import dataclass

from voicemod.protocol.guests import Seat


@dataclass(frozen=True, slots=True)
class Move:
    verb: str
    seats: tuple[Seat, ...] = ()
    word: str = ""
    """A card or a letter."""
    numbers: tuple[int, ...] = ()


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


# A live table takes in several steps what the notation writes as one. These are its journal's own words.
OPEN_CALL = Move("open_call")
CLOSE_CALL = Move("close_call")
HOLD = "hold"
"""As a vote's word: after a conviction, wait for a `PLEAD` wherever the rules give a pause."""
PLEAD = "plead"
TOP_SPARE = "top_spare"
"""With paper cards: the spare card in its word turned out to be the top one."""
