"""The evenings' files. Every later version must read what this one writes."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.base.text import fold
from voicemod.base.textfile import FileError, system_cause
from voicemod.bots.styles import STYLES
from voicemod.cardfiles import own
from voicemod.files.saving import save_text
from voicemod.files.settings import Settings
from voicemod.game.setup import FEWEST, wolves_for
from voicemod.game.table import Rules
from voicemod.hosting.evening.guests import roster_of
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.state import Evening, GameResult, Member, Standing
from voicemod.protocol.guests import Guest

FORMAT = 2
MAIN, SIDE = "evening", "play"
"""How a file's name begins. `play FILE` keeps its evenings apart, so that it never displaces the host's."""
OLD_SEATS = "phones.seats"
"""Format 1 and its journals had each phone's key in this note, by its guest's name."""
_NOTES: Mapping[str, Callable[[str], object]] = {
    "phones.port": lambda text: 0 <= int(text) < 2**16,
    "phones.bind": ip_address,
    "phones.hosts": lambda text: isinstance(json.loads(text), list),
}
"""What the phones' server takes on trust."""


def evenings_folder() -> Path:
    return data_folder() / "evenings"


def evenings(kind: str) -> list[Path]:
    """The newest first."""
    paths = (path for path in evenings_folder().glob(f"{kind}-*.json") if re.fullmatch(r"\w+-\d+", path.stem))
    return sorted(paths, key=_number, reverse=True)


def next_path(kind: str, after: Path | None = None) -> Path:
    latest = max(map(_number, filter(None, [*evenings(kind)[:1], after])), default=0)
    return evenings_folder() / f"{kind}-{latest + 1:05}.json"


def _number(path: Path) -> int:
    return int(path.stem.partition("-")[2])


def shelve_format_1() -> None:
    """Move its two files in among the others. Raises `OSError`."""
    for name in ("evening-before.json", "evening.json"):
        if (path := data_folder() / name).exists():
            evenings_folder().mkdir(exist_ok=True)
            kept = path.replace(next_path(MAIN))
            if name != "evening.json":
                with suppress(FileError):
                    save_evening(replace(read_evening(kept), ended=True), kept)


def save_evening(evening: Evening, path: Path) -> None:
    """Whole or not at all. Raises `FileError`."""
    cards = evening.cards
    written = {
        "format": FORMAT,
        "members": [
            [m.id, m.name, m.guest.aliases, m.guest.say, m.standing, m.phone] for m in evening.members
        ],
        "style": cards.style,
        "picked": cards.picked,
        "wolves": cards.wolves,
        "spare": cards.spare,
        "rules": cards.rules.written(),
        "chosen": sorted(cards.chosen),
        "cards": cards.roles.entries,
        "own_cards": evening.own_cards,
        "options": evening.options,
        "settings": evening.usual.to_text(),
        "games": [[game.journal, game.players, game.points] for game in evening.games],
        "notes": evening.notes,
        "sources": evening.sources,
        "hosted": evening.hosted,
        "ended": evening.ended,
    }
    save_text(path, json.dumps(written, indent=1) + "\n")


def read_evening(path: Path) -> Evening:
    """It needs no other file. Raises `FileError`."""
    try:
        written = json.loads(path.read_bytes())
        if written["format"] <= FORMAT:
            return _evening(written if written["format"] > 1 else _from_format_1(written))
        cause = "a later version of voicemod wrote it."
    except OSError as error:
        cause = f"cannot be read: {system_cause(error)}."
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError, VoicemodError):
        cause = "the file is damaged."
    raise FileError(str(path), None, cause)


def _from_format_1(old: Any) -> dict[str, Any]:
    """It knew guests only by their names, and kept only the latest game's journal."""
    notes = _texts(old["notes"])
    phones = _texts(json.loads(notes.pop(OLD_SEATS, "{}")))
    members = [[*guest, Standing.SEATED] for guest in old["guests"]]
    members += [[name, [], "", Standing.WAITING] for name in old["waiting"]]
    present = {fold(member[0]) for member in members}
    gone = {fold(name): name for game in old["results"] for name in game if fold(name) not in present}
    members += [[name, [], "", Standing.AWAY] for name in gone.values()]
    ids = {fold(member[0]): number for number, member in enumerate(members, 1)}
    games: list[Any] = [
        ["", [ids[fold(name)] for name in game], list(game.values())] for game in old["results"]
    ]
    if old["journal"]:
        games.append([old["journal"], [], [] if old["scored"] else None])
    wolves = wolves_for(max(len(old["guests"]), FEWEST)) + int(old["extra_wolves"])
    return {
        **old,
        "members": [[number, *each, phones.get(each[0], "")] for number, each in enumerate(members, 1)],
        "wolves": max(wolves, 1) if old["extra_wolves"] else None,
        "cards": old["own_cards"],
        "settings": "phones: true",
        "games": games,
        "notes": notes,
        "sources": {"file": old["source"]},
        "hosted": True,
        "ended": False,
    }


def _evening(written: Any) -> Evening:
    members = tuple(
        Member(
            int(number),
            roster_of([Guest(name, tuple(aliases), say)]).guests[0],
            Standing(standing),
            str(phone),
        )
        for number, name, aliases, say, standing, phone in written["members"]
    )
    unusual = [key for key, _ in written["rules"].items() - Rules().written().items()]
    cards = Lineup(
        style=written["style"] and STYLES[written["style"]].id,
        picked=tuple(map(str, written["picked"])),
        wolves=written["wolves"] and int(written["wolves"]),
        spare=tuple(map(str, written["spare"])),
        rules=reduce(lambda rules, rule: rules.having(*rule), written["rules"].items(), Rules()),
        roles=own.catalogue_with(own.entries_of(written["cards"])),
        chosen=frozenset(map(str, written.get("chosen", unusual))),
    )
    games = tuple(
        GameResult(
            Path(journal).name, tuple(map(int, players)), None if points is None else tuple(map(int, points))
        )
        for journal, players, points in written["games"]
    )
    evening = Evening(
        members,
        cards,
        _texts(written["options"]),
        Settings.from_text(written["settings"]),
        games,
        _texts(written["notes"]),
        _texts(written["sources"]),
        written["own_cards"],
        bool(written["hosted"]),
        bool(written["ended"]),
    )
    # Each of these raises for what the program could not go on with.
    _ = (
        roster_of(m.guest for m in evening.present),
        own.entries_of(evening.own_cards),
        evening.view,
        evening.settings,
    )
    if not all(_NOTES[key](text) for key, text in evening.notes.items() if key in _NOTES):
        raise ValueError("a note")
    return evening


def _texts(written: Any) -> dict[str, str]:
    if not all(isinstance(text, str) for text in written.values()):
        raise TypeError("not text")
    return dict(written)
