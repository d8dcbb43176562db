"""An evening of games, as devices know it. None of it is a secret of any game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

PORT, BIND = "phones.port", "phones.bind"
"""Notes of an evening. A browser keeps its token for one address and port, so they must stay the same."""
SAME, OTHER = "same", "other"
"""Whether a newcomer is the guest of that name who has left."""


class Verb(StrEnum):
    """What can be asked of an evening. The comments name an order's arguments."""

    JOIN = "join"  # name; SAME or OTHER, if a guest of that name has left; the phone's key
    ASK = "ask"  # the same, but it waits for the host
    LEAVE = "leave"  # name
    RENAME = "rename"  # name, new name
    PHONE = "phone"  # name; a phone's key, or nothing for none
    SIGN_IN = "sign_in"
    SAY_CODE = "say_code"
    ADD = "add"  # a guest list; SAME or OTHER
    SEAT = "seat"  # one name; SAME or OTHER
    ADMIT = "admit"  # name
    REMOVE = "remove"  # name
    MOVE = "move"  # name, seat
    EDIT = "edit"  # name, new name, respelling, any aliases
    FREE = "free"  # name
    PLAYERS = "players"  # how many
    STYLE = "style"  # style
    CARD = "card"  # card, copies
    DECK = "deck"  # the cards, and the spare cards, each parted by spaces
    RULE = "rule"  # key, value
    OPTION = "option"  # key, value
    MUSIC = "music"  # the file's name, or nothing for none
    CLEAR = "clear"
    NEW_EVENING = "new_evening"  # with the same table
    QUESTIONS = "questions"  # in the terminal
    CHECK_SOUND = "check_sound"
    FETCH = "fetch"
    DEAL = "deal"
    PAUSE = "pause"
    RESUME = "resume"
    GIVE_UP = "give_up"
    AGAIN = "again"
    END = "end"
    STOP = "stop"  # for now: the evening can go on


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
    away: bool = False


@dataclass(frozen=True)
class EveningView:
    guests: tuple[str, ...] = ()
    """Who plays the next game."""
    waiting: tuple[str, ...] = ()
    """Who has asked for a seat that the host has yet to give."""
    scores: tuple[Score, ...] = ()
    """The best first."""
    games: int = 0
    phones: Mapping[str, str] = field(default_factory=dict)
    """The key of each phone, by the name of a guest who is seated or waiting."""
    away: Mapping[str, str] = field(default_factory=dict)
    """The name of each guest who has left, by the key of their phone."""


class EveningLink(Protocol):
    code: str
    """What opens the host's page from another machine."""

    def view(self) -> EveningView: ...

    @property
    def notes(self) -> Mapping[str, str]:
        """What was kept with `keep`."""

    def keep(self, key: str, value: str) -> None: ...

    def host_page(self) -> Mapping[str, object]:
        """What the host's page shows, as JSON values. It is the same object while nothing has changed."""

    def order(self, order: Order) -> Reply:
        """Never call it in the middle of a step."""
