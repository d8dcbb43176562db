"""What a `HearingProcess` sends to its process."""

from enum import Enum, auto

from voicemod.devices.audio.hearing.sound import Sound
from voicemod.devices.audio.sound.messages import Dropped, Sounded
from voicemod.protocol.prompts import Prompt


class Signal(Enum):
    DEAF = auto()
    HEARING = auto()
    ASKING = auto()
    ASKED = auto()
    TALK = auto()


Message = Sound | Prompt | Signal | Sounded | Dropped
