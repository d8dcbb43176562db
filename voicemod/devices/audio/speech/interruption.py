"""Trying whether the moderator could be interrupted here, with this speaker and this microphone."""

import time
from collections.abc import Iterable

from voicemod.devices.audio.sound.echo.canceller import TOO_SLOW, EchoCanceller
from voicemod.devices.audio.sound.messages import Dropped, Sounded
from voicemod.devices.audio.sound.microphone import HEARING_RATE
from voicemod.devices.audio.sound.resampling import Floats

Event = Floats | Sounded | Dropped


def judge_interruption(events: Iterable[Event]) -> str:
    """From what was played and what was heard, in the order in which a game's hearing would get them."""
    canceller, samples, began = EchoCanceller(), 0, time.thread_time()
    for event in events:
        if isinstance(event, Sounded | Dropped):
            canceller.played(event)
        else:
            samples += len(canceller.feed(event))
    if time.thread_time() - began > TOO_SLOW * samples / HEARING_RATE:
        cause = "this machine is too slow to take its voice out"
    elif canceller.reliable:
        return "By day, the moderator can be interrupted."
    else:
        cause = "its voice could not be taken out. It may help to turn it down, or to use a wired speaker"
    return (
        f"The moderator cannot be interrupted here, for {cause}. Wait for the end of a line, or press Space."
    )
