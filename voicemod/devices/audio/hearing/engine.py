"""What the listener asks of a speech engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from voicemod.base.errors import VoicemodError
from voicemod.protocol.inputs import Asked, Heard
from voicemod.words.language import Language

if TYPE_CHECKING:
    from voicemod.devices.audio.hearing.expectation import Expectation
    from voicemod.devices.audio.hearing.sound import Sound

NO_WAKE, SOME_WAKE, SURE_WAKE = -20.0, -6.0, -1.0
"""Log probabilities of the wake word. From the second a sentence is followed to its end, and from the third
one that makes no sense earns a "Sorry?"."""


class EngineName(StrEnum):
    AUTO = "auto"
    POCKETSPHINX = "pocketsphinx"
    VOSK = "vosk"
    WHISPER = "whisper"


def engine_named(name: str) -> EngineName:
    if name not in tuple(EngineName):
        raise VoicemodError(f"There is no engine called {name!r}. Choose from: {', '.join(EngineName)}.")
    return EngineName(name)


@dataclass(frozen=True)
class Guess:
    heard: Heard
    score: float
    """In nats. Only the differences within one reading count."""
    evidence: Mapping[str, float] = field(default_factory=dict)
    """Whatever the engine can measure of how well it fits. `confidence.yaml` weighs these by name."""
    text: str = ""
    """Its words, if the engine can write."""


@dataclass(frozen=True)
class Reading:
    engine: EngineName
    guesses: tuple[Guess, ...] = ()
    """The best first."""
    wake: float = NO_WAKE
    """The log probability that the clip holds the wake word."""
    lead_in: bool = False
    """Other words come before the wake word."""
    addressed: bool = False
    """The sentence speaks to the moderator, and not about it."""
    wary: bool = False
    """It holds a negation, a condition or a correction."""
    text: str = ""
    """What the engine would write, if it can write freely."""
    asked: Asked | None = None
    """It speaks to the moderator, and is no command."""
    unfinished: float = 0.0
    """The probability that the speaker has more to say, by their tune and their words."""
    odds: float = 0.0
    """The mean log probability of the text's tokens."""


class Spotter(Protocol):
    """Listens all the time, and loosely, for the wake word."""

    def feed(self, sound: "Sound") -> list[int]:
        """How many samples ago each wake word began. One word may be reported more than once."""

    def reset(self) -> None: ...


class Reader(Protocol):
    """Says which of a grammar's sentences a short clip may hold."""

    def prepare(self, expectation: "Expectation") -> None:
        """Do now what would slow the first reading."""

    def read(self, clip: "Sound", expectation: "Expectation", thorough: bool = False) -> Reading:
        """With `thorough` it may take longer, for a first reading was in doubt."""


@dataclass(frozen=True)
class Engines:
    name: str
    spotter: Spotter
    reader: Reader
    language: Language
    problem: str = ""
    """Why a model that is installed is not in use, with the cure."""
    reads_all: bool = False
    """The reader looks for the wake word in every phrase, and does best on a clip that is cut close. Others
    read only where the spotter has heard it, and need some of the room before it to adapt to."""
    summary: str = ""
    """For the host: which hearing is in use, and why if it is not the best."""
