"""An evening of games, as devices know it. None of it is a secret of any game."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class Verb(StrEnum):
    """What can be asked of an evening. The comments name an order's arguments."""

    JOIN = "join"  # name
    ASK = "ask"  # name, which waits for the host
    LEAVE = "leave"  # name
    SIGN_IN = "sign_in"
    SAY_CODE = "say_code"
    ADD = "add"  # a guest list
    ADMIT = "admit"  # name
    REMOVE = "remove"  # name
    MOVE = "move"  # name, seat
    EDIT = "edit"  # name, new name, respelling, alias
    FREE = "free"  # name
    PLAYERS = "players"  # how many
    STYLE = "style"  # style
    CARD = "card"  # card, copies
    RULE = "rule"  # key, value
    OPTION = "option"  # key, value
    MUSIC = "music"  # the file's name, or nothing for none
    CLEAR = "clear"
    CHECK_SOUND = "check_sound"
    FETCH = "fetch"
    DEAL = "deal"
    PAUSE = "pause"
    RESUME = "resume"
    GIVE_UP = "give_up"
    AGAIN = "again"
    END = "end"


@dataclass(frozen=True)
class Order:
    verb: Verb
    args: tuple[str, ...] = ()
    data: bytes = b""


@dataclass(frozen=True)
class Reply:
    refusal: str = ""
    """The key of the page's words for why not; empty if it is done."""
    text: str = ""
    """What the refusal is about; or the name under which a guest has joined."""


@dataclass(frozen=True)
class Score:
    name: str
    points: int
    gained: int
    """In the latest game."""


@dataclass(frozen=True)
class EveningView:
    guests: tuple[str, ...] = ()
    """Who plays the next game."""
    waiting: tuple[str, ...] = ()
    """Who has asked for a seat that the host has yet to give."""
    scores: tuple[Score, ...] = ()
    """The best first."""
    games: int = 0


class EveningLink(Protocol):
    code: str
    """What opens the host's page from another machine."""

    def view(self) -> EveningView: ...

    def desk(self) -> Mapping[str, object]:
        """What the host's page shows, as JSON values. It is the same object while nothing has changed."""

    def order(self, order: Order) -> Reply:
        """Never call it in the middle of a step."""
