"""The real command, with a clock that stops short of the end of a night's window until the test lets it go.

One processor draws every guest's screen, and may take longer over a tap than a window lasts.
"""

import math
from pathlib import Path

from voicemod.cli.main import main
from voicemod.hosting.clock import GameClock
from voicemod.hosting.loop import DeviceLoop

_GO_ON = "go-on"
_LAST_MOMENT = 0.2


def go_on(home):
    """Let the window close that is open, or else the next."""
    (home / _GO_ON).touch()


class _Brake:
    def __init__(self):
        self._limit, self._lost, self._now = math.inf, 0.0, 0.0

    def stop_in(self, seconds):
        self._limit = self._now + seconds

    def read(self, real):
        self._now = min(real - self._lost, self._limit)
        self._lost = real - self._now
        if self._limit < math.inf and Path(_GO_ON).exists():
            Path(_GO_ON).unlink()
            self._limit = math.inf
        return self._now


if __name__ == "__main__":
    brake, now, begin = _Brake(), GameClock.now, DeviceLoop.begin

    def begin_braked(loop, activity, session):
        """This conductor alone, for the lobby runs others to work out a game's length."""
        countdown = activity.talk.countdown

        def braked(label, seconds):
            if label == "call":
                brake.stop_in(seconds - _LAST_MOMENT)
            return countdown(label, seconds)

        activity.talk.countdown = braked
        begin(loop, activity, session)

    GameClock.now, DeviceLoop.begin = lambda clock: brake.read(now(clock)), begin_braked
    main()
