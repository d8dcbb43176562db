"""Speaking into the virtual microphone, and listening at the virtual speaker."""

import io
import os
import subprocess
import time
from contextlib import contextmanager

import numpy as np
import pytest
import soundfile
import soxr

from tests.harness.soundcard import RATE, find, until
from voicemod.devices.audio.sound import samples
from voicemod.devices.audio.speech.piper import Piper

_PIECE = RATE // 5
_ALIKE = 0.85


def spoken(text, voice="en-us", speed=150):
    """A guest's voice, with silence on both sides."""
    command = ["espeak-ng", "--stdout", "-v", voice, "-s", str(speed), text]
    file = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PULSE_SERVER": ""})
    sound, rate = soundfile.read(io.BytesIO(file.stdout), dtype="int16")
    return np.pad(soxr.resample(sound, rate, RATE), RATE // 4)


@contextmanager
def natural_voice(voice):
    """Gives what says a text in the Piper voice in this folder. Whisper can barely make out espeak-ng."""
    piper = Piper(voice / f"{voice.name}.onnx", 1)

    def say(text):
        wave = samples.resample(piper.render(text, True), samples.RATE, RATE)
        return np.pad(samples.to_samples(wave), RATE // 4)

    try:
        yield say
    finally:
        piper.rest()


def spoken_naturally(voice, texts):
    with natural_voice(voice) as say:
        return [say(text) for text in texts]


def steady_voice(voice):
    """Gives what says a text, in floats, with Piper's randomness off so that every run hears the same."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    piper = pytest.importorskip("piper")
    speaker = piper.PiperVoice.load(voice / f"{voice.name}.onnx")
    steady = piper.SynthesisConfig(noise_scale=0, noise_w_scale=0)

    def say(text):
        sound = np.concatenate([piece.audio_float_array for piece in speaker.synthesize(text, steady)])
        return soxr.resample(sound, speaker.config.sample_rate, RATE) / 2

    return say


def await_silence(recording, seconds=0.6):
    """Until the speaker has been quiet for longer than it is between two lines."""
    recording.run_on(seconds)
    until(lambda: recording.is_quiet(seconds), 60, "the moderator to fall silent")


def await_reply(recording, came, seconds=8):
    """Whether it comes before the speaker has been silent for so long, counted from now."""
    patience = time.monotonic() + seconds
    until(lambda: came() or (time.monotonic() > patience and recording.is_quiet(seconds)), 90, "a reply")
    return came()


def tell(card, recording, sound, understood):
    """Speak when the moderator is silent, and like any guest, again if it does not answer."""
    for _ in range(6):
        await_silence(recording)
        if understood():
            return
        card.speak(sound)
        try:
            until(understood, 4)
        except AssertionError:
            continue
        return
    raise AssertionError("the moderator never understood")


def place_of(line_sound, recorded):
    """Where a line begins in a recording, in seconds; `None` if it is not there.

    It is matched piece by piece, because a busy machine may leave a gap in it.
    """
    clip = soxr.resample(line_sound, samples.RATE, RATE)
    start, _ = find(clip, recorded)
    near = recorded[max(start - RATE, 0) : start + len(clip) + RATE]
    return (
        start / RATE if np.mean([find(piece, near)[1] > _ALIKE for piece in _pieces(clip)]) >= 0.7 else None
    )


def traces_of(line_sound, recorded):
    """How many pieces of a line are anywhere in a recording, however softly."""
    pieces = _pieces(soxr.resample(line_sound, samples.RATE, RATE))
    return sum(find(piece, recorded)[1] > _ALIKE for piece in pieces)


def _pieces(clip):
    pieces = (clip[at : at + _PIECE] for at in range(0, len(clip) - _PIECE, _PIECE))
    return [piece for piece in pieces if piece.std() > 1000]
