"""Private lines, each to its seat's earbud and nowhere else."""

import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from queue import SimpleQueue

from voicemod.devices.audio.sound.speaker import Earbud
from voicemod.devices.audio.speech.renderer import LineRenderer, NoVoice
from voicemod.devices.processes.child import in_background
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Component, Health
from voicemod.protocol.line import Line

STALE_AFTER = 120.0
"""A line that a lost earbud cut short is said again when it is back, unless it is this many seconds old."""


class Earbuds:
    """Health is reported for all the earbuds as one, so that it names nobody."""

    def __init__(
        self,
        renderer: LineRenderer,
        names: Mapping[Seat, str],
        room: str,
        on_health: Callable[[Health], object],
    ) -> None:
        self._renderer = renderer
        self._on_health = on_health
        self._lost: set[Seat] = set()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._lines: dict[Seat, SimpleQueue[tuple[Line, float] | None]] = {
            seat: SimpleQueue() for seat in names
        }
        self.earbuds = {seat: Earbud(partial(self._note, seat), name, room) for seat, name in names.items()}
        for seat in names:
            in_background(self._serve, seat)

    def whisper(self, seat: Seat, line: Line) -> None:
        if seat in self._lines:
            self._lines[seat].put((line, time.monotonic() + STALE_AFTER))

    def close(self) -> None:
        self._closed.set()
        for seat, earbud in self.earbuds.items():
            earbud.close()
            self._lines[seat].put(None)

    def _serve(self, seat: Seat) -> None:
        while entry := self._lines[seat].get():
            line, stale_at = entry
            while time.monotonic() < stale_at and not self._play(seat, line):
                if self._closed.wait(0.25):
                    return

    def _play(self, seat: Seat, line: Line) -> bool:
        heard: SimpleQueue[bool] = SimpleQueue()
        try:
            self.earbuds[seat].play(self._renderer.render(line, private=True), heard.put)
        except NoVoice:
            return False
        return heard.get()

    def _note(self, seat: Seat, health: Health) -> None:
        with self._lock:
            all_worked = not self._lost
            self._lost = self._lost - {seat} if health.working else self._lost | {seat}
            if all_worked != (not self._lost):
                self._on_health(Health(Component.EARBUD, not self._lost))
