"""Waiting cheaply for a device that is missing, perhaps for the whole game."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound import pulse
from voicemod.devices.processes.child import Parent
from voicemod.devices.processes.watchdog import Missing

LOOK_EVERY = 0.5
UNWATCHED = 3.0
"""Seconds between tries on a system whose devices cannot be watched."""


@contextmanager
def or_wait(parent: Parent) -> Iterator[None]:
    """Open a device in this. If it will not open, say why, and end the process when the devices change.

    PortAudio lists the devices once, so only a new process can try again, which costs far more.
    """
    server = pulse.connect()
    before = _devices(server)
    try:
        yield
    except VoicemodError as error:
        parent.send(Missing(str(error)))
        if sys.platform != "linux":
            time.sleep(UNWATCHED)
        while sys.platform == "linux" and _devices(server or pulse.connect()) == before:
            time.sleep(LOOK_EVERY)
        parent.give_up()


def _devices(server: pulse.Pulse | None) -> object:
    if server:
        kinds = ("sink", "source")
        return [(server.default(kind), [each.index for each in server.endpoints(kind)]) for kind in kinds]
    # A new node is there a moment before it may be used.
    return {path: os.access(path, os.W_OK) for path in Path("/dev/snd").glob("*")}
