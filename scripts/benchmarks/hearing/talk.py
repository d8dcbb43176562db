"""Table talk: minutes of sentences, none of them meant for the moderator."""

import random
from collections.abc import Sequence

import numpy as np

from scripts.benchmarks.hearing import mixing
from scripts.benchmarks.hearing.mixing import RATE
from scripts.benchmarks.hearing.scenes import Saying

SPREAD = 3.0
"""Decibels by which a speaker may be nearer or further."""
USUAL_GAP, OVERLAP = 0.45, 0.25
"""Seconds between two sentences are exponential with the first as their mean, less the second."""


def table_talk(sayings: Sequence[Saying], seconds: float, chance: random.Random) -> np.ndarray:
    sound, at = np.zeros(round((seconds + 15) * RATE), np.float32), 0
    while at < seconds * RATE:
        clip = mixing.levelled(chance.choice(sayings).voice())
        sound[at : at + len(clip)] += clip * 10 ** (chance.uniform(-SPREAD, SPREAD) / 20)
        end = at + len(clip)
        at = max(at, end + round((chance.expovariate(1 / USUAL_GAP) - OVERLAP) * RATE))
    return sound[:end]
