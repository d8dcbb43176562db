"""What the host's settings come to on this machine: the voice, the music and the earbuds."""

from pathlib import Path

from voicemod.base.folders import config_folder
from voicemod.base.text import fold
from voicemod.devices.audio.speech.voice import Voice
from voicemod.files.settings import Settings
from voicemod.protocol.guests import Guest, Seat


def voice_of(settings: Settings) -> Voice:
    return Voice(settings.voice, settings.speed, settings.volume, settings.language)


def music_path(settings: Settings) -> str:
    """A relative one starts at the settings file's folder."""
    return settings.music and str(config_folder() / Path(settings.music).expanduser())


def earbuds_at(guests: tuple[Guest, ...], settings: Settings) -> dict[Seat, str]:
    """The settings may have earbuds for guests who are not here today."""
    seats = {key: seat for seat, guest in enumerate(guests, 1) for key in (fold(guest.name), str(seat))}
    return {seats[fold(name)]: device for name, device in settings.earbuds.items() if fold(name) in seats}
