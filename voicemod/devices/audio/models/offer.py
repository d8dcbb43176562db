"""Which downloads a host is offered, as one question, and fetching them. Nothing here prints or asks."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.devices.audio.models.listing import Model, Use, models
from voicemod.devices.audio.models.store import discard_partial, installed, still_to_fetch
from voicemod.devices.audio.models.suited import suited

_MOST_USEFUL_FIRST = (Use.WHISPER, Use.MEANING, Use.VOSK, Use.PIPER)


@dataclass(frozen=True)
class DownloadProgress:
    model: Model
    """The one that is being fetched."""
    done: int
    total: int
    """In bytes, like `done`, over all the models."""


def lacking(language: str) -> tuple[Model, ...]:
    """The best model for each engine that is installed and has none."""
    choices = (suited(language, use) for use in _MOST_USEFUL_FIRST)
    unmet = (each for each in choices if each and not any(installed(model.name) for model in each))
    return tuple(best for best, *_ in unmet if best.use.available)


def due(language: str) -> tuple[Model, ...]:
    """What the host has not been asked about, and downloads that were broken off."""
    return tuple(
        each for each in lacking(language) if not _mark(each).exists() or still_to_fetch(each) < each.size
    )


def total_size(wanted: Iterable[Model]) -> int:
    return sum(map(still_to_fetch, wanted))


def mark_offered(offered: Iterable[Model]) -> None:
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        for model in offered:
            _mark(model).touch()


def decline(offered: Sequence[Model]) -> None:
    """These are not offered again unasked."""
    mark_offered(offered)
    for model in offered:
        discard_partial(model)


def accept(wanted: Sequence[Model], report: Callable[[DownloadProgress], None]) -> dict[Model, str]:
    """Download each, and give the cause for each that failed. To stop, raise from `report`."""
    from voicemod.devices.audio.models.install import download

    total, before, failures = sum(model.size for model in wanted), 0, {}
    for model in wanted:

        def tell(done: int, model: Model = model, before: int = before) -> None:
            report(DownloadProgress(model, before + done, total))

        try:
            download(model.name, tell)
        except VoicemodError as error:
            failures[model] = str(error)
        # Only now, so that a model whose turn never came is still on offer.
        mark_offered([model])
        before += model.size
    return failures


def _mark(model: Model) -> Path:
    """A host who was asked for English is asked again for another language."""
    for_english = model == next(each for each in models() if each.use is model.use)
    return data_folder() / f"{model.use if for_english else model.name}-was-offered"
