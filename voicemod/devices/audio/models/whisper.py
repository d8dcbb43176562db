"""Whisper's published weights, in the form that the hearing loads."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

Weights = dict[str, NDArray[np.float32]]

ENCODER, DECODER = "encoder.npz", "decoder.npz"
TOKENS = "vocabulary.json"


def convert(source: Path, target: Path) -> None:
    """Nothing is lost to half precision, which the model was trained in."""
    weights = load_file(source / "model.safetensors")
    for file in (ENCODER, DECODER):
        prefix = f"model.{file.removesuffix('npz')}"
        half: dict[str, Any] = {
            name.removeprefix(prefix): values.astype(np.float16)
            for name, values in weights.items()
            if name.startswith(prefix)
        }
        np.savez(target / file, **half)
    (target / TOKENS).write_text(json.dumps(_tokens(source / "tokenizer.json")), encoding="utf-8")


def _tokens(path: Path) -> list[str]:
    tokenizer = json.loads(path.read_text(encoding="utf-8"))
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    return sorted(ids, key=ids.__getitem__)
