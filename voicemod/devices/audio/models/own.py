"""Models that are in no list, for a host brought them: Piper voices, and Vosk's models of other languages."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import DEFAULT
from voicemod.devices.audio.models.listing import Model, Use, find, models

_VOSK_NAME = re.compile(r"vosk-model-(?:small-)?([a-z]{2})(?![a-z])", re.IGNORECASE)
_VOICE_NAME = re.compile(r"(?!auto$|system$|vosk|whisper)\w[\w .-]{0,79}", re.IGNORECASE)


def vosk_of(language: str) -> Model:
    """For an ISO 639 code. Each language's has a folder of its own."""
    english = find(Use.VOSK)
    if language == DEFAULT:
        return english
    return replace(english, name=f"vosk-{language}", licence="imported", parts=(), language=language)


def check_takes_a_grammar(folder: Path) -> None:
    """Vosk decodes with a ready-made graph if a model has one, and then ignores a grammar in silence."""
    if (folder / "graph/HCLG.fst").exists():
        raise VoicemodError(
            "This Vosk model is of the large kind, which cannot be limited to the game's commands. "
            "Use one with `small` or `lgraph` in its name."
        )


def vosk_language(*paths: Path) -> str:
    """The code in a name such as vosk-model-small-es-0.42; empty if none of the paths is named so."""
    return next((found[1].lower() for path in paths if (found := _VOSK_NAME.search(path.name))), "")


def voices_in(folder: Path) -> Iterator[tuple[Model, Path]]:
    """Each with the file of its settings. A damaged copy of a listed voice is none."""
    listed = {model.name.casefold() for model in models()}
    for weights in sorted(folder.glob("*.onnx")):
        if weights.stem.casefold() in listed or not _VOICE_NAME.fullmatch(weights.stem):
            continue
        holds = (weights.name, f"{weights.name}.json")
        # A browser puts the folders of the file's address in front of its name.
        for config in sorted(folder.glob(f"*{holds[1]}"), key=lambda path: len(path.name))[:1]:
            if language := _language_of(config):
                about = f"your own voice, for {language}"
                yield Model(weights.stem, Use.PIPER, about, "imported", holds, (), language), config


def _language_of(config: Path) -> str:
    """Empty if the file is not Piper's."""
    try:
        data = json.loads(config.read_bytes())
        code = data.get("language", {}).get("code") or data["espeak"]["voice"]
        return re.split("[-_]", code)[0].lower() if "phoneme_id_map" in data else ""
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return ""


def own_models(home: Path) -> Iterator[Model]:
    for folder in sorted(home.glob("[!.]*/")):
        if found := re.fullmatch("vosk-([a-z]{2,3})", folder.name):
            yield vosk_of(found[1])
        else:
            yield from (model for model, _ in voices_in(folder) if model.name == folder.name)
