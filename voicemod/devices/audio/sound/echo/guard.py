"""The guard: whether the moderator's voice can be made out in a sound, however it got there.

It knows nothing of the filter, and needs no waveform to match. It compares how the harmonics of the two
come and go, at every delay, so it finds the voice in a room that has changed or behind any distortion.
"""

import numpy as np

from voicemod.devices.audio.sound.echo.blocks import HOP, TINY, frames_of, power, samples_in, smoothed
from voicemod.devices.audio.sound.resampling import Floats

EARLY = samples_in(0.12)
"""A sound may be heard before it was reckoned to be due."""
DELAYS = samples_in(1.6) // HOP
LATELY, SPAN = samples_in(1) // HOP, samples_in(3) // HOP
"""Frames that are compared, as a rule and at most."""
LOUD = 10 ** (-15 / 10)
_BINS = slice(4, 140)
_SIZE = _BINS.stop - _BINS.start
_BACK = 6
_RINGING = 0.5
"""The share of a frame's power that a usual room carries over into the next."""
_FAINT = 0.02
"""The power in a bin of the moderator's voice below which it is of no account."""
_STRONG = 70.0
_USUAL_RIVAL = 0.45
_BY_CHANCE = 5.0
"""So many frames of no likeness are added to any stretch, for a few may be alike by chance."""


class _Changes:
    """How each frame's fine structure differs from that of a moment before. A room's colour drops out."""

    def __init__(self, ringing: float) -> None:
        self._ringing = ringing
        self._before, self._power = np.zeros(HOP, np.float32), np.zeros(HOP + 1, np.float32)
        self._levels = [np.zeros(HOP + 1, np.float32)] * _BACK

    def of(self, block: Floats, floor: Floats | float) -> list[Floats]:
        changes = []
        for frame in power(frames_of(self._before, block)):
            self._power = frame + self._ringing * self._power
            self._levels.append(np.log1p(self._power / floor))
            change = self._levels[-1] - self._levels.pop(0)
            changes.append((change - smoothed(change, 41))[_BINS])
        self._before = block
        return changes


class TraceGuard:
    def __init__(self) -> None:
        self._own, self._heard = _Changes(_RINGING), _Changes(0)
        self._past = np.zeros((DELAYS, _SIZE), np.float32)
        """The moderator's latest frames, the newest first."""
        self._strengths = np.zeros(DELAYS, np.float32)
        self._matches = np.zeros((SPAN, 2, DELAYS), np.float32)
        self._powers = np.zeros((SPAN, 2), np.float32)
        """Of each frame as it was heard, and as it was left."""

    def add(self, spoken: Floats, heard: Floats, left: Floats, floor: Floats) -> None:
        """A block as it was heard and as it was left, with the one that was due `EARLY` later."""
        rows = []
        for own, frame in zip(self._own.of(spoken, _FAINT), self._heard.of(left, 2 * floor), strict=True):
            self._past = np.concatenate([[own], self._past[:-1]])
            self._strengths = np.concatenate([[own @ own], self._strengths[:-1]])
            strength = frame @ frame
            # A frame counts where both are loud, so that a single word is not lost in the silence round it.
            weight = self._strengths / (self._strengths + _STRONG) * strength / (strength + _STRONG)
            alike = np.einsum("ij,j->i", self._past, frame)  # Not by BLAS, whose threads cost more than this.
            rows.append([weight * alike / np.sqrt(self._strengths * strength + TINY), weight])
        self._matches = np.concatenate([self._matches[len(rows) :], rows])
        powers = np.stack([heard, left]).reshape(2, len(rows), -1).var(axis=2).T
        self._powers = np.concatenate([self._powers[len(rows) :], powers])

    def lately(self) -> tuple[float, int]:
        """The best score, and the delay that has it. Another voice seldom scores 0.8 by chance."""
        return _best(self._matches[-LATELY:])

    def of_loudest(self, samples: int) -> tuple[float, float]:
        """The loud frames among the latest samples are what a listener has read.

        Gives their best score, and the share of the microphone's sound that was left in them.
        """
        first = max(SPAN - samples // HOP, 0)
        heard, left = self._powers[first:].T
        loud = left > LOUD * left.max(initial=0)
        share = (left[loud].sum() + TINY) / (heard[loud].sum() + TINY)
        return _best(self._matches[first:][loud])[0], float(share)


def _best(matches: Floats) -> tuple[float, int]:
    alike, weight = matches.sum(axis=0)
    scores = alike / np.sqrt(weight + _BY_CHANCE)
    best = int(scores.argmax())
    # A guest with a voice like its own matches at other delays as well, and an echo does not.
    rival = scores[np.abs(np.arange(DELAYS) - best) > _BACK].max()
    return float(scores[best] - max(rival - _USUAL_RIVAL, 0)), best * HOP - EARLY
