"""A script: the wordings of every line, read from YAML and checked."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from voicemod.base.catalogue import Catalogue, Origin
from voicemod.base.errors import VoicemodError
from voicemod.base.inflection import OTHER
from voicemod.base.languages import DEFAULT, script_names
from voicemod.base.overlay import is_retired
from voicemod.base.textfile import located
from voicemod.base.yamltext import Pairs, read_nodes, read_plain
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.renaming import Renamings
from voicemod.cardfiles.wording import FOR_PHONES, blanks_fault, overlaid
from voicemod.words.language import Language, load_language

CLASSIC = "classic"
FOR_ZERO = ".zero"
"""Ends the key of a line's wording for when its number is 0, as that of a day before the first night is."""

Lines = dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Script:
    language: Language
    lines: Mapping[str, tuple[str, ...]]
    forms: Mapping[str, Lines] = field(default_factory=dict)
    """For the lines that change with their number or with their card's gender, the wordings of each form."""
    optional: frozenset[str] = frozenset()
    """The lines that even a script which stands alone may leave out."""
    name: str = CLASSIC
    """The built-in script that stands for it in other languages."""
    own: frozenset[str] = frozenset()
    """The lines that the host has worded, to which the storyteller adds nothing."""
    hands_free: bool = False

    def in_language(self, language: str) -> "Script":
        return replace(_built_in(self.name, load_language(language)), hands_free=self.hands_free)

    def without_keys(self) -> "Script":
        """With other wordings for the lines that speak of keys, those of any card included."""
        spoken = _wordings(self.language.words("hands-free.yaml")["lines"])
        guess = spoken.pop("guess")
        for key in self.lines:
            if key.endswith(".guess") and not key.startswith(("ask.", "choice.")):
                spoken[key] = guess
            elif key.endswith(".ask") and key + FOR_PHONES in self.lines:
                spoken[key] = self.lines[key + FOR_PHONES]
        return replace(self, lines={**self.lines, **spoken})

    def with_lines(self, entries: Mapping[str, Any]) -> "Script":
        """With more lines or other ones, as a file has them. Each replaces its wording for phones too."""
        lines = _wordings(entries)
        lines = {
            key + FOR_PHONES: text for key, text in lines.items() if key + FOR_PHONES in self.lines
        } | lines
        forms = {key: each for key, each in self.forms.items() if key not in lines}
        forms |= {key: _wordings(entry) for key, entry in entries.items() if isinstance(entry, dict)}
        return replace(self, lines={**self.lines, **lines}, forms=forms)

    def with_cards(self, roles: Catalogue) -> "Script":
        """With the lines of a host's cards, and with their names for the printed ones."""
        if not roles.entries:
            return self
        usual, roles = self.language.cards(), self.language.cards(roles)
        own = [role for role in roles.values() if role.origin is Origin.OWN]
        reworded = [roles[card] for card in roles.entries if roles[card].origin is not Origin.OWN]
        hidden = {key for role in own if role.id in usual for key in usual[role.id].lines}
        hidden |= {f"{role.id}.called" for role in reworded if role.name != usual[role.id].name}
        lines = {key: text for key, text in self.lines.items() if key not in hidden}
        renamings = Renamings([(usual[role.id], role) for role in reworded], usual.values())
        lines = {
            key: tuple(map(renamings.for_card(key.split(".")[0]).text, text)) for key, text in lines.items()
        }
        for role in reworded:
            lines = dict(overlaid(lines, {key: role.lines[key] for key in role.written}))
        lines |= {key: text for role in own for key, text in role.lines.items()}
        written = {key for card in roles.entries for key in roles[card].lines}
        return replace(self, lines=lines, own=self.own | written)


def _wordings(entries: Mapping[str, Any]) -> Lines:
    usual = {key: entry[OTHER] if isinstance(entry, dict) else entry for key, entry in entries.items()}
    return {key: tuple(text) if isinstance(text, list) else (text,) for key, text in usual.items()}


@cache
def _built_in(name: str, language: Language) -> Script:
    data = language.words(f"scripts/{name}.yaml")
    if name != CLASSIC:
        return replace(_built_in(CLASSIC, language).with_lines(data.get("lines", {})), name=name)
    needed, optional = dict(data["lines"]), dict(data["optional_lines"])
    for role in language.cards().values():
        # The printed cards' own lines were there when the first whole script was written.
        first = BUILT_IN[role.id].written if role.origin is Origin.PRINTED else ()
        for key, text in role.lines.items():
            (needed if key in first else optional)[key] = list(text)
    return Script(language, {}, optional=frozenset(optional)).with_lines(needed | optional)


def load_script(name: str = CLASSIC, *, language: str) -> Script:
    """A built-in script by its name, or a host's own by its path, which extends the language's classic."""
    if name.casefold() in script_names():
        return _built_in(name.casefold(), load_language(language))
    classic, path = _built_in(CLASSIC, load_language(language)), Path(name).expanduser()
    if not path.is_file():
        raise VoicemodError(
            f"There is no script {name!r}. Name a script file, or one of: {', '.join(script_names())}."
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
    lines, places = data["lines"], _places(path)
    outdated = {key for key in lines if is_retired(("scripts/classic.yaml", "lines", key))}
    lines = {
        key: entry for key, entry in lines.items() if not (key in outdated and _fault(key, entry, classic))
    }
    faults = [(places[key], fault) for key, entry in lines.items() if (fault := _fault(key, entry, classic))]
    if "extends" not in data and (
        missing := [key for key in classic.lines if key not in {*places, *classic.optional}]
    ):
        some = ", ".join(missing[:5])
        cure = "write them, or add `extends: classic`"
        faults.append((0, f"{len(missing)} lines are missing, such as {some}; {cure}"))
    if faults:
        raise VoicemodError("\n".join(located(str(path), line, f"{fault}.") for line, fault in faults))
    return replace(classic.with_lines(lines), own=frozenset(lines if "extends" in data else classic.lines))


def _places(path: Path) -> dict[str, int]:
    """Where in the file each of the script's lines stands."""
    document = read_nodes(path)
    assert isinstance(document, Pairs)
    parts = (node for _, node in document.pairs if isinstance(node, Pairs))
    return {key.text: key.line for part in parts for key, _ in part.pairs}


def _fault(key: str, entry: Any, classic: Script) -> str:
    # A line that only English needs, such as a card's `called`, does no harm in another language.
    models = {**classic.in_language(DEFAULT).lines, **classic.lines}
    wordings = tuple(entry) if isinstance(entry, list) else (entry,)
    if key not in models:
        close = difflib.get_close_matches(key, classic.lines, n=1)
        return f"there is no line {key!r}" + (f"; did you mean {close[0]!r}" if close else "")
    if not wordings or not all(isinstance(text, str) and text.strip() for text in wordings):
        return f"the line {key!r} must be text, or a list of texts"
    fault = blanks_fault(wordings, models[key][0])
    return fault and f"the line {key!r} {fault}"
