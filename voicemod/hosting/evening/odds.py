"""How a deck fares among bots."""

import time
from collections.abc import Callable
from random import Random

from voicemod.bots.tally import ENOUGH_GAMES, Tally
from voicemod.game.table import Table

_GAMES, _SECONDS = 300, 3.0


def try_deck(table: Table, wanted: Callable[[], bool] = lambda: True) -> Tally | None:
    """It takes a few seconds, and stops with nothing as soon as it is not `wanted`."""
    tally, dice, deadline = Tally(table), Random(len(table.deck)), time.monotonic() + _SECONDS
    while tally.games < ENOUGH_GAMES or (tally.games < _GAMES and time.monotonic() < deadline):
        if not wanted():
            return None
        tally.play(1, dice)
    return tally
