"""The process of the speaker or of an earbud: it mixes, and keeps the device fed."""

import sys
import time
from collections import deque
from contextlib import suppress
from queue import Empty
from typing import Protocol

from voicemod.base.errors import VoicemodError
from voicemod.processes.child import Parent, in_background
from voicemod.protocol.inputs import Component
from voicemod.sound import pulse
from voicemod.sound.devices import choose, require_private
from voicemod.sound.messages import ClipPlayed, Cut, Heartbeat, PlayClip, SetAmbience
from voicemod.sound.portaudio import BLOCK, open_stream
from voicemod.sound.waiting import or_wait

BEAT_EVERY = 0.2
BUFFER = 0.3 if sys.platform == "linux" else 0.1


class Outlet(Protocol):
    rate: int
    doze: float
    """Seconds for which it may go unfed while there is nothing to hear."""

    @property
    def lead(self) -> float:
        """Seconds until the last sample that was written is heard."""

    def hungry(self) -> bool: ...

    def write(self, samples: bytes) -> None: ...

    def clear(self) -> None:
        """Drop what waits to be heard, if that can be done."""


class SpeakerOutlet:
    """The room's speaker.

    Its buffer is deep and always full, for a busy machine would stutter and an idle device goes to sleep.
    So that a reply need not wait behind that, the buffer is cleared of silence and of a line that is cut.
    """

    doze = BUFFER / 3 if sys.platform == "linux" else BLOCK / 2

    def __init__(self, parent: Parent, name: str) -> None:
        self._stream = open_stream(parent, Component.SPEAKER, name, BUFFER)
        self._stream.start()
        self._size: int = self._stream.write_available
        self.rate = round(self._stream.samplerate)

    @property
    def lead(self) -> float:
        free: int = self._stream.write_available
        return max(self._size - free, 0) / self.rate if sys.platform == "linux" else BUFFER

    def hungry(self) -> bool:
        return bool(self._stream.write_available > 0)

    def write(self, samples: bytes) -> None:
        self._stream.write(samples)

    def clear(self) -> None:
        if sys.platform == "linux":  # Elsewhere the buffer is short, and restarting a stream is untried.
            self._stream.abort()
            self._stream.start()


class EarbudOutlet:
    """An earbud. Its stream is always open, so its loss shows at once and not when a secret is due."""

    rate = 22050
    lead = 0.25
    doze = BLOCK / 2

    def __init__(self, name: str, room: str) -> None:
        if not (server := pulse.connect()):
            raise VoicemodError(
                "An earbud needs PulseAudio or PipeWire to be running. Or use the player's phone."
            )
        outputs = server.endpoints("sink")
        earbud = choose(outputs, name, Component.EARBUD)
        speaker = None
        with suppress(VoicemodError):
            speaker = choose(outputs, room, Component.SPEAKER)
        require_private(earbud, speaker)
        self._stream = pulse.TiedStream(earbud.id, self.rate, self.lead)

    def hungry(self) -> bool:
        return self._stream.room() > 0

    def write(self, samples: bytes) -> None:
        self._stream.write(samples)

    def clear(self) -> None:
        pass


def serve(parent: Parent, device: Component, name: str, volume: float, room: str) -> None:
    with or_wait(parent):
        outlet: Outlet = (
            EarbudOutlet(name, room) if device is Component.EARBUD else SpeakerOutlet(parent, name)
        )

    # Late, because a missing device is tried again and again for the whole game.
    import numpy as np

    from voicemod.sound.mixer import Mixer, night_loop

    if device is Component.SPEAKER:
        in_background(night_loop, outlet.rate)  # Or making it at nightfall would stutter.
    mixer = Mixer(outlet.rate, volume)
    ending: deque[tuple[float, int]] = deque()
    block, written, beat_at = round(outlet.rate * BLOCK), 0.0, 0.0
    while True:
        while outlet.hungry():
            outlet.write(mixer.render(block).tobytes())
            written += block / outlet.rate
            ending.extend((written, ticket) for ticket in mixer.finished())
            if (now := time.monotonic()) >= beat_at:
                parent.send(Heartbeat())
                beat_at = now + BEAT_EVERY
        # By the device's progress and not by the clock, or `clear` could cut off the end of a line.
        while ending and ending[0][0] <= written - outlet.lead:
            parent.send(ClipPlayed(ending.popleft()[1]))
        silent = not (mixer.sounding or ending)
        with suppress(Empty):
            match parent.inbox.get(timeout=outlet.doze if silent else BLOCK / 2):
                case PlayClip(ticket, samples):
                    mixer.play(np.frombuffer(samples, np.int16), ticket)
                    if silent:
                        outlet.clear()
                case Cut():
                    mixer.hush()
                    if not silent and not mixer.at_night:
                        mixer.render(block)  # The fade would follow sound that is now dropped.
                        ending.clear()
                        outlet.clear()
                case SetAmbience(on):
                    mixer.ambience(on)
