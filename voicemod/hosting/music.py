"""Keeping the music that a host has sent from a browser."""

import io
import re
from pathlib import Path, PureWindowsPath

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.base.textfile import FileError, system_cause
from voicemod.devices.audio.sound.music import check_music
from voicemod.hosting.evening.guests import Declined
from voicemod.hosting.evening.options import SENT_MUSIC


def keep_music(name: str, data: bytes) -> Path:
    """It takes the place of any that was sent before."""
    try:
        check_music(io.BytesIO(data))
    except VoicemodError:
        raise Declined("music_odd") from None
    folder = data_folder() / "music"
    path = folder / (SENT_MUSIC + re.sub(r"[^\w .-]", "_", PureWindowsPath(name).name)[-50:]).rstrip(" .")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = set(folder.glob(f"{SENT_MUSIC}*"))
        path.write_bytes(data)
        for each in earlier - {path}:
            each.unlink()
    except OSError as error:
        raise FileError(str(path), None, f"cannot be written: {system_cause(error)}.") from None
    return path
