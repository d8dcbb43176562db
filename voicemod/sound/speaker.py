"""The room's speaker, and earbuds. No call blocks, and callbacks come from the device's own thread."""

import itertools
from collections.abc import Callable, Collection

from voicemod.base.errors import VoicemodError
from voicemod.processes.watchdog import Watchdog
from voicemod.protocol.inputs import Component, Health
from voicemod.sound.devices import Endpoint, choose, require_private, survey
from voicemod.sound.messages import ClipPlayed, Cut, PlayClip, SetAmbience
from voicemod.sound.samples import Samples

Done = Callable[[bool], object]
"""Told whether the sound was played to its end; if not, the device was lost."""


class Output(Watchdog):
    def __init__(
        self,
        device: Component,
        on_health: Callable[[Health], object],
        name: str,
        volume: float,
        room: str = "",
    ) -> None:
        super().__init__(device, on_health)
        self._tickets = itertools.count()
        self._pending: dict[int, tuple[PlayClip, Done]] = {}
        self._start("voicemod.sound.playback", device, name, volume, room)

    def play(self, samples: Samples, done: Done) -> None:
        """Play after whatever is already playing. With no device, `done` is told so before this returns."""
        with self._lock:
            if not self.problem and not self._closed.is_set():
                order = PlayClip(next(self._tickets), samples.tobytes())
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
            if pending:
                pending[1](True)

    def _on_loss(self) -> None:
        with self._lock:
            lost, self._pending = self._pending, {}
        for _, done in lost.values():
            done(False)


class Speaker(Output):
    def __init__(self, on_health: Callable[[Health], object], name: str = "", volume: float = 1.0) -> None:
        self._night = False
        super().__init__(Component.SPEAKER, on_health, name, volume)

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
