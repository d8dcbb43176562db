"""Whisper's published weights, in the form that the hearing loads."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Weights = dict[str, NDArray[np.float32]]

ENCODER, DECODER = "encoder.npz", "decoder.npz"
TOKENS = "vocabulary.json"


def convert(source: Path, target: Path) -> None:
    """Nothing is lost to half precision, which the model was trained in."""
    weights = _read_safetensors(source / "model.safetensors")
    for file in (ENCODER, DECODER):
        prefix = file.removesuffix("npz")
        half: dict[str, Any] = {
            name.removeprefix(prefix): values.astype(np.float16)
            for name, values in weights.items()
            if name.startswith(prefix)
        }
        np.savez(target / file, **half)
    (target / TOKENS).write_text(json.dumps(_tokens(source / "tokenizer.json")), encoding="utf-8")


def _read_safetensors(path: Path) -> Weights:
    content = path.read_bytes()
    (size,) = struct.unpack_from("<Q", content)
    header = json.loads(content[8 : 8 + size])
    header.pop("__metadata__", None)
    data = memoryview(content)[8 + size :]
    return {
        name.removeprefix("model."): np.frombuffer(data[slice(*entry["data_offsets"])], "<f4").reshape(
            entry["shape"]
        )
        for name, entry in header.items()
    }


def _tokens(path: Path) -> list[str]:
    tokenizer = json.loads(path.read_text(encoding="utf-8"))
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    return sorted(ids, key=ids.__getitem__)
