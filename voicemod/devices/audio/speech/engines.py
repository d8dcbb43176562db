"""Which engines speak for a choice of voice."""

import difflib

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import language_folder
from voicemod.devices.audio.models.listing import Use, models
from voicemod.devices.audio.models.store import imported, installed
from voicemod.devices.audio.models.suited import suited
from voicemod.devices.audio.speech.piper import Piper
from voicemod.devices.audio.speech.system import Espeak, Pyttsx3, system_voices
from voicemod.devices.audio.speech.voice import AUTO, SYSTEM, SpeechEngine, Voice


def natural_voices(language: str) -> list[str]:
    """The Piper voices that can speak this language now."""
    names = (model.name for model in suited(language, Use.PIPER))
    return list(filter(installed, names)) if Use.PIPER.available else []


def engines_for(voice: Voice) -> list[SpeechEngine]:
    """The engines to try, best first. A voice that is named and not there is an error."""
    name, code = voice.name.strip(), language_folder(voice.language).code
    foreign = {*_piper_names()} - {model.name for model in suited(voice.language, Use.PIPER)}
    if name.casefold() in ("", AUTO, *map(str.casefold, foreign)):
        name = next(iter(natural_voices(voice.language)), SYSTEM)
    natural = next((each for each in _piper_names() if each.casefold() == name.casefold()), None)
    system = "" if natural or name.casefold() == SYSTEM else _system_id(name)
    engines: list[SpeechEngine] = [each(system, voice.speed, code) for each in (Pyttsx3, Espeak)]
    if natural:
        if not Use.PIPER.available:
            raise VoicemodError(f"The voice {natural} needs the piper extra. {Use.PIPER.cure}")
        if not (folder := installed(natural)):
            raise VoicemodError(f"The voice {natural} is not installed. Run: voicemod models get {natural}")
        engines.insert(0, Piper(folder / f"{natural}.onnx", voice.speed))
    return engines


def _piper_names() -> list[str]:
    return [model.name for model in (*models(), *imported()) if model.use is Use.PIPER]


def _system_id(name: str) -> str:
    voices = system_voices()
    ids = {
        known.casefold(): id_ for id_, label in voices.items() for known in (id_, id_.split("/")[-1], label)
    }
    if not voices or name.casefold() in ids:
        return ids.get(name.casefold(), name)  # With no list to go by, espeak-ng may still know the name.
    close = difflib.get_close_matches(name.casefold(), [*_piper_names(), SYSTEM, *ids], 1, 0.5)
    hint = f"Did you mean {close[0]}?" if close else "`voicemod doctor --voices` lists them."
    raise VoicemodError(f"There is no voice called {name!r}. {hint}")
