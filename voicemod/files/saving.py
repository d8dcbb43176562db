"""Writing that survives a power cut."""

import io
import os
import re
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import yaml

from voicemod.base.source import keyword
from voicemod.base.textfile import FileError, system_cause

if sys.platform == "darwin":
    import fcntl


def sync_file(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's own cache. Some file systems lack the full kind.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Make a new file's name last. Windows and some file systems cannot sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def save_text(path: Path, text: str) -> None:
    """Replace a file whole or not at all, readable by its owner alone."""
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise FileError(str(path), None, "cannot be written: this is not an ordinary file.")
        target.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=".draft-")
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                sync_file(descriptor)
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise FileError(str(path), None, f"cannot be written: {system_cause(error)}.") from None
    sync_folder(target.parent)


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        # Bare, these marks would make the reader ask whether one name was meant.
        return super().represent_scalar(tag, value, "'" if re.search("[,;:“]", value) else style)


def yaml_text(document: object) -> str:
    """In the order given, with no line wrapped, and with quotes that keep No a name for any YAML reader."""
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize)


def edited_yaml(text: str, changes: Mapping[str, object]) -> str:
    """A mapping's text with new values for some keys, however it spells them, and with all else kept."""
    # Imported late, for few runs save a setting.
    from ruamel.yaml import YAML
    from ruamel.yaml.comments import CommentedMap

    editor, edited = YAML(), io.StringIO()
    editor.preserve_quotes, editor.width = True, sys.maxsize
    document = next(filter(None, editor.load_all(text)), None)
    if document is None:
        return f"{text.rstrip()}\n{yaml_text(changes)}".lstrip()
    parts = document if isinstance(document, list) else [document]
    places = {keyword(key): (part, key) for part in parts for key in part}
    for word, value in changes.items():
        part, key = places.get(word, (parts[-1], word))
        if isinstance(old := part.get(key), CommentedMap) and old and isinstance(value, dict):
            # The comments below a mapping hang on its last entry, and would go with it.
            below, value = old.ca.items.get([*old][-1]), CommentedMap(value)
            holder, last = (value, [*value][-1]) if value else (part, key)
            holder.ca.items[last] = below or [None] * 4
        part[key] = value
    editor.dump(document, edited)
    return edited.getvalue()
