"""Choosing the best engines that this machine has.

PocketSphinx and Vosk have no wheel on some machines, so each is imported only when it is used.
"""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import DEFAULT
from voicemod.base.overlay import ABOUT
from voicemod.devices.audio.hearing.combined import AnySpotter, FirstReader
from voicemod.devices.audio.hearing.engine import EngineName, Engines
from voicemod.devices.audio.hearing.sound import RATE
from voicemod.devices.audio.hearing.whisper.encoder import Encoder
from voicemod.devices.audio.hearing.whisper.reader import WhisperReader
from voicemod.devices.audio.models.listing import Use, models
from voicemod.devices.audio.models.store import installed
from voicemod.devices.audio.models.suited import suited
from voicemod.words.commands import ENGLISH
from voicemod.words.language import Language, load_language

WHISPERS = tuple(model.name for model in models() if model.use is Use.WHISPER)
"""The best first."""
SLOWEST = 0.125
"""Seconds for Whisper to encode one second. Reading a command takes about eight times as long."""
QUICK = 0.075
"""A machine that encodes a second this fast can afford to have Whisper read all the table's talk."""
MOST_CORES = 4
TITLES = {EngineName.POCKETSPHINX: "PocketSphinx", EngineName.VOSK: "Vosk", EngineName.WHISPER: "Whisper"}


@dataclass(frozen=True)
class HearingReport:
    ok: bool
    """False if nothing can hear, or if a model that is installed is not in use."""
    text: str
    """Which hearing is in use and, if it is not the best, why, with the cure."""


def check_hearing(engine: EngineName, language: str) -> HearingReport:
    """Load the engines as a game would, which takes a few seconds."""
    try:
        engines = load(engine, language)
    except VoicemodError as error:
        return HearingReport(False, str(error))
    return HearingReport(not engines.problem, engines.summary)


def load(engine: EngineName, language: str) -> Engines:
    """The engine that is named, or else the best that work: a damaged model must not stop a game."""
    spoken, whispers = load_language(language), [model.name for model in suited(language, Use.WHISPER)]
    vosks = [model.name for model in suited(language, Use.VOSK)]
    # An engine that was chosen for one language must not cost the hearing of another.
    suits = {
        EngineName.POCKETSPHINX: _sphinx_suits(spoken),
        EngineName.VOSK: vosks,
        EngineName.WHISPER: whispers,
    }
    engine = engine if suits.get(engine) else EngineName.AUTO
    has_sphinx = _sphinx_suits(spoken) and find_spec("pocketsphinx")
    if engine in (EngineName.POCKETSPHINX, EngineName.VOSK):
        named = _vosk(vosks[0], spoken) if engine is EngineName.VOSK else _sphinx(confirmed=False)
        return _described(named, [f"The engine is set to {engine}, and auto picks the best."])
    problems: list[str] = []
    vosk = _if_sound(lambda: _vosk(vosks[0], spoken), problems) if any(map(installed, vosks)) else None
    whisper = None
    if engine is EngineName.WHISPER:
        whisper = _whisper(whispers, spoken, however_slow=True)
    elif any(map(installed, whispers)):
        alone = not (vosk or has_sphinx)
        whisper = _if_sound(lambda: _whisper(whispers, spoken, however_slow=alone), problems)
    sphinx = _if_sound(lambda: _sphinx(bool(whisper)), problems) if has_sphinx else None
    notes = list(problems)
    if _sphinx_suits(spoken) and not has_sphinx:
        notes.append("PocketSphinx is not installed; some versions of Python have no wheel for it.")
    elif whisper and sphinx and not whisper.reads_all:
        notes.append(
            "This machine is too slow for Whisper to read all the talk, so say the wake word clearly."
        )
    if whispers and not any(map(installed, whispers)):
        notes.append(_say(spoken, "hearing.better", model=whispers[0]))
    if not (whisper or sphinx or vosk):
        raise VoicemodError(" ".join([_say(spoken, "hearing.none"), *notes]))
    return _described(replace(_together(sphinx, vosk, whisper), problem=" ".join(problems)), notes)


def load_fall_back(language: str) -> Engines:
    """For when the best engines keep crashing: the simplest that this machine has."""
    if not (_sphinx_suits(load_language(language)) and find_spec("pocketsphinx")):
        return load(EngineName.AUTO, language)
    return _described(_sphinx(confirmed=False), ["The engine that was chosen has failed twice."])


def _sphinx_suits(language: Language) -> bool:
    return EngineName.POCKETSPHINX in language.words(ABOUT)["models"] and language.folder.code == DEFAULT


