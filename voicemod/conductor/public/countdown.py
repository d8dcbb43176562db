"""A timer on the game's clock."""

import math
from dataclasses import dataclass

from voicemod.conductor.public.flow import NEVER
from voicemod.protocol.views import Timer


@dataclass
class Countdown:
    label: str
    total: float
    until: float
    """`NEVER` while it is stopped."""
    _left: float = 0

    def left(self, now: float) -> float:
        return max(self._left if self.until == NEVER else self.until - now, 0)

    def run(self, now: float, running: bool) -> None:
        """Start or stop it."""
        if running == (self.until == NEVER):
            self._left = self.left(now)
            self.until = now + self._left if running else NEVER

    def view(self, now: float) -> Timer:
        return Timer(self.label, math.ceil(round(self.left(now), 6)), math.ceil(self.total))
