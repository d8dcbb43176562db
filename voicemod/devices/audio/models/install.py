"""Installing a model, from the internet or from a copy that the host has."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.models.fetch import fetch, matches
from voicemod.devices.audio.models.listing import Model, Use, find, models
from voicemod.devices.audio.models.own import check_takes_a_grammar, voices_in, vosk_language, vosk_of
from voicemod.devices.audio.models.store import (
    discard_partial,
    installed,
    is_whole,
    partial_folder,
    require_room,
    shelve,
    still_to_fetch,
    workspace,
)
from voicemod.devices.audio.models.unzip import unzip
from voicemod.files.lock import WriteLock

DEEPEST = 2
"""How many folders down a model is looked for."""


def download(name: str, report: Callable[[int], None] = lambda done: None) -> Path:
    """Install a model, telling `report` how many of its bytes are there. Stopped, it goes on next time."""
    model = find(name)
    lock = WriteLock(partial_folder(model))
    with workspace() as scratch:
        try:
            while not lock.take():
                report(model.size - still_to_fetch(model))  # Another process is fetching it.
            return installed(name) or _fetch_and_install(model, scratch, report)
        finally:
            lock.release()


def _fetch_and_install(model: Model, scratch: Path, report: Callable[[int], None]) -> Path:
    # Unpacking and converting need the download and its result side by side.
    result = model.size * (2 if model.use is Use.VOSK else 1)
    require_room(scratch, still_to_fetch(model) + result)
    source = partial_folder(model)
    source.mkdir(exist_ok=True)
    try:
        for at, part in enumerate(model.parts):
            before = sum(earlier.size for earlier in model.parts[:at])
            with closing(fetch(part, source / part.name)) as progress:
                for done in progress:
                    report(before + done)
        if model.use is Use.VOSK:
            source = _opened(source / model.parts[0].name, scratch)
        for folder in _folders(source):
            if _is_in(model, folder):
                return _install(model, folder, scratch)
    except OSError:
        discard_partial(model)  # The game needs what room there is for its journal.
        raise
    raise VoicemodError(f"The download of {model.name} holds no model. Please report this.")


def adopt(path: Path, language: str, usual: str) -> list[Model]:
    """Install the models that a folder or a zip holds, or the voice that a file belongs to.

    A Vosk model is for `language`, or else for the one in its name, or else for the `usual` one.
    """
    if not path.exists():
        raise VoicemodError(f"There is no {path}. Give the folder or the zip file of a model.")
    with workspace() as scratch:
        voice = path.is_file() and path.name.endswith((".onnx", ".onnx.json"))
        found: dict[Model, Path] = {}
        for folder in [path.parent] if voice else _folders(_opened(path, scratch)):
            vosk = vosk_of(language or vosk_language(folder, path) or usual)
            listed = [model for model in (vosk, *models()) if model is vosk or model.use is not Use.VOSK]
            here = {model: folder for model in listed if _is_in(model, folder)} | dict(voices_in(folder))
            found = {m: at for m, at in here.items() if not voice or path.name.endswith(m.holds)} | found
        for model, source in found.items():
            _install(model, source, scratch)
    if not found:
        raise VoicemodError(
            f"{path} holds no whole, undamaged model. `voicemod models` lists those that it can take. "
            "A Piper voice of your own is NAME.onnx with NAME.onnx.json beside it."
        )
    return list(found)


def _opened(path: Path, scratch: Path) -> Path:
    if path.is_dir():
        return path
    unzip(path, scratch / "unzipped")
    return scratch / "unzipped"


def _folders(top: Path) -> Iterator[Path]:
    yield top
    for depth in range(1, DEEPEST + 1):
        yield from sorted(path for path in top.glob("/".join("*" * depth)) if path.is_dir())


def _is_in(model: Model, folder: Path) -> bool:
    if model.use is Use.VOSK:
        return is_whole(model, folder)
    return all((folder / part.name).is_file() and matches(part, folder / part.name) for part in model.parts)


def _try_loading(weights: Path) -> None:
    """A voice that is in no list has no checksum to show that it is whole."""
    if Use.PIPER.available:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        try:
            onnxruntime.InferenceSession(str(weights), providers=["CPUExecutionProvider"])
        except Exception:  # its errors have no other base
            raise VoicemodError(f"{weights.name} is damaged, or is no voice. Download it again.") from None


def _install(model: Model, source: Path, scratch: Path) -> Path:
    """`source` is a folder, or for a host's own voice the file of its settings."""
    finished = scratch / model.name / "finished"
    finished.mkdir(parents=True)
    # What was unzipped is moved, which needs no room. Anything else stays until the model is whole.
    carry = shutil.move if source.is_relative_to(scratch) else shutil.copyfile
    match model.use:
        case Use.WHISPER:
            try:
                from voicemod.devices.audio.models.whisper import convert
            except ImportError as error:  # safetensors is compiled, and may lack a library of the system's.
                raise VoicemodError(f"{model.name} cannot be converted on this machine: {error}") from error
            convert(source, finished)
        case Use.PIPER if not model.parts:
            weights, config = model.holds
            _try_loading(source.with_name(weights))
            carry(source.with_name(weights), finished / weights)
            carry(source, finished / config)
        case Use.PIPER | Use.MEANING:
            for part in model.parts:
                carry(source / part.name, finished / part.name)
        case Use.VOSK:
            check_takes_a_grammar(source)
            for file in [path for path in source.rglob("*") if path.is_file()]:
                target = finished / file.relative_to(source)
                target.parent.mkdir(parents=True, exist_ok=True)
                carry(file, target)
    place = shelve(model, finished)
    discard_partial(model)
    return place
