"""Trying the voice, the speaker and the microphone together, as a game would use them."""

import math
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from queue import SimpleQueue

import numpy as np

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import language_folder
from voicemod.devices.audio.sound.devices import choose, survey
from voicemod.devices.audio.sound.microphone import HEARING_RATE, Microphone
from voicemod.devices.audio.sound.resampling import Floats
from voicemod.devices.audio.sound.samples import RATE, Samples, Wave, loudness, resample, to_wave
from voicemod.devices.audio.sound.speaker import Speaker
from voicemod.devices.audio.speech.engines import engines_for
from voicemod.devices.audio.speech.interruption import Event, judge_interruption
from voicemod.devices.audio.speech.piper import Piper
from voicemod.devices.audio.speech.renderer import TAIL, LineRenderer
from voicemod.devices.audio.speech.system import Pyttsx3
from voicemod.devices.audio.speech.voice import Voice
from voicemod.protocol.inputs import Component
from voicemod.protocol.line import Line

FRAME = HEARING_RATE // 50
LINGER = 1.2
"""Seconds of listening after the line."""
LONGEST_ECHO = TAIL + 0.5
"""The line's closing pause, and most of the time for which the hearing waits out an echo."""
SPEAKING_TIME = 4.0
DEAD = -85
NOISY = -25
FAINT = -45
CLEAR_BY = 10
PERMISSION = {
    "darwin": " In System Settings, under Privacy & Security, the terminal must be allowed the microphone.",
    "win32": " In Settings, under Privacy & security, desktop apps must be allowed the microphone.",
}
"""A microphone that is forbidden may open, and give silence."""


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    text: str
    """What was found, and the cure if it is not right."""


def sound_check(
    voice: Voice,
    speaker: str = "",
    microphone: str = "",
    ask_to_speak: Callable[[], object] | None = None,
    interruption: bool = False,
) -> list[Finding]:
    """Say a line aloud and listen, for about five seconds. Nothing that is heard is kept.

    With `ask_to_speak`, someone is then asked to talk, and the level is judged by their voice.
    With `interruption`, a longer line follows, to tell whether the moderator can be interrupted.
    """
    chunks: list[Wave] = []
    events: list[Event] = []

    def hear(chunk: Floats) -> None:
        chunks.append(chunk)
        events.append(chunk)

    with (
        closing(Microphone(hear, lambda health: None, microphone)) as listening,
        closing(Speaker(lambda health: None, speaker, voice.volume, events.append)) as playing,
    ):

        def listen(seconds: float) -> Wave:
            start = len(chunks)
            while sum(map(len, chunks[start:])) < seconds * HEARING_RATE and not listening.problem:
                time.sleep(0.05)
            return np.concatenate([np.zeros(0), *chunks[start:]])

        lines, spoken = _try_voice(voice, lines_to_try(voice.language)[: 1 + interruption])
        listening.settle()
        playing.settle()
        room = listen(0.6)
        start = len(chunks)
        played = bool(lines) and _play(playing, lines[0])
        listen(LINGER if played else 0)
        during = np.concatenate([np.zeros(0), *chunks[start:]])
        talk, verdict = None, ""
        if played and interruption and not listening.problem and _play(playing, lines[1]):
            verdict = f" {judge_interruption(events[:])}"
        if ask_to_speak and not listening.problem:
            ask_to_speak()
            talk = listen(SPEAKING_TIME)
        findings = [
            spoken,
            _judge_speaker(speaker, playing.problem, played),
            Finding("microphone", not listening.problem, listening.problem or "It opens."),
        ]
        if not listening.problem:
            findings.append(judge_level(room, during, talk))
            if played:
                echo = judge_echo(resample(to_wave(lines[0]), RATE, HEARING_RATE), room, during)
                findings.append(replace(echo, text=echo.text + verdict))
    return findings