def _say(language: Language, key: str, **blanks: object) -> str:
    return language.fill(language.words("terminal.yaml")[key], **blanks)


def _together(sphinx: Engines | None, vosk: Engines | None, whisper: Engines | None) -> Engines:
    """Vosk's English model is unmeasured, so it only adds to what the others hear."""
    present = [each for each in (sphinx, vosk, whisper) if each]
    spotters = [each.spotter for each in (sphinx, vosk) if each]
    reader = (whisper or present[0]).reader
    if sphinx and vosk and not whisper:
        reader = FirstReader(sphinx.reader, vosk.reader)
    name = "+".join(each.name for each in present)
    reads_all = whisper is not None and (whisper.reads_all or sphinx is None)
    return replace(present[-1], name=name, spotter=AnySpotter(*spotters), reader=reader, reads_all=reads_all)


def _described(engines: Engines, notes: list[str]) -> Engines:
    *others, last = (TITLES[EngineName(name)] for name in engines.name.split("+"))
    titles = f"{', '.join(others)} {engines.language.answers['and'][0]} {last}" if others else last
    key = "hearing.with.cores" if engines.cores > 1 else "hearing.with"
    return replace(
        engines, summary=" ".join([_say(engines.language, key, names=titles, n=engines.cores), *notes])
    )


def _if_sound(make: Callable[[], Engines], problems: list[str]) -> Engines | None:
    try:
        return make()
    except VoicemodError as error:
        problems.append(str(error))
        return None


def _folder(model: str) -> Path:
    if (folder := installed(model)) is None:
        raise VoicemodError(f"The {model} model is not installed. Run `voicemod models get {model}`.")
    return folder


def _sphinx(confirmed: bool) -> Engines:
    """It listens loosely for a wake word that is then `confirmed` by Whisper."""
    try:
        from voicemod.devices.audio.hearing.sphinx import LOOSE, STRICT, SphinxReader, SphinxSpotter

        spotter = SphinxSpotter(LOOSE if confirmed else STRICT)
        return Engines(EngineName.POCKETSPHINX, spotter, SphinxReader(), ENGLISH)
    except (ImportError, OSError, RuntimeError) as error:
        raise VoicemodError(f"PocketSphinx cannot start: {error}.") from error


def _vosk(name: str, language: Language) -> Engines:
    folder = _folder(name)
    try:
        from voicemod.devices.audio.hearing.vosk import VoskModel, VoskReader, VoskSpotter
    except ModuleNotFoundError as error:
        raise VoicemodError("Vosk is not installed; some machines have no wheel for it.") from error
    except (ImportError, OSError) as error:
        raise VoicemodError(f"Vosk cannot start: {error}. On ARM it needs the package libatomic1.") from error
    model = VoskModel(folder, language)
    return Engines(EngineName.VOSK, VoskSpotter(model), VoskReader(model), language=language)


def _whisper(names: list[str], language: Language, however_slow: bool) -> Engines:
    model = next(filter(installed, names), names[0])
    folder = _folder(model)
    try:
        encoder = Encoder(folder)
        cores, seconds = _spread(encoder)
        if seconds <= SLOWEST or however_slow:
            reader = WhisperReader(folder, encoder, language)
            return Engines(
                EngineName.WHISPER,
                AnySpotter(),
                reader,
                reads_all=seconds <= QUICK,
                tight=True,
                cores=cores,
                language=language,
            )
    except Exception as error:  # a damaged archive raises errors of many kinds
        raise VoicemodError(
            f"Whisper cannot load the model in {folder}. "
            f"Delete that folder and run `voicemod models get {model}`."
        ) from error
    raise VoicemodError(
        f"This machine is too slow for Whisper, which would take {8 * seconds:.1f} s over a command. "
        "Set the engine to whisper to use it all the same."
    )


def _spread(encoder: Encoder) -> tuple[int, float]:
    """Give NumPy one core, or several if one is too slow: how many, and the seconds to encode a second."""
    alone = _seconds_to_encode(encoder, 1)
    cores = min(os.cpu_count() or 1, MOST_CORES)
    if alone > SLOWEST and cores > 1 and (together := _seconds_to_encode(encoder, cores)) < alone:
        return cores, together
    threadpool_limits(1, "blas")
    return 1, alone


def _seconds_to_encode(encoder: Encoder, cores: int) -> float:
    """By this thread's own time, which leaves out a busy machine's other work, such as rendering speech."""
    threadpool_limits(cores, "blas")
    times = []
    for _ in range(2):  # the first run is slower
        began = time.thread_time()
        encoder.encode(np.zeros(RATE, np.float32))
        times.append(time.thread_time() - began)
    return min(times)
