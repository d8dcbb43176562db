"""Speech over the night ambience. It knows no device and no clock: time passes as it is rendered."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from voicemod.base.errors import VoicemodError
from voicemod.base.memory import return_freed_memory
from voicemod.devices.audio.sound.music import music_loop
from voicemod.devices.audio.sound.samples import RATE, Samples, Wave, resample, to_samples, to_wave
from voicemod.devices.audio.sound.synth import hiss_loop, night

NIGHT_FADE = 1.5
HUSH_FADE = 0.012
"""Just long enough for a cut not to click."""


_loops: dict[tuple[int, str], Wave] = {}


def night_loop(rate: int, music: str = "") -> Wave:
    """The host's music once it has been read, and if it can be."""
    if (rate, "") not in _loops:
        _loops[rate, ""] = resample(night(), RATE, rate)
    return _loops.get((rate, music), _loops[rate, ""])


def prepare_night(rate: int, music: str) -> None:
    night_loop(rate)
    with suppress(VoicemodError):
        _loops[rate, music] = music_loop(music, rate) if music else night_loop(rate)
    return_freed_memory()


@dataclass
class _Clip:
    rest: Wave
    ticket: int | None


class Mixer:
    def __init__(self, rate: int = RATE, volume: float = 1.0, hiss: bool = False, music: str = "") -> None:
        """`hiss` lays a faint noise under everything, for a device that would sleep in silence."""
        self._hiss = hiss_loop() if hiss and volume else None
        self._hiss_at = 0
        self._rate, self._music = rate, music
        self._volume = volume
        self._clips: deque[_Clip] = deque()
        self._finished: list[int] = []
        self._night = False
        self._night_at = 0
        self._fade = round(NIGHT_FADE * rate)
        self._faded = 0

    @property
    def at_night(self) -> bool:
        """Whether the ambience is heard, if only as it fades."""
        return bool(self._night or self._faded)

    @property
    def speaking(self) -> bool:
        return bool(self._clips)

    @property
    def sounding(self) -> bool:
        return self.speaking or self.at_night

    def play(self, samples: Samples, ticket: int | None = None) -> None:
        """Play after whatever is already playing."""
        self._clips.append(_Clip(resample(to_wave(samples), RATE, self._rate), ticket))

    def hush(self) -> None:
        if self._clips:
            tail = self._clips[0].rest[: round(HUSH_FADE * self._rate)]
            self._clips = deque([_Clip(tail * np.linspace(1, 0, len(tail), dtype=np.float32), None)])

    def ambience(self, on: bool) -> None:
        if on and not self._faded:
            self._night_at = 0
        self._night = on

    def render(self, frames: int) -> Samples:
        mix = self._mix(frames) * self._volume if self.sounding else np.zeros(frames, np.float32)
        if self._hiss is not None:
            mix += self._hiss.take(np.arange(self._hiss_at, self._hiss_at + frames), mode="wrap")
            self._hiss_at = (self._hiss_at + frames) % len(self._hiss)
        return to_samples(mix)

    def _mix(self, frames: int) -> Wave:
        mix = self._ambience(frames) if self.at_night else np.zeros(frames, np.float32)
        done = 0
        while self._clips and done < frames:
            clip = self._clips[0]
            piece, clip.rest = clip.rest[: frames - done], clip.rest[frames - done :]
            mix[done : done + len(piece)] += piece
            done += len(piece)
            if not len(clip.rest):
                self._clips.popleft()
                if clip.ticket is not None:
                    self._finished.append(clip.ticket)
        return mix

    def finished(self) -> list[int]:
        """The tickets of the clips that have been rendered to their end since this was last asked."""
        tickets, self._finished = self._finished, []
        return tickets

    def _ambience(self, frames: int) -> Wave:
        # The fade is counted in whole frames, so that the sound does not depend on the size of the blocks.
        loop = night_loop(self._rate, self._music)
        steps = np.arange(1, frames + 1)
        faded = np.clip(self._faded + (steps if self._night else -steps), 0, self._fade)
        wave = loop.take(self._night_at + steps, mode="wrap") * (faded / self._fade).astype(np.float32)
        self._night_at = (self._night_at + frames) % len(loop)
        self._faded = int(faded[-1]) if frames else self._faded
        return wave
