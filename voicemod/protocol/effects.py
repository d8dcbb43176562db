"""What the conductor asks of devices. They are done in order."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Cue, Line


@dataclass(frozen=True)
class Say:
    """Caption and speak a line to the room, then report `Spoken`. Only one is under way at a time."""

    serial: int
    line: Line


@dataclass(frozen=True)
class Caption:
    """Caption a line whose speech was cut short before it began."""

    line: Line


@dataclass(frozen=True)
class Hush:
    """Stop the line under way. It needs no `Spoken`."""


@dataclass(frozen=True)
class SayPrivately:
    """Speak a line into one seat's earbud, and nowhere else."""

    seat: Seat
    line: Line


@dataclass(frozen=True)
class Ambience:
    on: bool


@dataclass(frozen=True)
class Tune:
    """What the table has asked of the moderator's voice. It holds for the rest of the evening."""

    speed: float = 1.0
    volume: float = 1.0
    """Like `speed`, a factor on the host's setting."""
    music: bool = True
    says: Mapping[str, str] = field(default_factory=dict)
    """How guests' names are pronounced."""


@dataclass(frozen=True)
class PlayCue:
    """It needs no `Spoken`."""

    cue: Cue


@dataclass(frozen=True)
class PushToTalk:
    """The next thing said needs no wake word."""


@dataclass(frozen=True)
class Receipt:
    """What became of a `Written` line. One that was not taken may be sent again later."""

    taken: bool


Effect = Say | Caption | Hush | SayPrivately | Ambience | Tune | PlayCue | PushToTalk | Receipt
