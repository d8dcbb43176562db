"""Opening a device through PortAudio. It can hang and it prints, so this runs only in a device's process."""

import ctypes
import os
import sys
import time
from contextlib import suppress
from typing import Any

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound import pulse
from voicemod.devices.audio.sound.devices import Endpoint, Survey, choose, past_absent_hdmi
from voicemod.devices.processes.child import Parent, in_background
from voicemod.protocol.inputs import Component

BLOCK = 0.02
"""Seconds of sound that go to a device at a time, at most."""
WATCH_EVERY = 0.25
PERIODS = 24
"""ALSA hands over a microphone's buffer in so many parts. PortAudio's four would delay a command by 0.1 s."""


def serve(parent: Parent) -> None:
    sounddevice = _sounddevice()
    apis = ", ".join(api["name"] for api in sounddevice.query_hostapis())
    system = f"{sounddevice.get_portaudio_version()[1]}, with {apis or 'no host API'}"
    if server := pulse.connect():
        parent.send(
            Survey(server.endpoints("sink"), server.endpoints("source"), f"{system}; {server.about()}")
        )
    else:
        parent.send(Survey(_endpoints(sounddevice, "output"), _endpoints(sounddevice, "input"), system))


def open_stream(parent: Parent, device: Component, name: str, latency: float, block: float = BLOCK) -> Any:
    """A mono 16-bit stream at the device's own rate, not yet started. The process ends if the device goes."""
    side, kind = ("output", "sink") if device is Component.SPEAKER else ("input", "source")
    if server := pulse.connect():
        # PortAudio sees a sound server as one device, and is not told when a stream is moved behind it.
        variable = f"PULSE_{kind.upper()}"
        name = name or os.environ.get(variable, "")
        endpoint = choose(server.endpoints(kind), name, device)
        if name:
            os.environ[variable] = os.environ["PIPEWIRE_NODE"] = endpoint.id
        in_background(_watch, parent, server, kind, endpoint if name else None)
    sounddevice = _sounddevice()
    endpoints = _endpoints(sounddevice, side)
    doors = [each for door in ("pulse", "pipewire", "default") for each in endpoints if each.id == door]
    chosen = doors[0] if server and doors else choose(endpoints, "" if server else name, device)
    rate = round(sounddevice.query_devices(chosen.index)["default_samplerate"])
    stream = sounddevice.RawOutputStream if side == "output" else sounddevice.RawInputStream
    if side == "input" and sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libportaudio.so.2").PaAlsa_SetNumPeriods(PERIODS)
    try:
        return stream(rate, round(rate * block), chosen.index, channels=1, dtype="int16", latency=latency)
    except sounddevice.PortAudioError as error:
        raise VoicemodError(
            f"The {device} would not open ({error.args[0]}). Close other programs that use it, or replug it."
        ) from error


def _sounddevice() -> Any:
    try:
        import sounddevice
    except OSError as error:
        cure = (
            "Install it with `sudo apt install libportaudio2`, or as your system's portaudio package."
            if sys.platform == "linux"
            else "Run `pip install --force-reinstall sounddevice`, which carries it."
        )
        raise VoicemodError(f"The PortAudio library is missing. {cure}") from error
    return sounddevice


def _endpoints(sounddevice: Any, side: str) -> tuple[Endpoint, ...]:
    # Windows lists each device once for each of its sound systems.
    system = sounddevice.default.hostapi
    default = sounddevice.default.device[side]
    endpoints: list[Endpoint] = []
    for each in sounddevice.query_devices():
        if each[f"max_{side}_channels"] and each["hostapi"] == system:
            # Windows cuts names at 31 letters, and two of a kind would have no names to tell them by.
            twins = sum(other.label == each["name"] for other in endpoints)
            name = f"{each['name']} ({twins + 1})" if twins else each["name"]
            endpoints.append(Endpoint(name, each["name"], each["index"], default=each["index"] == default))
    return past_absent_hdmi(endpoints) if side == "output" else tuple(endpoints)


def _watch(parent: Parent, server: pulse.Pulse, kind: str, named: Endpoint | None) -> None:
    """End the process when its sound no longer goes where it should. With no name, any default will do."""
    try:
        was_default = False
        while True:
            endpoints = server.endpoints(kind)
            if named:
                # The server moves the default device's streams to a new default, which may be an earbud.
                is_default = server.default(kind) == named.id
                if named.index not in [each.index for each in endpoints] or was_default > is_default:
                    return
                was_default = is_default
            elif not any(each.default for each in endpoints):
                return
            time.sleep(WATCH_EVERY)
    finally:
        parent.give_up()
