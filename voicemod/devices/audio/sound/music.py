"""The host's own music, as a loop for the night."""

from typing import BinaryIO

import numpy as np

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound.samples import Wave, loudness, resample
from voicemod.devices.audio.sound.synth import NIGHT_LOUDNESS

LONGEST = 300
"""Seconds. The rest of a longer file is left out, for it is held in memory."""
_OPENING = 15
_FADE = 0.5
_BLOCK = 2**16


def check_music(file: str | BinaryIO) -> None:
    """Raises `VoicemodError` unless it begins with sound."""
    if not _read(file, _OPENING)[0].any():
        raise VoicemodError(
            f"The music{_place(file)} begins with {_OPENING} seconds of silence, or has no sound."
        )


def music_loop(path: str, rate: int) -> Wave:
    """In mono, and as loud as the ambience, so that the voice stands out. Raises `VoicemodError`."""
    wave, own_rate = _read(path, LONGEST)
    wave = resample(wave, own_rate, rate)
    if not (level := loudness(wave)) > 0:
        raise VoicemodError(f"The music in {path} is silent.")
    ramp = np.linspace(0, 1, min(round(_FADE * rate), len(wave) // 2), dtype=np.float32)
    wave[: len(ramp)] *= ramp
    wave[len(wave) - len(ramp) :] *= ramp[::-1]
    wave *= NIGHT_LOUDNESS / level
    return wave


def _read(file: str | BinaryIO, seconds: float) -> tuple[Wave, int]:
    import soundfile

    try:
        with soundfile.SoundFile(file) as sound:
            frames = min(sound.frames, round(seconds * min(sound.samplerate, 48_000)))
            blocks = sound.blocks(_BLOCK, frames=frames, dtype="float32", always_2d=True)
            return np.concatenate([block.mean(axis=1) for block in blocks]), sound.samplerate
    except (OSError, RuntimeError, ValueError):
        raise VoicemodError(
            f"The music{_place(file)} cannot be played. Name an MP3, Ogg, FLAC or WAV file."
        ) from None


def _place(file: str | BinaryIO) -> str:
    return f" in {file}" if isinstance(file, str) else ""
