"""The evening's file. Every later version must read what this one writes."""

import json
from collections.abc import Callable, Mapping
from functools import reduce
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.base.textfile import FileError, system_cause
from voicemod.bots.styles import STYLES
from voicemod.cardfiles import own
from voicemod.cardfiles.entry import Entry
from voicemod.files.saving import save_text
from voicemod.files.settings import Settings
from voicemod.game.table import Rules
from voicemod.hosting.evening.guests import roster_of
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.state import Evening
from voicemod.protocol.guests import Guest

FORMAT = 1

_NOTES: Mapping[str, Callable[[str], object]] = {
    "phones.port": lambda text: 0 <= int(text) < 2**16,
    "phones.bind": ip_address,
    "phones.seats": lambda text: _texts(json.loads(text)) is not None,
    "phones.hosts": lambda text: isinstance(json.loads(text), list),
}
"""What the phones' server takes on trust."""


def evening_path() -> Path:
    return data_folder() / "evening.json"


def save_evening(evening: Evening, path: Path) -> None:
    """Whole or not at all. Raises `FileError`."""
    lineup = evening.lineup
    written = {
        "format": FORMAT,
        "guests": [[guest.name, guest.aliases, guest.say] for guest in lineup.guests],
        "waiting": [guest.name for guest in evening.waiting],
        "style": lineup.style,
        "picked": lineup.picked,
        "extra_wolves": lineup.extra_wolves,
        "spare": lineup.spare,
        "rules": lineup.rules.written(),
        "own_cards": evening.own_cards,
        "options": evening.options,
        "results": evening.results,
        "journal": evening.journal,
        "scored": evening.scored,
        "notes": evening.notes,
        "source": evening.source,
    }
    save_text(path, json.dumps(written, indent=1) + "\n")


def read_evening(path: Path, usual_cards: Mapping[str, Entry]) -> Evening:
    """`usual_cards` are those of the config folder. A picked card that is there no more is left out."""
    try:
        written = json.loads(path.read_bytes())
        if written["format"] <= FORMAT:
            return _evening(written, usual_cards)
        cause = "a later version of voicemod wrote it."
    except OSError as error:
        cause = f"cannot be read: {system_cause(error)}."
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError, VoicemodError):
        cause = "the file is damaged."
    raise FileError(str(path), None, cause)


def _evening(written: Any, usual_cards: Mapping[str, Entry]) -> Evening:
    roles = own.catalogue_with({**usual_cards, **own.entries_of(written["own_cards"])})
    guests = [Guest(name, tuple(aliases), say) for name, aliases, say in written["guests"]]
    everyone = tuple(roster_of([*guests, *map(Guest, written["waiting"])]).guests)
    picked, spare = (tuple(card for card in written[pile] if card in roles) for pile in ("picked", "spare"))
    rules = reduce(lambda rules, rule: rules.having(*rule), written["rules"].items(), Rules())
    style = written["style"] and STYLES[written["style"]].id
    evening = Evening(
        Lineup(
            everyone[: len(guests)], str(style), picked, int(written["extra_wolves"]), spare, rules, roles
        ),
        everyone[len(guests) :],
        _texts(written["options"]),
        tuple({name: int(points) for name, points in game.items()} for game in written["results"]),
        Path(written["journal"]).name,
        bool(written["scored"]),
        _texts(written["notes"]),
        str(written["source"]),
        written["own_cards"],
    )
    evening.settings(Settings())
    for key, text in evening.notes.items():
        if key in _NOTES and not _NOTES[key](text):
            raise ValueError(key)
    return evening


def _texts(written: Any) -> dict[str, str]:
    if not all(isinstance(text, str) for text in written.values()):
        raise TypeError("not text")
    return dict(written)
