"""The encoder of a Whisper model that release 0.1 installed, which is in CTranslate2's format."""

import io
import struct
from pathlib import Path
from typing import Any

import numpy as np

from voicemod.devices.audio.models.whisper import Weights

TYPES = ("<f4", "i1", "<i2", "<i4", "<f2")
RENAMED = {
    "layer_norm/gamma": "layer_norm/weight",
    "layer_norm/beta": "layer_norm/bias",
    "position_encodings/encodings": "embed_positions/weight",
    "self_attention/layer_norm": "self_attn_layer_norm",
    "self_attention/linear_0": "self_attn/qkv_proj",
    "self_attention/linear_1": "self_attn/out_proj",
    "ffn/layer_norm": "final_layer_norm",
    "ffn/linear_0": "fc1",
    "ffn/linear_1": "fc2",
    "encoder/layer_norm": "layer_norm",
    "encoder/layer_": "layers/",
    "encoder/": "",
    "/": ".",
}


def encoder_weights(folder: Path) -> Weights:
    """Under the names that they were published with."""
    saved = _variables(folder / "model.bin")
    weights: Weights = {}
    for old, values in saved.items():
        if not (old.startswith("encoder/") and values.ndim and not old.endswith("_scale")):
            continue
        name = old
        for theirs, ours in RENAMED.items():
            name = name.replace(theirs, ours)
        whole = (values.T / saved.get(f"{old}_scale", 1)).T.astype(np.float32)
        parts = "qkv" if "qkv" in name else [""]
        for part, rows in zip(parts, np.split(whole, len(parts)), strict=True):
            weights[name.replace("qkv", part)] = rows
    return weights


def _variables(path: Path) -> dict[str, Any]:
    file = io.BytesIO(path.read_bytes())

    def number(form: str) -> int:
        return int(struct.unpack(f"<{form}", file.read(struct.calcsize(form)))[0])

    def text() -> str:
        return file.read(number("H")).decode().rstrip("\0")

    _version, _kind, _revision = number("I"), text(), number("I")
    variables = {}
    for _ in range(number("I")):
        name, shape = text(), [number("I") for _ in range(number("B"))]
        kind = TYPES[number("B")]
        variables[name] = np.frombuffer(file.read(number("I")), kind).reshape(shape)
    return variables
