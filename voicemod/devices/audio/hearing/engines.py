"""Choosing the best engines that this machine has.

PocketSphinx and Vosk have no wheel on some machines, so each is imported only when it is used.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from threadpoolctl import threadpool_limits

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import DEFAULT
from voicemod.base.memory import return_freed_memory
from voicemod.base.overlay import ABOUT
from voicemod.devices.audio.hearing.combined import AnySpotter, FirstReader
from voicemod.devices.audio.hearing.engine import EngineName, Engines
from voicemod.devices.audio.hearing.whisper.reader import WhisperReader
from voicemod.devices.audio.models.listing import Use, models
from voicemod.devices.audio.models.store import installed
from voicemod.devices.audio.models.suited import suited
from voicemod.words.commands import ENGLISH
from voicemod.words.language import Language, load_language

WHISPERS = tuple(model.name for model in models() if model.use is Use.WHISPER)
"""The best first."""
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
        named = _vosk(vosks[0], spoken) if engine is EngineName.VOSK else _sphinx()
        return _described(named, [f"The engine is set to {engine}, and auto picks the best."])
    problems: list[str] = []
    vosk = _if_sound(lambda: _vosk(vosks[0], spoken), problems) if any(map(installed, vosks)) else None
    whisper = None
    if engine is EngineName.WHISPER:
        whisper = _whisper(whispers, spoken)
    elif any(map(installed, whispers)):
        whisper = _if_sound(lambda: _whisper(whispers, spoken), problems)
    sphinx = _if_sound(_sphinx, problems) if has_sphinx and not whisper else None
    notes = list(problems)
    if _sphinx_suits(spoken) and not (has_sphinx or whisper):
        notes.append("PocketSphinx is not installed; some versions of Python have no wheel for it.")
    if whispers and not any(map(installed, whispers)) and find_spec("onnxruntime"):
        notes.append(_say(spoken, "hearing.better", model=whispers[0]))
    if not (whisper or sphinx or vosk):
        raise VoicemodError(" ".join([_say(spoken, "hearing.none"), *notes]))
    return _described(replace(_together(sphinx, vosk, whisper), problem=" ".join(problems)), notes)


def load_fall_back(language: str) -> Engines:
    """For when the best engines keep crashing: the simplest that this machine has."""
    if not (_sphinx_suits(load_language(language)) and find_spec("pocketsphinx")):
        return load(EngineName.AUTO, language)
    return _described(_sphinx(), ["The engine that was chosen has failed twice."])


def _sphinx_suits(language: Language) -> bool:
    return EngineName.POCKETSPHINX in language.words(ABOUT)["models"] and language.folder.code == DEFAULT


def _say(language: Language, key: str, **blanks: object) -> str:
    return language.fill(language.words("terminal.yaml")[key], **blanks)


def _together(sphinx: Engines | None, vosk: Engines | None, whisper: Engines | None) -> Engines:
    """Vosk's English model is unmeasured, so it only adds to what the others hear."""
    present = [each for each in (sphinx, vosk, whisper) if each]
    spotters = [each.spotter for each in (sphinx, vosk) if each]
    reader = (whisper or present[0]).reader
    if sphinx and vosk:
        reader = FirstReader(sphinx.reader, vosk.reader)
    name = "+".join(each.name for each in present)
    return replace(present[-1], name=name, spotter=AnySpotter(*spotters), reader=reader)


def _described(engines: Engines, notes: list[str]) -> Engines:
    *others, last = (TITLES[EngineName(name)] for name in engines.name.split("+"))
    titles = f"{', '.join(others)} {engines.language.answers['and'][0]} {last}" if others else last
    return replace(engines, summary=" ".join([_say(engines.language, "hearing.with", names=titles), *notes]))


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


def _sphinx() -> Engines:
    try:
        from voicemod.devices.audio.hearing.sphinx import SphinxReader, SphinxSpotter

        return Engines(EngineName.POCKETSPHINX, SphinxSpotter(), SphinxReader(), ENGLISH)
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


def _whisper(names: list[str], language: Language) -> Engines:
    model = next(filter(installed, names), names[0])
    folder = _folder(model)
    threadpool_limits(1, "blas")  # Its products are small, and more threads would only spin.
    try:
        reader = WhisperReader(folder, language)
    except ImportError as error:
        raise VoicemodError(f"Whisper needs ONNX Runtime, which cannot start: {error}.") from error
    except Exception as error:  # a damaged archive raises errors of many kinds
        raise VoicemodError(
            f"Whisper cannot load the model in {folder}. "
            f"Delete that folder and run `voicemod models get {model}`."
        ) from error
    return_freed_memory()
    return Engines(EngineName.WHISPER, AnySpotter(), reader, language, reads_all=True)
