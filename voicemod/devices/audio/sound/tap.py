"""A tap on the speaker's outlet, which tells the hearing of every sample before the microphone gets it."""

from collections.abc import Callable

from voicemod.devices.audio.sound.messages import Dropped, Sounded
from voicemod.devices.audio.sound.outlets import Outlet

BATCH = 0.06
"""Seconds of sound to a message. Each one wakes several threads."""


class OutletTap:
    def __init__(self, outlet: Outlet, tell: Callable[[Sounded | Dropped], object]) -> None:
        self._outlet, self._tell = outlet, tell
        self._batch = b""
        self._ambient = True
        self._since = outlet.rate
        """Frames that have been written since the last that held any sound."""
        self._follows = False

    def write(self, samples: bytes, *, sounding: bool, ambient: bool) -> None:
        if not sounding:
            self._flush()
            self._since, self._follows = self._since + len(samples) // 2, False
        self._outlet.write(samples)
        if sounding:
            self._batch, self._since = self._batch + samples, 0
            self._ambient &= ambient
            if len(self._batch) >= 2 * BATCH * self._outlet.rate:
                self._flush()

    def clear(self) -> None:
        self._flush()
        before = self._outlet.backlog()
        if self._outlet.clear():
            if before > self._since:
                self._tell(Dropped((before - self._since) / self._outlet.rate))
            self._since, self._follows = self._outlet.rate, False

    def _flush(self) -> None:
        if self._batch:
            rate, ahead = self._outlet.rate, self._outlet.backlog() - len(self._batch) // 2
            self._tell(Sounded(rate, self._batch, max(ahead, 0) / rate, self._follows, self._ambient))
            self._batch, self._ambient, self._follows = b"", True, True
