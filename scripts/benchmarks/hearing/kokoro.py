"""Kokoro's Spanish voices, for the benchmark alone. They sound far more like people than espeak-ng's."""

import json
import os
from functools import cache

import numpy as np

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import cache_folder

RATE = 24000
ACCENTS = {"ef_dora": "es", "em_alex": "es-419", "em_santa": "es"}
_STYLE = 256


def file(name: str):
    if not (path := cache_folder() / "kokoro" / name).exists():
        raise VoicemodError(
            f"There is no {path}. Take it from huggingface.co/onnx-community/Kokoro-82M-v1.0-ONNX, "
            "or name one of espeak-ng's voices, as in --voice es."
        )
    return path


@cache
def _loaded():
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from piper.phonemize_espeak import EspeakPhonemizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    ids = json.loads(file("tokenizer.json").read_text(encoding="utf-8"))["model"]["vocab"]
    return onnxruntime.InferenceSession(file("model.onnx"), options), ids, EspeakPhonemizer()


@cache
def styles(voice: str) -> np.ndarray:
    """A voice is a table with one style for each length of sentence."""
    return np.fromfile(file(f"{voice}.bin"), np.float32).reshape(-1, 1, _STYLE)


def rendered(text: str, voice: str) -> tuple[np.ndarray, int]:
    model, ids, phonemizer = _loaded()
    phonemes = " ".join(map("".join, phonemizer.phonemize(ACCENTS[voice], text)))
    tokens = [ids[each] for each in phonemes.replace("tʃ", "ʧ") if each in ids]
    style = styles(voice)[len(tokens)]
    inputs = {"input_ids": np.array([[0, *tokens, 0]]), "style": style, "speed": np.ones(1, np.float32)}
    return model.run(None, inputs)[0].ravel(), RATE