def judge_level(room: Wave, during: Wave, talk: Wave | None) -> Finding:
    """From the quiet room, the room while the moderator speaks, and someone talking."""
    noise = _decibels(np.median(_levels(room)))
    loudest = during if talk is None else talk
    peak = _decibels(np.percentile(_levels(loudest), 95))
    if max(noise, peak) < DEAD:
        fault = "The microphone gives only silence. Unmute it, or name another."
        fault += PERMISSION.get(sys.platform, "")
    elif noise > NOISY or (talk is not None and np.mean(np.abs(talk) > 0.98) > 0.002):
        fault = "It is too loud. Turn the microphone's level down, and move it away from any music."
    elif talk is not None and peak < FAINT:
        fault = "Your voice is faint. Turn the microphone's level up, or put it in the middle of the table."
    elif talk is not None and peak - noise < CLEAR_BY:
        fault = "Your voice is hardly above the room. Move the microphone closer, or turn the music down."
    else:
        voice = "" if talk is None else f", and your voice at {peak:.0f} dB"
        return Finding("level", True, f"The room is at {noise:.0f} dB{voice} (0 dB is the most).")
    return Finding("level", False, fault)


def judge_echo(line: Wave, room: Wave, during: Wave) -> Finding:
    """How long after a line's last word the microphone still hears it. `during` starts as the line does."""
    said, heard = _levels(line), _levels(during)
    floor = max(3 * np.median(_levels(room)), heard.max() / 10, 10 ** (DEAD / 20))
    likeness = [_likeness(said, heard[delay : delay + len(said)]) for delay in range(len(heard) - len(said))]
    if heard.max() <= floor or max(likeness, default=0) < 0.5:
        return Finding("echo", True, "The microphone does not pick up the speaker.")
    last_word = np.flatnonzero(said > said.max() / 10)[-1]
    end = last_word + int(np.argmax(likeness))
    while end + 1 < len(heard) and heard[end + 1] > floor:
        end += 1
    seconds = (end - last_word) * FRAME / HEARING_RATE
    text = f"The microphone hears the speaker until {seconds:.1f} s after a line."
    if seconds <= LONGEST_ECHO:
        return Finding("echo", True, text)
    cure = "Use a wired speaker in place of Bluetooth, turn it down, or move it away from the microphone."
    return Finding("echo", False, f"{text} The moderator might take that for an answer. {cure}")


def _judge_speaker(name: str, problem: str, played: bool) -> Finding:
    with suppress(VoicemodError):
        if not problem and choose(survey().outputs, name, Component.SPEAKER).muted:
            problem = "It is muted. Turn it up in the system's sound settings."
    heard = "It played a line. If you did not hear it, turn the volume up or name another speaker."
    return Finding("speaker", not problem, problem or (heard if played else "It opens."))


def lines_to_try(language: str) -> list[Line]:
    """The second is for `judge_interruption`, since a room takes some seconds of speech to learn."""
    words = language_folder(language).words("setup.yaml")
    return [Line(" ".join(words[key]), tuple(words[key])) for key in ("check.line", "check.longer")]


def _try_voice(voice: Voice, texts: list[Line]) -> tuple[list[Samples], Finding]:
    try:
        engines = engines_for(voice)
        with closing(LineRenderer(voice, engines=engines)) as renderer:
            # The line may come from the cache, which says nothing of the engine.
            speaking = renderer.working_engine()
            lines = [renderer.render(text) for text in texts]
    except VoicemodError as error:
        return [], Finding("voice", False, str(error))
    if isinstance(speaking, Pyttsx3) and not speaking.chosen:
        text = f"The system has no voice for the script's language ({voice.language}), so another reads it."
        return lines, Finding("voice", False, f"{text} Add one in the system's speech settings.")
    if speaking is engines[0]:
        which = "its natural voice" if isinstance(speaking, Piper) else "this machine's own voice"
        return lines, Finding("voice", True, f"The moderator can speak, in {which}.")
    text = f"{engines[0].label} fails, so {speaking.label} stands in. Install voicemod anew."
    return lines, Finding("voice", False, text)


def _play(speaker: Speaker, line: Samples) -> bool:
    done: SimpleQueue[bool] = SimpleQueue()
    speaker.play(line, done.put)
    return done.get()


def _levels(wave: Wave) -> Wave:
    return np.array([loudness(wave[at : at + FRAME]) for at in range(0, max(1, len(wave)), FRAME)])


def _decibels(level: float | np.floating) -> float:
    return 20 * math.log10(max(float(level), 1e-5))


def _likeness(first: Wave, second: Wave) -> float:
    return float(np.corrcoef(first, second)[0, 1]) if first.std() and second.std() else 0.0
