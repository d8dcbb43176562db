"""What a `HearingProcess` sends to its process."""

from dataclasses import dataclass
from enum import Enum, auto

from voicemod.hearing.sound import Sound
from voicemod.protocol.prompts import Prompt
from voicemod.sound.messages import Dropped, Sounded


class Signal(Enum):
    DEAF = auto()
    HEARING = auto()
    ASKING = auto()
    ASKED = auto()
    TALK = auto()


@dataclass(frozen=True)
class Interruptible:
    allowed: bool


Message = Sound | Prompt | Signal | Interruptible | Sounded | Dropped
