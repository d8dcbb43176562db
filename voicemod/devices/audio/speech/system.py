"""The operating system's own voice: through pyttsx3, or from espeak-ng directly when that fails."""

import io
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from voicemod.devices.audio.sound.samples import RATE, Wave, resample
from voicemod.devices.audio.speech.voice import SYSTEM, EngineFails, EngineHangs, patience
from voicemod.devices.processes.child import Child, ChildError, ChildHangs

WORDS_A_MINUTE = 165
NICENESS = 15
NO_SOUND_SERVER = {"PULSE_SERVER": ""}
"""espeak-ng greets the sound server even when it only writes a file, and hangs with it if it is frozen."""
ESPEAK_IS_THE_SYSTEMS = sys.platform not in ("darwin", "win32")
"""Elsewhere it neither sounds like the system's voices nor knows their names."""


@dataclass
class _SystemVoice:
    name: str
    speed: float
    language: str
    """An ISO 639 code."""

    @property
    def timbre(self) -> str:
        return f"{SYSTEM} {self.name or self.language} {self.speed:g}"

    @property
    def pace(self) -> int:
        return round(WORDS_A_MINUTE * self.speed)

    def rest(self) -> None:
        pass


class Pyttsx3(_SystemVoice):
    """One process a phrase: in a long-lived one pyttsx3 loses files, ignores the rate, and can crash."""

    label = "pyttsx3"
    chosen: str | None = None
    """The voice that last spoke. Empty if the system has none of the language, and used its usual one."""

    def render(self, text: str, urgent: bool) -> Wave:
        try:
            with tempfile.TemporaryDirectory(prefix="voicemod-", ignore_cleanup_errors=True) as folder:
                path = Path(folder, "phrase.wav")
                order = (text, str(path), self.chosen or self.name, self.language, self.pace)
                self.chosen = str(_ask(patience(text, urgent), 0 if urgent else NICENESS, *order))
                return _decode(path.read_bytes())
        except OSError as error:
            raise EngineFails from error


class Espeak(_SystemVoice):
    label = "espeak-ng"

    @property
    def timbre(self) -> str:
        return super().timbre if ESPEAK_IS_THE_SYSTEMS else f"{self.label} {self.language} {self.speed:g}"

    def render(self, text: str, urgent: bool) -> Wave:
        voice = self.name if self.name and ESPEAK_IS_THE_SYSTEMS else self.language
        command = ["espeak-ng", "--stdout", "--stdin", "-b", "1", "-s", str(self.pace), "-v", voice]
        try:
            # The text goes by a pipe, where it is neither an option nor in the list of processes.
            done = subprocess.run(
                command,
                input=text.encode(),
                capture_output=True,
                check=True,
                timeout=patience(text, urgent),
                start_new_session=True,
                env=os.environ | NO_SOUND_SERVER,
            )
        except subprocess.TimeoutExpired:
            raise EngineHangs from None
        except (OSError, subprocess.CalledProcessError):
            raise EngineFails from None
        return _decode(done.stdout)


def system_voices() -> dict[str, str]:
    """Each voice's id, with its name. Empty if pyttsx3 does not work."""
    try:
        voices = _ask(patience("", urgent=True), 0)
    except EngineFails:
        return {}
    assert isinstance(voices, dict)
    return voices


def _ask(seconds: float, niceness: int, *arguments: object) -> object:
    try:
        with Child(
            "voicemod.devices.audio.speech.pyttsx3_child", *arguments, niceness=niceness, env=NO_SOUND_SERVER
        ) as child:
            return child.receive(seconds)
    except ChildHangs:
        raise EngineHangs from None
    except ChildError:
        raise EngineFails from None


def _decode(file: bytes) -> Wave:
    import soundfile  # macOS writes AIFF, whatever the file is called.

    try:
        wave, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        raise EngineFails from None
    return resample(wave.mean(axis=1), rate, RATE)
