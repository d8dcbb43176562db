"""The settings that set-up offers, with their words."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from voicemod.base.languages import code_of
from voicemod.base.yamltext import read_plain
from voicemod.files.settings import Settings
from voicemod.words.language import usable_languages
from voicemod.words.listing import listed

ON, OFF = "true", "false"
APPROVE, TEACH, MUSIC, LANGUAGE = "approve", "teach", "music", "language"
MINUTES = "minutes"
SENT_MUSIC = "Night - "
"""Before the name of a file that the host has sent, so that it is no hidden file or Windows device."""


@dataclass(frozen=True)
class SetupOption:
    key: str
    label: str
    about: str = ""
    group: str = ""
    choices: Mapping[str, str] | None = None
    """Labels by value. `None` for a switch; empty for what is typed, or only the machine can list."""
    needs: str = ""
    typed: bool = False


def _option(key: str, group: str = "", needs: str = "", found: str = "", typed: str = "") -> SetupOption:
    words = listed("options", key)
    choices = {} if found or typed else words.get("choices")
    return SetupOption(key, words["label"], words.get("about", ""), group, choices, needs, bool(typed))


_DATA = read_plain(Path(__file__).with_name("options.yaml"))
OPTIONS = {key: _option(key, **entry) for key, entry in _DATA.items()}
SETTINGS = {key: option for key, option in OPTIONS.items() if hasattr(Settings, key)}


def labels_of(option: SetupOption, devices: Mapping[str, Mapping[str, str]]) -> Mapping[str, str]:
    if option.choices is None:
        return {ON: listed("on"), OFF: listed("off")}
    if option.key == LANGUAGE:
        return {code: language.folder.name for code, language in usable_languages().items()}
    return option.choices or {"": listed("usual_device"), **devices.get(option.key, {})}


def written(settings: Settings, key: str) -> str:
    value = code_of(settings.language) if key == LANGUAGE else getattr(settings, key)
    return (
        f"{value:g}" if isinstance(value, float) else str(value).lower() if isinstance(value, bool) else value
    )


def changed(settings: Settings, key: str, value: str) -> Settings:
    """What needs another switch goes on with it, and off with it. Raises `FileError` for a bad value."""
    settings = settings.having(key, value)
    for option in SETTINGS.values():
        if option.needs and getattr(settings, option.key) and not getattr(settings, option.needs):
            both = dict.fromkeys((option.key, option.needs), key == option.key)
            settings = replace(settings, **both)  # type: ignore[arg-type]
    return settings
