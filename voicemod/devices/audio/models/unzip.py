"""Unpacking a zip that anyone may have made."""

import stat
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.models.store import require_room

MOST_FILES = 2000
MOST_BYTES = 8_000_000_000


def unzip(archive: Path, target: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = zipped.infolist()
            # zipfile never gives more of a member than its header states, so this sum can be trusted.
            size = sum(member.file_size for member in members)
            if len(members) > MOST_FILES or size > MOST_BYTES:
                raise VoicemodError(f"{archive.name} is far too big to be a model.")
            if any(map(_strays, members)):
                raise VoicemodError(
                    f"{archive.name} holds a link, or a path that leaves its folder. Check its source."
                )
            require_room(target.parent, size)
            zipped.extractall(target)
    # RuntimeError is how zipfile tells of a password, or of a compression that it lacks.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise VoicemodError(f"{archive.name} is not a whole, plain zip file. Download it again.") from error


def _strays(member: zipfile.ZipInfo) -> bool:
    # Windows paths take both kinds of slash and know drives, so they are the stricter reading.
    path = PureWindowsPath(member.filename)
    return bool(path.anchor) or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16)
