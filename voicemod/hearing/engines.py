"""Choosing the best engines that this machine has. Each is imported only if it is used."""

import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from voicemod.base.errors import VoicemodError
from voicemod.hearing.engine import EngineName, Engines, Reader
from voicemod.hearing.sound import RATE
from voicemod.hearing.sphinx import LOOSE, STRICT, SphinxReader, SphinxSpotter
from voicemod.models.listing import Use, models
from voicemod.models.store import installed

WHISPERS = tuple(model.name for model in models() if model.use is Use.WHISPER)
"""The best first."""
SLOWEST = 0.125
"""Seconds of CPU for Whisper to encode one second. Reading a command takes about eight times as long."""


def load(engine: EngineName = EngineName.AUTO) -> Engines:
    """The engine that is named, or else the best that works: a damaged model must not stop a game."""
    match engine:
        case EngineName.POCKETSPHINX:
            return Engines(engine, SphinxSpotter(STRICT), SphinxReader())
        case EngineName.VOSK:
            return _vosk()
    first, second, problem = None, None, ""
    try:
        first = _vosk()
    except VoicemodError as error:
        problem = str(error) if installed(EngineName.VOSK) else problem
    try:
        second = _whisper(if_fast=engine is EngineName.AUTO)
    except VoicemodError as error:
        if engine is EngineName.WHISPER:
            raise
        problem = str(error) if any(map(installed, WHISPERS)) else problem
    if second is None:
        return replace(first or load(EngineName.POCKETSPHINX), problem=problem)
    spotter = first.spotter if first else SphinxSpotter(LOOSE)
    name = f"{first.name if first else EngineName.POCKETSPHINX}+{EngineName.WHISPER}"
    return Engines(name, spotter, second, problem, focused=True)


def _folder(model: str) -> Path:
    if (folder := installed(model)) is None:
        raise VoicemodError(f"The {model} model is not installed. Run `voicemod models get {model}`.")
    return folder


def _vosk() -> Engines:
    folder = _folder(EngineName.VOSK)
    try:
        from voicemod.hearing.vosk import VoskModel, VoskReader, VoskSpotter
    except (ImportError, OSError) as error:
        raise VoicemodError(f"Vosk cannot start: {error}. On ARM it needs the package libatomic1.") from error
    model = VoskModel(folder)
    return Engines(EngineName.VOSK, VoskSpotter(model), VoskReader(model))


def _whisper(if_fast: bool) -> Reader | None:
    model = next(filter(installed, WHISPERS), WHISPERS[0])
    folder = _folder(model)
    try:
        from voicemod.hearing.whisper.encoder import Encoder
        from voicemod.hearing.whisper.reader import WhisperReader

        encoder = Encoder(folder)
        times = []
        for _ in range(2):  # the first run is slower
            began = time.process_time()
            encoder.encode(np.zeros(RATE, np.float32))
            times.append(time.process_time() - began)
        return None if if_fast and min(times) > SLOWEST else WhisperReader(folder, encoder)
    except Exception as error:  # a damaged archive raises errors of many kinds
        raise VoicemodError(
            f"Whisper cannot load the model in {folder}. "
            f"Delete that folder and run `voicemod models get {model}`."
        ) from error
