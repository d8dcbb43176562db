"""Kokoro's voices, for the benchmark alone. They sound far more like people than espeak-ng's."""

import json
import os
from functools import cache

import numpy as np

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import cache_folder

RATE = 24000
ACCENTS = {"ef_dora": "es", "em_alex": "es-419", "em_santa": "es"}
ACCENTS |= dict.fromkeys(("af_sarah", "af_kore", "am_michael", "am_puck"), "en-us")
ACCENTS |= dict.fromkeys(("bf_emma", "bm_george"), "en-gb-x-rp")
ONE_TOKEN = {"aɪ": "I", "eɪ": "A", "oʊ": "O", "aʊ": "W", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ", "ɚ": "əɹ"}
"""How Kokoro's English was written in its training."""
_STYLE = 256


def file(name: str):
    if not (path := cache_folder() / "kokoro" / name).exists():
        raise VoicemodError(
            f"There is no {path}. Take it from huggingface.co/onnx-community/Kokoro-82M-v1.0-ONNX, "
            "or name one of espeak-ng's voices, as in --voice es."
        )
    return path


@cache
def vocabulary() -> dict[str, int]:
    return json.loads(file("tokenizer.json").read_text(encoding="utf-8"))["model"]["vocab"]


@cache
def _phonemizer():
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


@cache
def _model():
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(file("model.onnx"), options)


@cache
def styles(voice: str) -> np.ndarray:
    """A voice is a table with one style for each length of sentence."""
    return np.fromfile(file(f"{voice}.bin"), np.float32).reshape(-1, 1, _STYLE)


def tokens_of(text: str, accent: str) -> list[int]:
    ids = vocabulary()
    phonemes = " ".join(map("".join, _phonemizer().phonemize(accent, text)))
    for pair, token in ONE_TOKEN.items():
        if accent.startswith("en") or pair == "tʃ":
            phonemes = phonemes.replace(pair, token)
    return [ids[each] for each in phonemes.strip() if each in ids]


def rendered(text: str, voice: str) -> tuple[np.ndarray, int]:
    tokens = tokens_of(text, ACCENTS[voice])
    style = styles(voice)[len(tokens)]
    inputs = {"input_ids": np.array([[0, *tokens, 0]]), "style": style, "speed": np.ones(1, np.float32)}
    return _model().run(None, inputs)[0].ravel(), RATE
