"""The room's speaker, and earbuds. No call blocks, and callbacks come from the device's own thread."""

import itertools
import time
from collections.abc import Callable, Collection

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound.devices import Endpoint, choose, require_private, survey
from voicemod.devices.audio.sound.messages import ClipPlayed, Cut, Dropped, PlayClip, SetAmbience, Sounded
from voicemod.devices.audio.sound.samples import RATE, Samples
from voicemod.devices.processes.child import ChildError
from voicemod.devices.processes.watchdog import BEATS_WITHIN, RETRY_ANYWAY, Watchdog
from voicemod.protocol.inputs import Component, Health

Done = Callable[[bool], object]
"""Told whether the sound was played to its end; if not, the device was lost."""
OnPlayed = Callable[[Sounded | Dropped], object]
OVERRUN = 4.0
"""Seconds by which a clip may outlast its length and a quarter, for the buffer and for a busy machine."""
REST_AFTER_STALLS = (0.0, 0.0, 10.0, RETRY_ANYWAY)
"""By how many clips in a row have not ended. Meanwhile the game goes on by its captions."""


class Output(Watchdog):
    def __init__(
        self,
        device: Component,
        on_health: Callable[[Health], object],
        name: str,
        volume: float,
        room: str = "",
        on_played: OnPlayed | None = None,
        music: str = "",
    ) -> None:
        super().__init__(device, on_health)
        self._on_played = on_played
        self._tickets = itertools.count()
        self._pending: dict[int, tuple[PlayClip, Done]] = {}
        self._playing_for = self._heard_at = 0.0
        """Seconds for which the first of the pending clips has had its turn."""
        self._stalls = 0
        self._start(
            "voicemod.devices.audio.sound.playback", device, name, volume, room, on_played is not None, music
        )

    def play(self, samples: Samples, done: Done) -> None:
        """Play after whatever is already playing. With no device, `done` is told so before this returns."""
        with self._lock:
            if not self.problem and not self._closed.is_set():
                order = PlayClip(next(self._tickets), samples.tobytes())
                if not self._pending:
                    self._playing_for, self._heard_at = 0.0, time.monotonic()
                self._pending[order.ticket] = (order, done)
                self._send(order)
                return
        done(False)

    def hush(self) -> None:
        """Drop all that was to be played, and tell nobody."""
        with self._lock:
            self._pending.clear()
            self._send(Cut())

    def close(self) -> None:
        super().close()
        self._on_loss()  # Someone may be waiting for a sound to end.

    def _on_start(self) -> None:
        for order, _ in self._pending.values():
            self._send(order)

    def _on_message(self, message: object) -> None:
        if isinstance(message, ClipPlayed):
            with self._lock:
                pending = self._pending.pop(message.ticket, None)
                self._playing_for, self._stalls = 0.0, 0
            if pending:
                pending[1](True)
        elif isinstance(message, Sounded | Dropped) and self._on_played:
            self._on_played(message)
        self._check_progress()

    def _check_progress(self) -> None:
        """A process that beats, and yet never ends a clip, would hold up the game for good."""
        with self._lock:
            before, self._heard_at = self._heard_at, time.monotonic()
            # A longer gap is the device's opening, or a suspend.
            self._playing_for += min(self._heard_at - before, BEATS_WITHIN)
            first = next(iter(self._pending.values()), None)
            if first and self._playing_for > 1.25 * len(first[0].samples) / 2 / RATE + OVERRUN:
                self._stalls += 1
                raise ChildError(
                    f"The {self._device} did not finish a line. If that goes on, replug it or name another."
                )

    def _rest(self) -> float:
        return REST_AFTER_STALLS[min(self._stalls, len(REST_AFTER_STALLS) - 1)]

    def _on_loss(self) -> None:
        with self._lock:
            lost, self._pending = self._pending, {}
        for _, done in lost.values():
            done(False)


class Speaker(Output):
    def __init__(
        self,
        on_health: Callable[[Health], object],
        name: str = "",
        volume: float = 1.0,
        on_played: OnPlayed | None = None,
        music: str = "",
    ) -> None:
        """`on_played` gets all that the room will hear. An earbud has no such thing."""
        self._night = False
        super().__init__(Component.SPEAKER, on_health, name, volume, on_played=on_played, music=music)

    def ambience(self, on: bool) -> None:
        with self._lock:
            self._night = on
            self._send(SetAmbience(on))

    def _on_start(self) -> None:
        self._send(SetAmbience(self._night))
        super()._on_start()


class Earbud(Output):
    """An output that is heard on its own device or nowhere. `room` names the speaker, which it may not be."""

    def __init__(self, on_health: Callable[[Health], object], name: str, room: str = "") -> None:
        super().__init__(Component.EARBUD, on_health, name, 1.0, room)


def place_earbuds(speaker: str, earbuds: Collection[str]) -> str:
    """Refuse earbuds that are missing or not private, and give the name to hold the room's speaker to.

    An unnamed speaker would follow the system's default, and an earbud that reconnects often becomes that.
    """
    outputs = survey().outputs
    room = choose(outputs, speaker, Component.SPEAKER)
    taken: set[Endpoint] = set()
    for name in earbuds:
        earbud = choose(outputs, name, Component.EARBUD)
        require_private(earbud, room)
        if earbud in taken:
            raise VoicemodError(f"{earbud.label!r} is the earbud of two players. Give each their own.")
        taken.add(earbud)
    return room.id
