"""Piper's natural voices. The model lives in a process that ends when nothing is left to render."""

import os
import threading
from pathlib import Path

from voicemod.devices.audio.sound.samples import RATE, Wave, resample
from voicemod.devices.audio.speech.voice import EngineFails, EngineHangs, patience
from voicemod.devices.processes.child import Child, ChildError, ChildHangs, Parent

NICENESS = 5
"""Mild, because one process renders both ahead and on demand: a second would double the memory."""
LOADS_WITHIN = 40.0


class Piper:
    def __init__(self, model: Path, speed: float) -> None:
        self.label = f"Piper ({model.stem})"
        self.timbre = f"piper {model.stem} {speed:g}"
        self._arguments = (model, speed)
        self._child: Child | None = None
        self._lock = threading.Lock()

    def render(self, text: str, urgent: bool) -> Wave:
        with self._lock:
            try:
                if self._child is None:
                    self._child = Child(__name__, *self._arguments, niceness=NICENESS)
                    self._child.receive(LOADS_WITHIN)
                self._child.send(text)
                # An urgent phrase may be waiting behind this one, so neither gets the longest patience.
                wave: Wave = self._child.receive(3 * patience(text, urgent=True))  # type: ignore[assignment]
            except ChildError as error:
                self._stop()
                raise (EngineHangs if isinstance(error, ChildHangs) else EngineFails) from None
        return wave

    def rest(self) -> None:
        if self._lock.acquire(blocking=False):
            self._stop()
            self._lock.release()

    def _stop(self) -> None:
        if self._child:
            self._child.close()
        self._child = None


def serve(parent: Parent, model: Path, speed: float) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is on by default, and is read at import.
    import json

    import numpy as np
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    # Piper's own loader takes every core, and keeps the memory that its longest sentence needed.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = max(1, (os.cpu_count() or 1) // 2)
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    voice = PiperVoice(
        session=onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes())),
        espeak_data_dir=Path(ESPEAK_DATA_DIR.name),
    )
    os.chdir(ESPEAK_DATA_DIR.parent)  # On Windows, its espeak-ng cannot open a path that has an accent.
    style = SynthesisConfig(length_scale=voice.config.length_scale / speed, normalize_audio=False)
    rate = voice.config.sample_rate
    between_sentences = np.zeros(round(0.25 * rate / speed), np.float32)
    parent.send("loaded")
    while True:
        sentences = [chunk.audio_float_array for chunk in voice.synthesize(str(parent.inbox.get()), style)]
        pieces = [piece for sentence in sentences for piece in (sentence, between_sentences)]
        parent.send(resample(np.concatenate([between_sentences, *pieces]), rate, RATE))
