"""whisper-tiny as release 0.1 left it on users' disks: CTranslate2's model, and the decoder beside it."""

import json

import numpy as np
from ctranslate2.specs import WhisperSpec

from voicemod.devices.audio.models.whisper import DECODER, ENCODER, TOKENS

LAYERS, HEADS = 4, 6


def install_as_release_0_1(folder):
    """Replaces the folder's files, and does not write through them, for they may be links."""
    halves = {file: dict(np.load(folder / file)) for file in (ENCODER, DECODER)}
    tokens = json.loads((folder / TOKENS).read_text(encoding="utf-8"))
    for file in (ENCODER, DECODER, TOKENS):
        (folder / file).unlink()
    spec = _spec(
        {
            file.removesuffix("npz") + name: values.astype(np.float32)
            for file, half in halves.items()
            for name, values in half.items()
        }
    )
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = spec.config.suppress_ids_begin = spec.config.lang_ids = []
    spec.config.alignment_heads = [(0, 0)]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    np.savez(folder / DECODER, heads=HEADS, **halves[DECODER])


def _spec(weights):
    def linear(part, *names):
        matrices = [weights[f"{name}.weight"] for name in names]
        part.weight = np.concatenate(matrices)
        blank = np.zeros(len(matrices[0]), np.float32)  # keys have no bias
        part.bias = np.concatenate([weights.get(f"{name}.bias", blank) for name in names])

    def norm(part, name):
        part.gamma, part.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(part, name, *fused):
        norm(part.layer_norm, f"{name}_layer_norm")
        for projection, group in zip(part.linear, fused, strict=True):
            linear(projection, *(f"{name}.{which}_proj" for which in group.split()))

    spec = WhisperSpec(LAYERS, HEADS, LAYERS, HEADS)
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    # A copy, because quantising scales it in place.
    table = weights["decoder.embed_tokens.weight"].copy()
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = table
    for half, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"{half}.embed_positions.weight"]
        norm(stack.layer_norm, f"{half}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{half}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "q k v", "out")
            if half == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "k v", "out")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    return spec
