"""Sound devices by name."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.devices.processes.child import Child, ChildError, ChildHangs
from voicemod.protocol.inputs import Component

SURVEY_WITHIN = 8.0


@dataclass(frozen=True)
class Endpoint:
    """An output or an input."""

    id: str
    label: str
    index: int
    default: bool = False
    muted: bool = False
    listed: bool = True
    """False for what is no real device, such as the copy of an output. Its id still finds it."""
    unsafe: str = "only PulseAudio or PipeWire, on Linux, can tie sound to one device"
    """Why this cannot be an earbud; empty if it can."""


@dataclass(frozen=True)
class Survey:
    outputs: tuple[Endpoint, ...]
    inputs: tuple[Endpoint, ...]
    system: str = ""
    """PortAudio's version, its host API and any sound server, for a report."""


def survey() -> Survey:
    """The devices that are there now. It blocks, for some seconds if the sound server is stuck."""
    try:
        with Child("voicemod.devices.audio.sound.portaudio") as child:
            found = child.receive(SURVEY_WITHIN)
    except ChildHangs:
        raise VoicemodError("The sound server does not answer. Restart it, or the computer.") from None
    except ChildError as error:
        raise VoicemodError(str(error) or "The sound system has crashed. Restart the computer.") from None
    assert isinstance(found, Survey)
    return found


def past_absent_hdmi(outputs: Sequence[Endpoint], root: Path = Path("/")) -> tuple[Endpoint, ...]:
    """On a Pi 5 with no screen, ALSA's default is an HDMI socket with nothing in it. Take the next card."""
    try:
        first_card = (root / "proc/asound/card0/id").read_text()
        screens = [path.read_text().strip() for path in root.glob("sys/class/drm/*HDMI*/status")]
    except OSError:
        return tuple(outputs)
    chosen_by_host = (root / "etc/asound.conf").exists() or (Path.home() / ".asoundrc").exists()
    cards = [each for each in outputs if "(hw:" in each.id and "hdmi" not in each.id.casefold()]
    if "hdmi" not in first_card.casefold() or "connected" in screens or chosen_by_host or not cards:
        return tuple(outputs)
    return tuple(replace(each, default=each is cards[0]) for each in outputs)


def choose(endpoints: Sequence[Endpoint], name: str, device: Component) -> Endpoint:
    """The device with this name, or with this in its name; the default for no name."""
    wanted = name.strip().casefold()
    listed = [each for each in endpoints if each.listed or each.default]
    if not wanted:
        if default := next((each for each in endpoints if each.default), None):
            return default
        raise VoicemodError(
            f"There is no {device}. Plug one in, or choose one in the system's sound settings."
        )
    found = (
        [each for each in endpoints if wanted == each.id.casefold()]
        or [each for each in listed if wanted == each.label.casefold()]
        or [each for each in listed if wanted in each.id.casefold() or wanted in each.label.casefold()]
    )
    if len(found) == 1:
        return found[0]
    if found:
        names = ", ".join(repr(each.id) for each in found)
        raise VoicemodError(f"The {device} {name!r} could be any of {names}. Give one of these names.")
    close = difflib.get_close_matches(name, [text for each in listed for text in (each.id, each.label)], 1)
    hint = f"Did you mean {close[0]!r}?" if close else "`voicemod doctor` lists the names."
    raise VoicemodError(f"There is no {device} called {name!r}. Plug it in, or check the name. {hint}")


def require_private(earbud: Endpoint, room: Endpoint | None) -> None:
    if room and earbud.id == room.id:
        raise VoicemodError(
            f"{earbud.label!r} cannot be an earbud: it is the room's speaker. Name another as the speaker."
        )
    if earbud.unsafe:
        raise VoicemodError(
            f"{earbud.label!r} cannot be an earbud: {earbud.unsafe}. "
            "Use a USB or Bluetooth earbud there, or the player's phone."
        )
