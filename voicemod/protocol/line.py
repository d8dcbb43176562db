"""A line of the script with its blanks filled in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from voicemod.protocol.guests import Seat
from voicemod.protocol.translatable import concatenated


class Cue(StrEnum):
    """A sound that goes before a line, or stands by itself."""

    CHIME = "chime"
    GAVEL = "gavel"
    CLOSING = "closing"
    """A window is about to close."""
    HOWL = "howl"
    TOLL = "toll"
    FLIP = "flip"
    FANFARE = "fanfare"


@dataclass(frozen=True)
class Moment:
    """What the TV shows while a line is said. It tells no more than the room has heard by its end."""

    kind: str
    """One of the scenes of the page's stage.js."""
    title: str = ""
    seats: tuple[Seat, ...] = ()
    drawings: tuple[str, ...] = ()
    """The ids of the seats' cards."""
    labels: tuple[str, ...] = ()
    counts: tuple[int, ...] = ()
    wolf: bool = False


@dataclass(frozen=True)
class Line:
    text: str
    """The caption. Like every label and question, it is `Translatable`."""
    phrases: tuple[str, ...]
    """The same words as pieces that are rendered and cached one by one: script phrases, names, numbers.

    A piece keeps the punctuation that follows it in the script, which tells how long a pause comes after it.
    """
    cue: Cue | None = None
    key: str = field(default="", compare=False)
    """Its key in the script, if it has one."""
    seats: tuple[Seat, ...] = field(default=(), compare=False)
    """The players whom it names."""
    on_phones: str = field(default="", compare=False)
    """As a phone asks it, if the room's words tell of keys."""
    moment: Moment | None = None


def joined(lines: Sequence[Line]) -> Line:
    """As one caption, which one key skips."""
    phrases = tuple(phrase for line in lines for phrase in line.phrases)
    return Line(concatenated(" ", (line.text for line in lines)), phrases)
