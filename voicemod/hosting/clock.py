"""The game's time, which stands still while the machine is suspended."""

import asyncio
import time
from collections.abc import Callable

from voicemod.protocol.inputs import Component, Health

ASLEEP = 5.0
"""Seconds between two readings that mean the machine was suspended."""
_WAKING = 3.0
"""Seconds for sound devices and the network to come back."""


class GameClock:
    """Inside a running loop. It must be read several times a second."""

    def __init__(self, report: Callable[[Health], None]) -> None:
        self._report = report
        self._last = time.monotonic(), time.time()
        self._slept = 0.0

    def now(self) -> float:
        (before, wall_before), (now, wall) = self._last, (time.monotonic(), time.time())
        self._last = now, wall
        # Some systems' monotonic clocks stop in a suspend, and some do not.
        if max(now - before, wall - wall_before) > ASLEEP:
            self._slept += now - before
            loop = asyncio.get_running_loop()
            loop.call_soon(self._report, Health(Component.CLOCK, False))
            loop.call_later(_WAKING, self._report, Health(Component.CLOCK, True))
        return now - self._slept
