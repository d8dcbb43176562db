"""Where the languages' folders are, and what their files hold."""

import re
import unicodedata
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from anyascii import anyascii

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import config_folder, packaged
from voicemod.base.inflection import Inflection
from voicemod.base.overlay import ABOUT, Flaw, Overlay, wrong
from voicemod.base.source import keyword, suggest
from voicemod.base.yamltext import Node, Pairs, Text, as_plain, read_nodes

DEFAULT = "en"
"""The language that the others are held against, and that stands in for what they lack."""
CLASSIC = "scripts/classic.yaml"
_BUILT_IN = packaged("languages")


class LanguageFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.built_in = path.parent == _BUILT_IN
        self.id = path.name if self.built_in else str(path)
        """What `language_folder` finds it by, in any process."""
        self._words: dict[str, Any] = {}

    def words(self, name: str) -> Any:
        """One file as plain data, with the English for whatever is missing or wrong."""
        if name not in self._words:
            self._words[name] = as_plain(self.nodes(name), str(self.path / name))
        return self._words[name]

    def nodes(self, name: str) -> Node:
        return read_nodes(self.path / name) if self.id == DEFAULT else self._overlay(name).node

    @cached_property
    def inflection(self) -> Inflection:
        return Inflection(self.words(ABOUT))

    @property
    def name(self) -> str:
        """In the language itself."""
        return str(self.words(ABOUT)["name"])

    @property
    def locale(self) -> str:
        """Such as `pt-BR`."""
        return str(self.words(ABOUT)["locale"]).replace("_", "-")

    @property
    def code(self) -> str:
        """Of ISO 639, by which voices and models know it."""
        return self.locale.partition("-")[0].lower()

    def is_native(self, character: str) -> bool:
        """Whether it is of the language's alphabets, with which Unicode's names begin. No ASCII is."""
        if character.isascii() or unicodedata.category(character)[0] not in "LMNP":
            return False
        alphabets = tuple(map(str.upper, self.words(ABOUT)["alphabets"]))
        return character in alphabets or unicodedata.name(character, "").startswith(alphabets)

    def flaws(self) -> list[Flaw]:
        """Raises `FileError` for a file that is no YAML."""
        english, found = file_names(_BUILT_IN / DEFAULT), []
        for name in english:
            if (self.path / name).exists():
                found += self._overlay(name).flaws
            else:
                found.append(Flaw((name,), 0, "is missing.", missing=True))
        for name in sorted({*file_names(self.path)} - {*english}):
            found.append(
                wrong((name,), 0, f"is not in the English. {suggest(name, english, 'Take it out.')}")
            )
        return found

    def _overlay(self, name: str) -> Overlay:
        english, path = read_nodes(_BUILT_IN / DEFAULT / name), self.path / name
        assert isinstance(english, Pairs)
        own = read_nodes(path) if path.exists() else Text(0, "")
        # What a theme lacks is said in the classic way, and so stays in the language.
        return Overlay(name, own, english, borrows=name == CLASSIC or not name.startswith("scripts/"))


def file_names(folder: Path) -> list[str]:
    paths = (*folder.glob("*.yaml"), *folder.glob("scripts/*.yaml"))
    return sorted(path.relative_to(folder).as_posix() for path in paths if not path.name.startswith("."))


def script_names() -> list[str]:
    """The built-in scripts, which every language has."""
    return sorted(path.stem for path in (_BUILT_IN / DEFAULT).glob("scripts/*.yaml"))


def is_path(name: str) -> bool:
    return bool(re.search(r"[/\\]", name)) or name in (".", "..")


def own_languages() -> Path:
    return config_folder() / "languages"


def language_folders() -> dict[str, LanguageFolder]:
    """By code, English first. A host's folder takes the place of any other built-in one of its code."""
    paths = [path.parent for top in (_BUILT_IN, own_languages()) for path in sorted(top.glob(f"*/{ABOUT}"))]
    others = {path.name: _opened(path) for path in paths if path.name != DEFAULT}
    return {DEFAULT: _opened(_BUILT_IN / DEFAULT), **others}


def language_folder(name: str) -> LanguageFolder:
    """By its code, with or without a region; by its name, in itself or in English; or by its path."""
    if name in _BY_ID:
        return _BY_ID[name]
    if is_path(name):
        path = config_folder() / Path(name).expanduser()
        if not (path / ABOUT).is_file():
            raise VoicemodError(f"{path} is no language's folder, for it has no {ABOUT}.")
        return _opened(path)
    folders = {keyword(code): folder for code, folder in language_folders().items()}
    if folder := folders.get(keyword(name)) or folders.get(keyword(name).partition("_")[0]):
        return folder
    named: dict[str, LanguageFolder] = {}
    for each in folders.values():
        with suppress(VoicemodError):
            named |= {_plain(each.words(ABOUT)[key]): each for key in ("name", "english")} | named
    if _plain(name) not in named:
        cure = suggest(name, [*folders, *named], f"Name a folder's path, or one of: {', '.join(folders)}.")
        raise VoicemodError(f"There is no language {name!r}. {cure}")
    return named[_plain(name)]


def _plain(name: str) -> str:
    return keyword(anyascii(name))


def code_of(name: str) -> str:
    """As `language_folders` has it. One that is not among them goes by its path."""
    folder = language_folder(name)
    return next((code for code, each in language_folders().items() if each is folder), folder.id)


def _opened(path: Path) -> LanguageFolder:
    folder = LanguageFolder(path)
    return _BY_ID.setdefault(folder.id, folder)


_BY_ID: dict[str, LanguageFolder] = {}
"""Those that have been found. A game goes on with what it has read, whatever becomes of the files."""
_opened(_BUILT_IN / DEFAULT)
