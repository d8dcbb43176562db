"""Kokoro in voices that are blended from its own, with a pace for each token and a pitch of choice."""

import random
from dataclasses import dataclass

import numpy as np
import onnx
import onnxruntime

from scripts.benchmarks.hearing.kokoro import file, styles, tokens_of, vocabulary

RATE, STEP = 24000, 600
"""A token lasts a whole number of steps."""
PITCH, LENGTHS = "/encoder/Reshape_output_0", "/encoder/Clip_output_0"


@dataclass(frozen=True)
class Blend:
    voices: tuple[str, str]
    share: float
    """Of the second. Below 0 it leads away from that voice."""
    pitch: float
    accent: str


class Kokoro:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._model = onnxruntime.InferenceSession(_steerable(onnx.load(file("model.onnx"))), options)

    def render(self, texts: list[str], blend: Blend, chance: random.Random) -> list[np.ndarray]:
        """In one go, and then cut apart. Kokoro adds a vowel to a word that it says alone."""
        tokens, spaces = [0], []
        for text in texts:
            tokens += [*tokens_of(text, blend.accent), vocabulary()[" "]]
            spaces.append(len(tokens) - 1)
        tokens[spaces.pop()] = 0
        first, second = (styles(voice)[len(tokens) - 2] for voice in blend.voices)
        style = first + (second - first) * np.float32(blend.share)
        speeds = np.exp([chance.gauss(0, 0.08) for _ in tokens]) * chance.uniform(0.85, 1.25)
        if spaces:  # A list is rattled off, where an answer is said with care.
            speeds[1:-3] *= 0.7
            speeds[[*spaces, *(space - 1 for space in spaces)]] = 0.3
        pitch = np.float32([blend.pitch * chance.uniform(0.9, 1.15)])
        inputs = {"input_ids": [tokens], "style": style, "speed": np.float32([speeds]), "pitch": pitch}
        (sound,), lengths = self._model.run(None, inputs)
        starts = np.cumsum([0, *lengths.ravel()]).astype(int)
        power = np.square(sound[: len(sound) // STEP * STEP]).reshape(-1, STEP).sum(axis=1)
        power = np.convolve(power, np.ones(3), "same")
        cuts = (starts[at - 1] + power[starts[at - 1] : starts[at + 1]].argmin() for at in spaces)
        return np.split(sound, [cut * STEP for cut in cuts])


def _steerable(model) -> bytes:
    """With a speed for each token and a factor on the pitch. It also gives each token's length."""
    graph, make = model.graph, onnx.helper
    at = next(at for at, node in enumerate(graph.node) if PITCH in node.output)
    graph.node[at].output[0] = "own pitch"
    graph.node.insert(at + 1, make.make_node("Mul", ["own pitch", "pitch"], [PITCH]))
    del graph.input[1:], graph.value_info[:]
    *inputs, lengths = (
        make.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)
        for name in ("style", "speed", "pitch", LENGTHS)
    )
    graph.input.extend(inputs)
    graph.output.append(lengths)
    return model.SerializeToString()
