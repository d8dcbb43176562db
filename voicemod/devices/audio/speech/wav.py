"""What the room's speaker would play, written to a WAV file on a clock that does not wait."""

import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound.mixer import Mixer
from voicemod.devices.audio.sound.samples import RATE
from voicemod.devices.audio.sound.synth import cue_sound
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.voice import Voice
from voicemod.protocol.line import Cue, Line

LONGEST = 24 * 3600
"""Seconds. A WAV file cannot hold much more."""


class WavRecorder:
    """Only `wait` moves the recorder, so a line can be cut short as it can at the table."""

    def __init__(self, file: wave.Wave_write, renderer: LineRenderer, volume: float) -> None:
        self._file = file
        self._renderer = renderer
        self._mixer = Mixer(volume=volume)
        self._seconds = 0.0

    def say(self, line: Line) -> float:
        """Start a line, after any that is still playing, and give its length in seconds."""
        samples = self._renderer.render(line, unhurried=True)
        self._mixer.play(samples)
        return len(samples) / RATE

    def wait(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds > LONGEST:
            raise VoicemodError("The game lasts more than a day, which is too long for a WAV file.")
        while (frames := round(self._seconds * RATE) - self._file.getnframes()) > 0:
            self._file.writeframesraw(self._mixer.render(min(frames, RATE)).tobytes())

    def play(self, cue: Cue) -> None:
        self._mixer.play(cue_sound(cue))

    def hush(self) -> None:
        self._mixer.hush()

    def ambience(self, on: bool) -> None:
        self._mixer.ambience(on)


@contextmanager
def recording(path: Path, voice: Voice | None = None) -> Iterator[WavRecorder]:
    voice = voice or Voice()
    renderer = LineRenderer(voice)
    try:
        if path.is_file() and path.suffix.lower() != ".wav":
            with path.open("rb") as old:
                if old.read(4) not in (b"", b"RIFF"):
                    raise VoicemodError(f"{path} exists, and is no WAV file. Choose another name.")
        with path.open("wb") as stream, wave.open(stream, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            yield WavRecorder(file, renderer, voice.volume)
    except OSError as error:
        raise VoicemodError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        renderer.close()
