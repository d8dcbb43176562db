"""What screens and phones are given. Each view is built up from what its audience may know."""

from dataclasses import dataclass, field
from enum import StrEnum

from voicemod.base.languages import DEFAULT
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Moment
from voicemod.protocol.prompts import Prompt


class Scene(StrEnum):
    LOBBY = "lobby"
    DEAL = "deal"
    NIGHT = "night"
    DAY = "day"
    TRIAL = "trial"
    SHOT = "shot"
    OVER = "over"
    FAREWELL = "farewell"
    """The evening has ended."""


@dataclass(frozen=True)
class Chair:
    seat: Seat
    name: str
    living: bool = True
    card: str = ""
    """What the table has been told of this player's card or side, in words."""
    marks: tuple[str, ...] = ()
    """Short public labels, such as "on trial", "sings" or "winner"."""
    phone: bool = False
    drawing: str = ""
    """The id of the card, if the table has been shown it."""
    tags: tuple[str, ...] = ()
    """The ids of its marks, and "wolf" for a known one, for a screen to style it by."""


@dataclass(frozen=True)
class Timer:
    label: str
    left: int
    """Whole seconds."""
    total: int


@dataclass(frozen=True)
class TableView:
    """Public facts only."""

    scene: Scene
    title: str
    """Such as "Night 2"."""
    chairs: tuple[Chair, ...]
    deck: tuple[str, ...] = ()
    """The deck in words, such as "2 Werewolf"."""
    captions: tuple[str, ...] = ()
    """The latest few lines, the newest last."""
    said: int = 0
    """How many lines have been captioned so far."""
    timer: Timer | None = None
    prompt: Prompt = field(default_factory=Prompt)
    dark: bool = False
    """Eyes are shut: be dim, silent and of constant brightness."""
    paused: bool = False
    notices: tuple[str, ...] = ()
    """Standing troubles, such as a missing microphone."""
    language: str = DEFAULT
    """The id of the room's."""
    speaking: bool = False
    """A line is being said."""
    seats_asked_for: tuple[Seat, ...] = ()
    """The seats that the room has been told a phone asks for, in the order in which it was told."""
    winners: tuple[Seat, ...] = ()
    settled: bool = False
    """The game is over, and no undo can reopen it."""
    moment: Moment | None = None
    """That of the line which is being said."""


@dataclass(frozen=True)
class Face:
    """A card as its holder sees it."""

    name: str
    side: str
    description: str
    drawing: str = ""
    """The card's id."""
    facts: tuple[str, ...] = ()
    """What holds until further notice: a bond, an enemy, the pack, the uses that are left."""


@dataclass(frozen=True)
class Buzz:
    """Every phone buzzes when the serial changes; only the pattern tells waking from sleeping."""

    serial: int = 0
    wake: bool = False


@dataclass(frozen=True)
class PrivateAnswer:
    """To what was asked on one phone."""

    serial: int
    lines: tuple[str, ...]
    unsure: bool = False
    """It asks what was meant, and takes a yes."""


@dataclass(frozen=True)
class SeatView:
    """What one seat may know beyond the `TableView`."""

    seat: Seat
    face: Face | None = None
    notes: tuple[str, ...] = ()
    """Its answers and its own choices, each with its night or day, the newest last."""
    told: tuple[str, ...] = ()
    """Private lines for this moment: an answer, the pack's picks, a refusal."""
    prompt: Prompt = field(default_factory=Prompt)
    """This seat's own prompt, in place of the table's."""
    picked: tuple[str, ...] = ()
    """The answer that stands, while it can be changed."""
    buzz: Buzz = Buzz()
    ballot: bool | None = None
    """Whether its ballot in this trial is for guilty, or once it is out its forecast; `None` for neither."""
    awaits_second: bool = False
    """It gave a command that the other phones are being asked to confirm."""
    answer: PrivateAnswer | None = None
    """For a few seconds after it is given. The page keeps it."""
    may_cancel: bool = True
    """It can back out of the question that it is asked."""
    invited: tuple[str, ...] = ()
    """The commands that the moderator has just asked for."""
    guess: tuple[Seat, ...] = ()
    """Whom it has taken for wolves today, being out."""


Pane = tuple[str, ...]
"""The private pane of the shared screen: lines for whoever is awake, or is taking a look."""
