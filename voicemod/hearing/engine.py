"""What the listener asks of a speech engine."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from voicemod.base.errors import VoicemodError
from voicemod.hearing.grammar import Grammar, Meaning

if TYPE_CHECKING:
    from voicemod.hearing.sound import Sound

SURE = 1.0
"""The score from which a wake word counts as surely said, and the lead that a guess needs over the next."""
UNGRADED = 1.3
"""The score of a best guess from an engine that cannot say how good it is."""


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
    meaning: Meaning
    score: float
    """Each engine scales its own so that above 0 the guess beats "something else was said"."""


@dataclass(frozen=True)
class Reading:
    guesses: tuple[Guess, ...] = ()
    woken: float = -1.0
    """The score for the clip's beginning with the wake word."""
    reach: int | None = None
    """For how many letters the clip follows some sentence, if the engine can tell."""
    firm: bool = True
    """False if the best guess may be made up from half a sentence."""


class Spotter(Protocol):
    """Listens all the time, and loosely, for the wake word."""

    def feed(self, sound: "Sound") -> list[int]:
        """How many samples ago each wake word began. One word may be reported more than once."""

    def reset(self) -> None: ...


class Reader(Protocol):
    """Says which of a grammar's sentences a short clip may hold."""

    def prepare(self, grammar: Grammar) -> None:
        """Do now what would slow the first reading."""

    def read(self, clip: "Sound", grammar: Grammar) -> Reading: ...


@dataclass(frozen=True)
class Engines:
    name: str
    spotter: Spotter
    reader: Reader
    problem: str = ""
    """Why a model that is installed is not in use, with the cure."""
    focused: bool = False
    """The reader does better with the chatter around a voice turned down. Others need it to adapt to."""
    cores: int = 1
    summary: str = ""
    """For the host: which hearing is in use, and why if it is not the best."""
