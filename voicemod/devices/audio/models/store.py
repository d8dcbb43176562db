"""Where models are kept. A model's folder is there whole, or not at all."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder, packaged
from voicemod.devices.audio.models.listing import LIST, Model, Part, find, megabytes
from voicemod.devices.audio.models.own import own_models

UNFINISHED = ".unfinished-"
ABANDONED_AFTER = 600
PARTIAL = ".partial-"


def models_folder() -> Path:
    beside_list = packaged(LIST).parent
    in_checkout = (beside_list.parent / "pyproject.toml").is_file()
    return beside_list if in_checkout and not os.environ.get("VOICEMOD_HOME") else data_folder() / "models"


def imported() -> list[Model]:
    return [model for model in own_models(models_folder()) if is_whole(model, models_folder() / model.name)]


def installed(name: str) -> Path | None:
    model = next((model for model in imported() if model.name == name), None) or find(name)
    folder = models_folder() / model.name
    return folder if is_whole(model, folder) else None


def is_whole(model: Model, folder: Path) -> bool:
    sizes = {part.name: part.size for part in model.parts}
    try:
        found = {name: (folder / name).stat().st_size for name in model.holds}
    except OSError:
        return False
    return all(size > 0 and size == sizes.get(name, size) for name, size in found.items())


def partial_folder(model: Model) -> Path:
    """Where a download waits, from one run to the next, until it is whole."""
    return models_folder() / f"{PARTIAL}{model.name}"


def still_to_fetch(model: Model) -> int:
    return model.size - sum(arrived(part, partial_folder(model) / part.name) for part in model.parts)


def arrived(part: Part, path: Path) -> int:
    try:
        return min(path.stat().st_size, part.size)
    except OSError:
        return 0


def discard_partial(model: Model) -> None:
    shutil.rmtree(partial_folder(model), ignore_errors=True)


@contextmanager
def workspace() -> Iterator[Path]:
    """A scratch folder on the models' disk, from which a finished model is one rename away."""
    home = models_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        _sweep(home)
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=home, ignore_cleanup_errors=True) as folder:
            yield Path(folder)
    except OSError as error:
        raise VoicemodError(
            f"The model could not be copied to {home}: {error.strerror or error}. "
            "Make room on that disk, or set VOICEMOD_HOME to a folder on another."
        ) from error


def require_room(folder: Path, size: int) -> None:
    if (free := shutil.disk_usage(folder).free) < size:
        raise OSError(f"it needs {megabytes(size)}, and {megabytes(free)} are free")


def shelve(model: Model, finished: Path) -> Path:
    """Move a finished folder from a workspace into its place."""
    for file in finished.rglob("*"):
        if file.is_file():
            # Or a power cut could leave the folder with its name and without its contents.
            with file.open("rb+") as stream:
                os.fsync(stream.fileno())
    place = models_folder() / model.name
    if place.exists() or place.is_symlink():
        place.rename(finished.with_name(".replaced"))
    finished.rename(place)
    return place


def _sweep(home: Path) -> None:
    """Clear away what a killed installation left, sparing one that another process is still writing."""
    for folder in home.glob(f"{UNFINISHED}*"):
        with suppress(OSError):
            touched = max(path.stat().st_mtime for path in (folder, *folder.rglob("*")))
            if time.time() - touched > ABANDONED_AFTER:
                shutil.rmtree(folder)
