"""The host's settings, and settings.yaml."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from voicemod.base.folders import config_folder
from voicemod.base.languages import DEFAULT, script_names
from voicemod.base.source import SourceFile, is_blank, keyword, quote
from voicemod.base.textfile import read_text
from voicemod.base.yamltext import Node, Text, parse
from voicemod.files.roster import Roster
from voicemod.files.saving import edited_yaml, save_text, yaml_text

PACES = {"brisk": 7.0, "normal": 10.0, "slow": 15.0}
EVERYWHERE = "0.0.0.0"
"""The address that serves the phones on all of the machine's networks."""

_RANGES = {
    "speed": (0.5, 2),
    "volume": (0, 1.5),
    "pace": (0.1, 300),
    "more_time": (0.1, 10),
    "minutes": (0, 600),
    "day_minutes": (0.1, 600),
    "trial_seconds": (1, 3600),
    "port": (0, 65535),
    "scan_seconds": (0.1, 30),
}
_MAX_TEXT = 1000
MAX_SAID = 60
"""Characters of the couple or the place, which are said in the middle of a line."""


@dataclass(frozen=True)
class Settings:
    language: str = DEFAULT
    """The room's: its code, its name, or the path of its folder."""
    voice: str = "auto"
    speed: float = 1.0
    volume: float = 1.0
    script: str = "classic"
    """A built-in script's name, or the path of a script."""
    storyteller: bool = True
    couple: str = ""
    """Whose wedding it is, as it is to be said; likewise `place`."""
    place: str = ""
    pace: str = "normal"
    """One of `PACES`, or a number of seconds."""
    more_time: float = 1.0
    """A factor on every window and timer."""
    minutes: int = 0
    """That a game may take; 0 for any length."""
    day_minutes: float = 8.0
    trial_seconds: float = 120.0
    night_voice: bool = False
    hands_free: bool = False
    """No key is needed: whoever has no phone has a paper card, and whispers."""
    push_to_talk: bool = False
    engine: str = "auto"
    microphone: str = ""
    """A device's name; empty for the system's own choice. Likewise `speaker`."""
    speaker: str = ""
    earbuds: Mapping[str, str] = field(default_factory=dict)
    """A guest's name to a device's name."""
    phones: bool = False
    port: int = 8765
    paper: bool = False
    screen: bool = True
    quick_night: bool = False
    eyes_open: bool = False
    switch: bool = False
    scan_seconds: float = 1.5
    large_text: bool = False
    plain: bool = False
    music: str = ""
    """The path of a sound file for the night; empty for the ambience."""

    @property
    def pace_seconds(self) -> float:
        """The length of a window at night, before `more_time`."""
        return PACES.get(self.pace) or float(self.pace)

    def to_text(self) -> str:
        """Every setting, the usual ones too, so that a resumed game does not change with a new version."""
        return yaml_text(asdict(self))

    @classmethod
    def from_text(cls, text: str, source: str = "the settings") -> "Settings":
        return _read(text, SourceFile(source))

    def having(self, key: str, text: str) -> "Settings":
        """With one setting changed by text from elsewhere, such as a flag, checked as the file's would be."""
        return replace(self, **{key: _value(SourceFile(f"--{key.replace('_', '-')}"), key, Text(0, text))})


_KEYS = tuple(setting.name for setting in fields(Settings))
_USUAL = Settings()


def settings_path() -> Path:
    return config_folder() / "settings.yaml"


def read_settings() -> tuple[Settings, tuple[str, ...]]:
    """The settings and the warnings from reading them. Raises `FileError`."""
    path = settings_path()
    if not path.exists():
        return _USUAL, ()
    decoded = read_text(path)
    source = SourceFile(str(path), list(decoded.warnings))
    return _read(decoded.text, source), tuple(source.warnings)


def save_settings(settings: Settings) -> None:
    """Change only the entries that differ, so that the host's comments, order and spelling stay."""
    before, path = read_settings()[0], settings_path()
    if changes := {key: value for key, value in asdict(settings).items() if value != getattr(before, key)}:
        save_text(path, edited_yaml(read_text(path).text if path.exists() else "", changes))


def _read(text: str, source: SourceFile) -> Settings:
    pairs = source.pairs(parse(text, source.name), "settings", "pace: slow")
    entries = source.keyed(pairs, _KEYS, "a setting")
    return Settings(**{key: _value(source, key, node) for key, (_, node) in entries.items()})


def _value(source: SourceFile, key: str, node: Node) -> Any:
    usual = getattr(_USUAL, key)
    if key == "earbuds":
        return _earbuds(source, node)
    if is_blank(node):
        if usual != "":
            source.warn(node.line, f"{key} has no value, so the usual one is used.")
        return usual
    if isinstance(usual, bool):
        return source.flag(node, key)
    if isinstance(usual, int | float):
        number = source.number(node, *_RANGES[key], key)
        if type(usual)(number) != number:
            raise source.error(node.line, f"{key} must be a whole number.")
        return type(usual)(number)
    text = _line_of_text(source, node, key)
    if key in ("couple", "place"):
        text = " ".join(text.split())
        # Joiners are part of Persian names and of emoji.
        if len(text) > MAX_SAID or not re.sub("[\u200c\u200d]", "", text).isprintable():
            raise source.error(node.line, f"{key} must be plain text of at most {MAX_SAID} characters.")
        return text
    if key == "pace":
        if any(map(str.isdigit, text)):
            return f"{source.number(node, *_RANGES[key], key):g}"
        return source.choice(node, PACES, "pace, if not a number of seconds,")
    if key == "script" and not re.search(r"[/\\]|\.\w", text):
        return source.choice(node, script_names(), "script, if not the path of a file,")
    return keyword(text) if key == "engine" or keyword(text) == usual else text


def _line_of_text(source: SourceFile, node: Node, what: str) -> str:
    written = source.text(node, what)
    text = written.text.strip()
    if written.wrapped or not text or len(text) > _MAX_TEXT or re.search(r"[\x00-\x1f\x7f-\x9f]", text):
        cure = f"It is one line of text, of at most {_MAX_TEXT} characters."
        raise source.error(node.line, f"{what} cannot be {quote(text)}. {cure}")
    return text


def _earbuds(source: SourceFile, node: Node) -> dict[str, str]:
    roster, earbuds = Roster(source), {}
    for name, device in source.pairs(node, "earbuds", "Ana: USB Headset"):
        guest = roster.guests[roster.add(name.text, name.line)]
        earbuds[guest.name] = _line_of_text(source, device, "an earbud's device")
    return earbuds
