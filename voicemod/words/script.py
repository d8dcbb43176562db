"""A script: the wordings of every line, read from YAML and checked."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from voicemod.base.catalogue import Catalogue, Origin
from voicemod.base.errors import VoicemodError
from voicemod.base.textfile import located
from voicemod.base.yamltext import Pairs, read_nodes, read_plain
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.renaming import Renamings
from voicemod.cardfiles.wording import FOR_PHONES, blanks_fault, overlaid
from voicemod.protocol.line import Cue

CLASSIC = "classic"
FOR_ZERO = ".zero"
"""Ends the key of a line's wording for when its number is 0, as that of a day before the first night is."""
_FOLDER = Path(__file__).with_name("scripts")

Lines = dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Script:
    lines: Mapping[str, tuple[str, ...]]
    cues: Mapping[str, Cue]
    optional: frozenset[str] = frozenset()
    """The lines that even a script which stands alone may leave out."""

    def with_cards(self, roles: Catalogue) -> "Script":
        """With the lines of a host's cards, and with their names for the printed ones."""
        if not roles.entries:
            return self
        own = [role for role in roles.values() if role.origin is Origin.OWN]
        reworded = [roles[card] for card in roles.entries if roles[card].origin is not Origin.OWN]
        hidden = {key for role in own if role.id in BUILT_IN for key in BUILT_IN[role.id].lines}
        hidden |= {f"{role.id}.called" for role in reworded if role.name != BUILT_IN[role.id].name}
        lines = {key: text for key, text in self.lines.items() if key not in hidden}
        renamings = Renamings([(BUILT_IN[role.id], role) for role in reworded], BUILT_IN.values())
        lines = {
            key: tuple(map(renamings.for_card(key.split(".")[0]).text, text)) for key, text in lines.items()
        }
        for role in reworded:
            lines = dict(overlaid(lines, {key: role.lines[key] for key in role.written}))
        return replace(self, lines=lines | {key: text for role in own for key, text in role.lines.items()})


def built_in() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def _wordings(entries: Mapping[str, Any]) -> Lines:
    return {key: tuple(text) if isinstance(text, list) else (text,) for key, text in entries.items()}


@cache
def _classic() -> Script:
    data = read_plain(_FOLDER / f"{CLASSIC}.yaml")
    lines = _wordings(data["lines"])
    optional = _wordings(data["optional_lines"])
    for role in BUILT_IN.values():
        # The printed cards' own lines were there when the first whole script was written.
        first = role.written if role.origin is Origin.PRINTED else ()
        lines |= {key: text for key, text in role.lines.items() if key in first}
        optional |= {key: text for key, text in role.lines.items() if key not in first}
    return Script(lines | optional, {key: Cue(cue) for key, cue in data["cues"].items()}, frozenset(optional))


def load_script(name: str = CLASSIC) -> Script:
    """A built-in script by its name, or a host's own by its path."""
    classic = _classic()
    if name.casefold() == CLASSIC:
        return classic
    path = _FOLDER / f"{name.casefold()}.yaml" if name.casefold() in built_in() else Path(name).expanduser()
    if not path.is_file():
        raise VoicemodError(
            f"There is no script {name!r}. Name a script file, or one of: {', '.join(built_in())}."
        )
    data = read_plain(path)
    if (
        not isinstance(data, dict)
        or not isinstance(data.get("lines"), dict)
        or set(data) - {"lines", "extends"}
    ):
        raise VoicemodError(
            f"{path}: a script has `lines`, may have `extends: classic`, and has nothing else."
        )
    if data.get("extends", CLASSIC) != CLASSIC:
        raise VoicemodError(f"{path}: a script can only extend `classic`.")
    lines = _wordings(data["lines"])
    places = _places(path)
    faults = [
        (places[key], fault) for key, wordings in lines.items() if (fault := _fault(key, wordings, classic))
    ]
    if "extends" not in data and (
        missing := [key for key in classic.lines if key not in {*lines, *classic.optional}]
    ):
        some = ", ".join(missing[:5])
        cure = "write them, or add `extends: classic`"
        faults.append((0, f"{len(missing)} lines are missing, such as {some}; {cure}"))
    if faults:
        raise VoicemodError("\n".join(located(str(path), line, f"{fault}.") for line, fault in faults))
    # A host's own wording comes before the classic one for phones.
    own = {key + FOR_PHONES: text for key, text in lines.items() if key + FOR_PHONES in classic.lines}
    return Script({**classic.lines, **own, **lines}, classic.cues)


def _places(path: Path) -> dict[str, int]:
    """Where in the file each of the script's lines stands."""
    document = read_nodes(path)
    assert isinstance(document, Pairs)
    parts = (node for _, node in document.pairs if isinstance(node, Pairs))
    return {key.text: key.line for part in parts for key, _ in part.pairs}


def _fault(key: str, wordings: tuple[Any, ...], classic: Script) -> str:
    if key not in classic.lines:
        close = difflib.get_close_matches(key, classic.lines, n=1)
        return f"there is no line {key!r}" + (f"; did you mean {close[0]!r}" if close else "")
    if not wordings or not all(isinstance(text, str) and text.strip() for text in wordings):
        return f"the line {key!r} must be text, or a list of texts"
    fault = blanks_fault(wordings, classic.lines[key][0])
    return fault and f"the line {key!r} {fault}"
