"""Flows: stretches of the game, written as generators so that each reads from top to bottom."""

import math
from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from voicemod.game.moves import Move
from voicemod.protocol.inputs import Act, Heard, Source

NEVER = math.inf
NOBODY_ANSWERS = Act("pause")
"""A flow yields this very object to pause the game, and the room is told why."""


@dataclass(frozen=True)
class Wait:
    until: float = NEVER
    """When the flow must run again, if nothing is heard before."""
    idle: bool = False
    """Nothing is under way, and the table has the next word."""


@dataclass
class TypedMove:
    """A typed line that is no command or answer. It comes again and again until a flow takes it."""

    source: Source
    prompt: int
    """The prompt that stood when it was written."""
    move: Move | None = None
    refusal: str = ""
    """Why it is no move either."""
    taken: bool = False

    def take(self) -> None:
        self.taken = True


Admitted = Heard | TypedMove
"""An input that counts."""

T = TypeVar("T")
Flow = Generator[Wait | Act, Admitted | None, T]
"""A flow yields a `Wait`, and is sent the next input that counts. It is also run with `None` at every other
step, so it checks for itself what it was waiting for.

To give a command in the table's place, it yields that `Act`.
"""


class Superseded(Exception):
    """The table has gone on to something else, in place of answering a question."""

    def __init__(self, act: Act | None = None) -> None:
        self.act = act
        """The command that it gave; `None` for a typed move, which comes again by itself."""


class Quit(Exception):
    """The table has given the game up."""
