"""What the speaker plays, laid out on the microphone's count of samples."""

from dataclasses import dataclass, field

import numpy as np

from voicemod.devices.audio.sound.echo.blocks import BLOCK, cut_out, samples_in
from voicemod.devices.audio.sound.messages import Dropped, Sounded
from voicemod.devices.audio.sound.microphone import HEARING_RATE
from voicemod.devices.audio.sound.resampling import Floats, Resampler, resampler
from voicemod.devices.audio.sound.samples import to_wave

KEPT = samples_in(3)
"""How long sound is kept after it was due."""
LONGEST, MOST_TAKES = samples_in(12), 16
"""What is kept at most, should the microphone stop while the speaker goes on."""
_TAPS = np.arange(-16, 18)


@dataclass
class SpeakerTake:
    """Sound that was played without a break. Each has its own delay, for a line clears the buffer."""

    due: int
    """Where its first sample would be heard if there were no delay."""
    delay: float
    placed: bool = False
    """The delay has been found in the microphone's sound, and is no guess."""
    searched: int = 0
    """When it was last looked for."""
    sound: Floats = field(default_factory=lambda: np.zeros(0, np.float32))
    spoken: Floats = field(default_factory=lambda: np.zeros(0, np.float32))
    """The same, but silent where there is only the ambience."""

    @property
    def start(self) -> float:
        return self.due + self.delay

    @property
    def end(self) -> float:
        return self.start + len(self.sound)

    def sounds_in(self, at: int) -> bool:
        return self.start - BLOCK - len(_TAPS) < at < self.end + len(_TAPS)

    def heard(self, at: int, drift: float) -> Floats:
        """The block from `at`, in the course of which the delay grows by `drift` samples."""
        whole = int(np.floor(at - self.start))
        near = cut_out(self.sound, whole + _TAPS[0], BLOCK + len(_TAPS) - 1)
        offsets = _TAPS - (at - self.start - whole - np.array([[0], [drift]]))
        first, last = (np.sinc(offsets) * np.cos(offsets * np.pi / 36) ** 2).astype(np.float32)
        bend = np.arange(BLOCK, dtype=np.float32) / BLOCK
        return (np.correlate(near, first) + bend * np.correlate(near, last - first)).astype(np.float32)


class Reference:
    def __init__(self) -> None:
        self.takes: list[SpeakerTake] = []
        self.delay = 0.0
        """The last that was found, which is the guess for the next take."""
        self._resampler: Resampler | None = None

    def add(self, played: Sounded, now: int) -> None:
        if not (played.follows and self._resampler and self.takes):
            self.takes = [*self.takes[-MOST_TAKES:], SpeakerTake(now + samples_in(played.wait), self.delay)]
            self._resampler = resampler(played.rate, HEARING_RATE, "MQ")
        take, wave = self.takes[-1], to_wave(np.frombuffer(played.samples, np.int16))
        sound = self._resampler.resample_chunk(wave.astype(np.float32, copy=False))
        take.sound = np.concatenate([take.sound, sound])
        take.spoken = np.concatenate([take.spoken, sound * (not played.ambient)])
        if len(take.sound) > LONGEST:
            self.takes = []

    def drop(self, dropped: Dropped) -> SpeakerTake | None:
        """Gives the take that was cut short."""
        if not (self.takes and self._resampler):
            return None
        take, self._resampler = self.takes[-1], None
        size = max(len(take.sound) - samples_in(dropped.seconds), 0)
        take.sound, take.spoken = take.sound[:size], take.spoken[:size]
        return take

    def forget_before(self, now: int) -> None:
        for take in self.takes:
            if (old := now - KEPT - take.due) > 0:
                take.due, take.sound, take.spoken = take.due + old, take.sound[old:], take.spoken[old:]
        self.takes = [take for take in self.takes if len(take.sound) or take.due > now - KEPT]

    def spoken(self, at: int) -> Floats:
        """The block of speech and cues that was due from `at`, whatever the delay."""
        pieces = (cut_out(take.spoken, at - take.due, BLOCK) for take in self.takes)
        return sum(pieces, np.zeros(BLOCK, np.float32))
