"""Barge-in: listening while the moderator speaks, for as long as its own voice is really being taken out."""

import time
from typing import Protocol

from voicemod.devices.audio.hearing.listener import Result
from voicemod.devices.audio.hearing.sound import RATE, Sound
from voicemod.devices.audio.sound.echo.canceller import TOO_SLOW, EchoCanceller
from voicemod.devices.audio.sound.messages import Dropped, Sounded

USUAL_DELAY = round(0.1 * RATE)
"""The listener waits out so much by itself."""
TIMED_OVER = 10 * RATE
"""The sound over which the canceller's speed is measured."""


class Deafenable(Protocol):
    hears_on: bool

    def feed(self, chunk: Sound) -> list[Result]: ...

    def deafen(self, deaf: bool) -> None: ...

    def disown(self) -> None: ...


class BargeIn:
    """It stands in front of the listener, and decides when that is deaf."""

    def __init__(self, listener: Deafenable) -> None:
        self._listener = listener
        self._canceller: EchoCanceller | None = EchoCanceller()
        self.deaf = False
        self._speaking = False
        self._fed = self._passed = self._opened = 0
        self._line_ended = -RATE
        self._timed, self._seconds = 0, 0.0

    def speaking(self, speaking: bool) -> None:
        """True before the moderator's first sound, and False once its last has been played."""
        if self._speaking and not speaking:
            self._line_ended = self._fed
        self._speaking = speaking
        self._set_deaf()

    def played(self, news: Sounded | Dropped) -> None:
        if self._canceller:
            self._canceller.played(news)

    def feed(self, chunk: Sound) -> list[Result]:
        self._fed += len(chunk)
        sound = self._cleaned(chunk)
        self._set_deaf()
        self._passed += len(sound)
        heard = self._listener.feed(sound)
        if self.deaf:
            return heard  # No sound made this. It takes back a move whose correction could not be heard.
        if heard and self._canceller and self._canceller.suspects(self._passed - self._opened):
            self._listener.disown()
            return []
        return heard

    def _cleaned(self, chunk: Sound) -> Sound:
        if not self._canceller:
            return chunk
        began = time.thread_time()
        sound = self._canceller.feed(chunk)
        if self._canceller.working:
            self._timed, self._seconds = self._timed + len(chunk), self._seconds + time.thread_time() - began
        if self._timed >= TIMED_OVER:
            if self._seconds > TOO_SLOW * self._timed / RATE:
                self._canceller, self._passed = None, self._fed - len(sound)
            self._timed, self._seconds = 0, 0.0
        return sound

    def _set_deaf(self) -> None:
        canceller = self._canceller
        late = max(canceller.delay - USUAL_DELAY, 0) if canceller else 0
        audible = self._speaking or self._passed < self._line_ended + late
        self._listener.hears_on = canceller is not None and canceller.reliable
        deaf = audible and not self._listener.hears_on
        if deaf != self.deaf:
            self.deaf, self._opened = deaf, self._passed
            self._listener.deafen(deaf)
