"""The choice of voice, and what an engine must do."""

from dataclasses import dataclass
from typing import Protocol

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import DEFAULT
from voicemod.devices.audio.sound.samples import Wave

AUTO = "auto"
SYSTEM = "system"
SPEEDS = (0.5, 2.0)
VOLUMES = (0.0, 1.5)


@dataclass(frozen=True)
class Voice:
    name: str = AUTO
    """A Piper model, `system`, or one of the system's voices. `auto`, or no name, is Piper if it is there."""
    speed: float = 1.0
    volume: float = 1.0
    language: str = DEFAULT
    """The room's. It picks the voice when none is named, or when a Piper voice of another language is."""

    def __post_init__(self) -> None:
        for what, value, (least, most) in (("speed", self.speed, SPEEDS), ("volume", self.volume, VOLUMES)):
            if not least <= value <= most:
                raise VoicemodError(f"The voice's {what} must be from {least:g} to {most:g}, not {value:g}.")


class EngineFails(Exception):
    """It has no message, because one could quote a secret phrase."""


class EngineHangs(EngineFails):
    pass


class SpeechEngine(Protocol):
    @property
    def label(self) -> str:
        """Its name, for the host."""

    @property
    def timbre(self) -> str:
        """Names the voice and its speed. Engines with one timbre share their cached phrases."""

    def render(self, text: str, urgent: bool) -> Wave:
        """Plain text as sound at the mixer's rate, or `EngineFails`. Several threads may call at once."""

    def rest(self) -> None:
        """Give back memory, since nothing is waiting to be rendered."""


def patience(text: str, urgent: bool) -> float:
    """Seconds after which an engine counts as hung. Work ahead has a low priority, and may be slow."""
    return (5 + len(text) / 20) * (1 if urgent else 5)
