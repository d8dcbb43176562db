"""The devices that playback writes to. None of their calls waits for the sound to move."""

import sys
import time
from contextlib import suppress
from typing import Any, Protocol

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound import pulse
from voicemod.devices.audio.sound.devices import choose, require_private
from voicemod.devices.audio.sound.portaudio import BLOCK
from voicemod.protocol.inputs import Component

BUFFER = {"linux": 0.3, "darwin": 0.08}.get(sys.platform, 0.15)
"""Seconds that are asked for. Each host API makes of it what it likes: macOS gives two to four times as much.

It is deepest on Linux, the one system where it can be cleared for a prompt reply.
"""
DRAINED_AFTER = 0.25
"""Longer than any host API waits between two helpings from the buffer."""


class Outlet(Protocol):
    rate: int
    doze: float
    """Seconds for which it may go unfed while there is nothing to hear."""

    def room(self) -> int:
        """How many frames can be written now."""

    def backlog(self) -> int:
        """How many of the frames that were written are still to be heard."""

    def write(self, samples: bytes) -> None: ...

    def clear(self) -> bool:
        """Drop what waits to be heard, if that can be done, and say whether it was."""


class SpeakerOutlet:
    """The room's speaker, on a PortAudio stream.

    Its buffer is deep and always full, for a busy machine would stutter and an idle device goes to sleep.
    PortAudio does not tell the buffer's size, so that is taken to be the most room that it has ever had.
    """

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.rate = round(stream.samplerate)
        self._size = 0
        stream.start()
        # ALSA starts with an empty buffer. macOS and Windows fill theirs with silence, which must run out.
        self._starts_empty: bool = self.room() >= 0.9 * stream.latency * self.rate > 0
        grew_at = time.monotonic()
        while not self._starts_empty and (not self._size or time.monotonic() - grew_at < DRAINED_AFTER):
            time.sleep(BLOCK / 2)
            if self._size < self.room():
                grew_at = time.monotonic()
        self.doze = min(self._size / self.rate / 3, 0.1)

    def room(self) -> int:
        free: int = self._stream.write_available
        self._size = max(self._size, free)
        return free

    def backlog(self) -> int:
        free = self.room()
        return self._size - free

    def write(self, samples: bytes) -> None:
        self._stream.write(samples)

    def clear(self) -> bool:
        if self._starts_empty:  # Or a restart would only put other silence in the way.
            self._stream.abort()
            self._stream.start()
        return self._starts_empty


class EarbudOutlet:
    """An earbud. Its stream is always open, so its loss shows at once and not when a secret is due."""

    rate = 22050
    doze = BLOCK / 2
    _DEPTH = 0.25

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
        self._stream = pulse.TiedStream(earbud.id, self.rate, self._DEPTH)

    def room(self) -> int:
        return self._stream.room()

    def backlog(self) -> int:
        return round(self._DEPTH * self.rate)

    def write(self, samples: bytes) -> None:
        self._stream.write(samples)

    def clear(self) -> bool:
        return False
