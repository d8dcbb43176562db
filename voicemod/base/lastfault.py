"""The last fault of each part of the program, kept for `voicemod report`.

An error's own text could name a guest or a card, so only its kind and its place are ever told or kept.
"""

import traceback
from contextlib import suppress
from datetime import date
from pathlib import Path

from voicemod.base.folders import cache_folder

_PACKAGE = Path(__file__).parents[1]


def kind_and_place(fault: BaseException) -> str:
    """Where it was raised, and if that is in a library, from where in voicemod that was called."""
    # A card's module, or a mechanic's, would name the card.
    frames = [
        each
        for each in traceback.extract_tb(fault.__traceback__)
        if Path(each.filename).parent.name not in ("cards", "mechanics")
    ]
    ours = [each for each in frames if Path(each.filename).is_relative_to(_PACKAGE)]
    places = dict.fromkeys(
        f"{Path(each.filename).name}, line {each.lineno}" for each in frames[-1:] + ours[-1:]
    )
    detail = ""
    if isinstance(fault, ImportError) and fault.name:
        detail = f" of {fault.name}"
    elif isinstance(fault, OSError) and (number := getattr(fault, "winerror", None) or fault.errno):
        detail = f" {number}"
    return f"{type(fault).__name__}{detail} in {', from '.join(places)}"


def note_fault(part: str, text: str) -> None:
    """It has the day and no time, which could tell in whose call it came."""
    with suppress(OSError):
        _folder().mkdir(parents=True, exist_ok=True)
        (_folder() / part).write_text(f"{date.today()}: {text}", encoding="utf-8")


def noted_faults() -> dict[str, str]:
    """By part, the latest first."""
    with suppress(OSError):
        notes = sorted(_folder().iterdir(), key=lambda note: -note.stat().st_mtime)
        return {note.name: note.read_text(encoding="utf-8", errors="replace") for note in notes}
    return {}


def _folder() -> Path:
    return cache_folder() / "faults"
