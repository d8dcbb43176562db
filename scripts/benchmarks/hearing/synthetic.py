"""Synthetic speech, for no public recording says the game's commands."""

import hashlib
import io
import json
import os
import random
import subprocess
from functools import cache

import numpy as np
import soundfile
import soxr

from scripts.benchmarks.hearing import kokoro
from scripts.benchmarks.hearing.mixing import RATE
from voicemod.base.folders import cache_folder
from voicemod.devices.audio.models.install import download
from voicemod.devices.audio.models.store import installed
from voicemod.devices.audio.speech.system import NO_SOUND_SERVER

TUNING_VOICE = "en_US-ljspeech-medium"
VOICES = ("en_US-john-medium", "en_US-john-medium", "en_GB-cori-high")
"""Nothing is trained or tuned on these. The last takes six times as long to render."""
FLITE = ("slt", "rms", "awb", "kal16")
TUNING_VOICES = (TUNING_VOICE, "rms", "rms", "awb", *(v for v in kokoro.ACCENTS if not v.startswith("e")))
"""The encoder was taught with only the first and `awb`. The confidence must suit a voice that is new."""
ESPEAK_VOICES = {"en": ("en-us", "en-gb", "en-us+f3"), "es": ("es", "es-419+f3")}
"""For fitting alone, which so few voices would leave too narrow."""
SPANISH_TUNING_VOICES, SPANISH_VOICES = ("em_alex",), ("ef_dora", "em_santa")


@cache
def piper(name: str):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    folder = installed(name) or download(name)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads((folder / f"{name}.onnx.json").read_text(encoding="utf-8")))
    return PiperVoice(onnxruntime.InferenceSession(folder / f"{name}.onnx", options), config)


def _rendered(text: str, voice: str) -> tuple[np.ndarray, int]:
    if voice in kokoro.ACCENTS:
        return kokoro.rendered(text, voice)
    if voice not in (TUNING_VOICE, *VOICES):
        flite = ["flite", "-voice", voice, "-o", "/dev/stdout", "-t", text]
        command = flite if voice in FLITE else ["espeak-ng", "--stdout", "-v", voice, "-s", "155", text]
        done = subprocess.run(command, capture_output=True, check=True, env=os.environ | NO_SOUND_SERVER)
        return soundfile.read(io.BytesIO(done.stdout), dtype="float32")
    pieces = list(piper(voice).synthesize(text))
    return np.concatenate([piece.audio_float_array for piece in pieces]), pieces[0].sample_rate


def spoken(text: str, voice: str) -> np.ndarray:
    """Its rendering, kept on disk. Each text is played up to 8% fast or slow, as if by another throat."""
    path = cache_folder() / "bench" / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:20]}.flac"
    if not path.exists():
        samples, rate = _rendered(text, voice)
        samples = soxr.resample(samples, rate * random.Random(text).uniform(0.92, 1.08), RATE)
        path.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(part := path.with_suffix(f".{os.getpid()}"), samples * 0.8, RATE, format="FLAC")
        part.replace(path)
    return soundfile.read(path, dtype="float32")[0]
