"""A script: the wordings of every line, read from YAML and checked."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from voicemod.base.errors import VoicemodError
from voicemod.base.textfile import located
from voicemod.base.yamltext import Pairs, read_nodes, read_plain
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.protocol.line import Cue

BLANK = re.compile(r"\{(\w+)\}")
CLASSIC = "classic"
FOR_PHONES = ".all_phones"
"""Ends the key of a line's wording for a table where everyone is on a phone."""
_FOLDER = Path(__file__).with_name("scripts")

Lines = dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Script:
    lines: Mapping[str, tuple[str, ...]]
    cues: Mapping[str, Cue]
    optional: frozenset[str] = frozenset()
    """The lines that even a script which stands alone may leave out."""


def built_in() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def _wordings(entries: Mapping[str, Any], prefix: str = "") -> Lines:
    return {prefix + key: tuple(text) if isinstance(text, list) else (text,) for key, text in entries.items()}


@cache
def _classic() -> Script:
    data = read_plain(_FOLDER / f"{CLASSIC}.yaml")
    lines = _wordings(data["lines"])
    for role in BUILT_IN.values():
        lines |= _wordings(role.lines, f"{role.id}.")
    optional = _wordings(data["optional_lines"])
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
    # The same blanks exactly: with one fewer a fact would go unsaid, and with one more it could be a secret.
    wanted = set(BLANK.findall(classic.lines[key][0]))
    if any(set(BLANK.findall(text)) != wanted for text in wordings):
        blanks = ", ".join(f"{{{blank}}}" for blank in sorted(wanted))
        return f"the line {key!r} must have " + (
            f"the blanks {blanks} and no others" if wanted else "no blanks"
        )
    return ""
