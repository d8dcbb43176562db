"""A sound file in place of the microphone."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import soundfile

from voicemod.base.textfile import FileError
from voicemod.devices.audio.hearing.engine import Engines
from voicemod.devices.audio.hearing.listener import Listener
from voicemod.devices.audio.hearing.sound import RATE, Sound
from voicemod.devices.audio.sound.resampling import resampler
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Asked, Corrected, Heard
from voicemod.protocol.prompts import Prompt

BLOCK = 0.1
RATES = range(4000, 400_000)
AFTERWARDS = 2 * RATE
"""A microphone never stops, so a file is followed by enough silence for a last command to end."""


def read_sound(path: Path) -> Iterator[Sound]:
    """Chunks as the microphone would give them. Raises `FileError`."""
    try:
        with path.open("rb") as stream, soundfile.SoundFile(stream) as file:
            if file.samplerate not in RATES:
                raise FileError(str(path), None, f"speech cannot be heard at a rate of {file.samplerate} Hz.")
            stream_at_rate = resampler(file.samplerate, RATE)
            while len(block := file.read(round(BLOCK * file.samplerate), "float32", always_2d=True)):
                yield stream_at_rate.resample_chunk(np.nan_to_num(block).clip(-1, 1).mean(axis=1))
            yield stream_at_rate.resample_chunk(np.zeros(0, np.float32), last=True)
    except OSError as error:
        raise FileError(str(path), None, f"it cannot be read: {error.strerror or error}.") from None
    except soundfile.SoundFileError:
        cause = "it is not a WAV or FLAC file, or it is damaged. Save the recording as WAV."
        raise FileError(str(path), None, cause) from None


def listen_to(
    chunks: Iterable[Sound], engines: Engines, guests: tuple[Guest, ...], prompt: Prompt
) -> list[Heard | Asked]:
    listener = Listener(engines, guests)
    listener.listen_for(prompt)
    return play_to(listener, chunks)


def play_to(listener: Listener, chunks: Iterable[Sound]) -> list[Heard | Asked]:
    """What stands in the end: a correction takes the place of what it corrects."""
    heard: list[Heard | Asked] = []
    for chunk in chain(chunks, [np.zeros(AFTERWARDS, np.float32)]):
        for result in listener.feed(chunk):
            if isinstance(result, Corrected):
                heard[-1:] = [result.instead]
            else:
                heard.append(result)
    return heard
