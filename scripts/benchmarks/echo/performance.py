"""The speaker's own code, playing to a model of a sound card on a clock that does not wait."""

import random
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty

import numpy as np

from scripts.benchmarks.echo.acoustics import CARD_RATE
from voicemod.devices.audio.sound import playback
from voicemod.devices.audio.sound.messages import Dropped, Sounded


@dataclass
class Performance:
    sound: np.ndarray
    """What the card played, as 16-bit samples."""
    news: list = field(default_factory=list)
    """What the hearing was told of it, each with its time."""


class _Over(Exception):
    pass


class _Card:
    """Both the outlet and the parent process. As with ALSA, clearing it leaves a gap of any length."""

    rate, doze, size = CARD_RATE, 0.1, round(0.3 * CARD_RATE)

    def __init__(self, orders, seconds):
        self.inbox, self._orders, self._chance = self, deque(orders), random.Random(0)
        self.sound, self.news = np.zeros(round((seconds + 1) * self.rate), np.int16), []
        self._now = self._written = 0

    def room(self):
        return self.size - self.backlog()

    def backlog(self):
        return self._written - self._now

    def write(self, samples):
        samples = np.frombuffer(samples, np.int16)
        self.sound[self._written :][: len(samples)] = samples
        self._written += len(samples)

    def clear(self):
        cut = self._now + self._chance.randrange(self.rate // 50)
        self.sound[cut : self._written] = 0
        self._written = cut + self._chance.randrange(self.rate // 50)
        return True

    def send(self, message):
        if isinstance(message, Sounded | Dropped):
            self.news.append((self._now / self.rate, message))

    def get(self, timeout):
        due = round(self._orders[0][0] * self.rate) if self._orders else len(self.sound)
        self._now = max(self._now, min(due, self._now + round(max(timeout, 0.02) * self.rate)))
        if self._now >= len(self.sound) - self.rate:
            raise _Over
        if self._now < due:
            raise Empty
        return self._orders.popleft()[1]


def perform(orders, seconds):
    """`orders` are for the speaker's process, each with its time."""
    card = _Card(orders, seconds)
    with suppress(_Over):
        playback.play(card, card, 1.0, tapped=True)
    return Performance(card.sound[: round(seconds * CARD_RATE)], card.news)
