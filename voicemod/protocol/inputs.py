"""What devices tell the conductor."""

import math
from dataclasses import dataclass, field
from enum import StrEnum

from voicemod.protocol.guests import Seat

ANSWER = "answer"
"""Answers the prompt's slots, in order; with no arguments it passes."""
CANCEL = "cancel"
"""Backs out of a question."""
PRESS = "press"
"""The one switch."""
SKIP = "skip"
"""Cuts short the line that is being spoken, by day."""
TALK = "talk"
"""Cuts short all that is still to be spoken, by day, because somebody wants to be heard."""
STRAY = "stray"
"""A key that means nothing at this prompt. By day the table is told so."""
INTERRUPT = "interrupt"
"""Ctrl-C, which asks before it stops the moderator."""


class Source(StrEnum):
    KEYS = "keys"
    VOICE = "voice"
    PHONE = "phone"
    FILE = "file"
    """Moves from a file or a pipe, where nobody is there to confirm them."""


@dataclass(frozen=True)
class Act:
    """A command or an answer."""

    command: str
    """An offer's command, or one of those above."""
    args: tuple[str, ...] = ()
    """Choices' values, slot by slot. An empty or missing one is asked for."""
    prompt: int = 0
    source: Source = Source.KEYS
    sender: Seat | None = None
    """A phone's seat; `None` for whatever the whole table shares."""
    then: "Act | None" = None
    """A second command in the same breath, to be taken if this one is carried out."""
    after: float = field(default=math.inf, compare=False)
    """Seconds since the last key on the same keys, or the last tap on the same phone."""


@dataclass(frozen=True)
class Unsure:
    """The voice was understood but for one slot, where two choices sounded alike."""

    act: Act
    """With an empty argument in that slot."""
    slot: int
    between: tuple[str, ...]


@dataclass(frozen=True)
class Missed:
    """The wake word was surely said, and what followed made no sense."""

    withdrawn: bool = False
    """It was understood, but taken back or negated, so there is nothing to do."""


@dataclass(frozen=True)
class Asked:
    """A sentence for the moderator that is no move and no answer. The conductor matches it by its meaning."""

    text: str
    """Without the wake word."""
    source: Source = Source.VOICE
    sender: Seat | None = None
    """The phone on which it was typed, and which alone gets the answer."""
    language: str = ""
    """That phone's, if it is not the room's."""


@dataclass(frozen=True)
class Corrected:
    """The speaker went on, just after their sentence was acted on. What it did is to be taken back."""

    instead: Act | Unsure | Missed
    """What the whole sentence comes to. A retraction is `Missed(withdrawn=True)`."""


@dataclass(frozen=True)
class Noisy:
    """The room has become too loud to trust a bare word, or quiet again. It is judged by day alone."""

    loud: bool


@dataclass(frozen=True)
class Written:
    """A typed or piped line. The conductor answers with a `Receipt`, for its moment may not have come."""

    text: str
    source: Source = Source.KEYS
    prompt: int = 0
    """The prompt that stood when it was written."""
    act: Act | Asked | None = None
    """What it means as a command, an answer or a question, if anything. The conductor reads moves itself."""
    read_at: int = 0
    """The prompt against which `act` was looked for. At another it may mean something else."""


@dataclass(frozen=True)
class Spoken:
    """The room has heard the `Say` with this serial to its end."""

    serial: int


class Link(StrEnum):
    TAKEN = "taken"
    ASKED = "asked"
    """Another phone asks for the seat."""
    MOVED = "moved"
    """Another phone has the seat now."""
    COPIED = "copied"
    """The seat is open on a second phone."""
    FREED = "freed"
    """The seat is back on the shared keys."""
    LOST = "lost"
    BACK = "back"


@dataclass(frozen=True)
class Phoned:
    seat: Seat
    link: Link


@dataclass(frozen=True)
class Scanning:
    """A phone is worked by one switch, and its ring steps every so many seconds; 0 if it no longer is."""

    seat: Seat
    seconds: float


class Component(StrEnum):
    MICROPHONE = "microphone"
    SPEAKER = "speaker"
    EARBUD = "earbud"
    KEYPAD = "keypad"
    VOICE = "voice"
    """The engine that speaks."""
    HEARING = "hearing"
    """The engine that hears."""
    DISK = "disk"
    CLOCK = "clock"
    """The machine was suspended."""


@dataclass(frozen=True)
class Health:
    device: Component
    working: bool
    found: bool = True
    """False for a device that has never worked, and that nobody is therefore counting on."""


Heard = Act | Unsure | Missed
Input = Heard | Asked | Corrected | Noisy | Written | Spoken | Phoned | Scanning | Health
