"""Reading a command's files and flags, with the warnings told to the host."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

import click

from voicemod.base.languages import is_path, language_folder
from voicemod.files.doubts import Settle
from voicemod.files.gamefile import GameFile, read_game
from voicemod.files.settings import Settings, read_settings
from voicemod.hosting.wizard.wording import use_language

language_option = click.option(
    "--language", metavar="CODE", help="The room's language: en, es, or a folder. See voicemod languages."
)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(warning, err=True)


def warned_game(path: Path, settle: Settle | None = None) -> GameFile:
    game_file = read_game(path, settle)
    warn(game_file.warnings)
    return game_file


def language_named(name: str) -> str:
    """Its id. In a command a path starts at the working folder, and in the settings at theirs."""
    return language_folder(str(Path(name).expanduser().resolve()) if is_path(name) else name).id


def settings_with(flags: Mapping[str, str | bool | None], settings: Settings | None = None) -> Settings:
    """The given settings, or else the host's, changed by the flags that were given."""
    if settings is None:
        settings, warnings = read_settings()
        warn(warnings)
    for key, value in flags.items():
        if key == "language" and isinstance(value, str):
            settings = settings.having(key, language_named(value))
        elif isinstance(value, str):
            settings = settings.having(key, value)
        elif value is not None:
            settings = replace(settings, **{key: value})  # type: ignore[arg-type]
    use_language(settings.language)
    return settings
