"""What a `HearingProcess` sends to its process."""

from enum import Enum, auto

from voicemod.hearing.sound import Sound
from voicemod.protocol.prompts import Prompt


class Signal(Enum):
    DEAF = auto()
    HEARING = auto()
    TALK = auto()


Message = Sound | Prompt | Signal
