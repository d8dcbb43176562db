"""What passes between the program and a device's process."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Heartbeat:
    """The device is open and sound is moving through it."""


@dataclass(frozen=True)
class PlayClip:
    """Play 16-bit samples at the mixer's rate, after whatever is already playing."""

    ticket: int
    samples: bytes


@dataclass(frozen=True)
class ClipPlayed:
    ticket: int


@dataclass(frozen=True)
class Cut:
    """Drop all that was to be played."""


@dataclass(frozen=True)
class SetAmbience:
    on: bool


@dataclass(frozen=True)
class Captured:
    """16-bit mono samples at the microphone's own rate."""

    rate: int
    samples: bytes


@dataclass(frozen=True)
class Sounded:
    """16-bit mono samples that have just gone into the speaker's buffer. Silence is not told of."""

    rate: int
    samples: bytes
    wait: float
    """Seconds of sound that are before them in the buffer."""
    follows: bool
    """They come straight after the last that were told of."""
    ambient: bool = False
    """They hold the ambience alone."""


@dataclass(frozen=True)
class Dropped:
    """The speaker's buffer was cleared, so about this many seconds that were told of will not be heard."""

    seconds: float
