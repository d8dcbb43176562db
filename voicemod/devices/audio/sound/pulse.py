"""The little of libpulse that PortAudio hides: the real devices, and a stream that cannot be moved.

PipeWire answers to the same calls. Any of them can hang, so this runs only in a device's process.
"""

import ctypes
import os
from collections.abc import Callable, Mapping
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_uint64, c_void_p
from functools import cache
from typing import Any

from voicemod.devices.audio.sound.devices import Endpoint

CONTEXT_NO_AUTOSPAWN = 1
CONTEXT_READY = 4
OPERATION_RUNNING = 0
STREAM_READY = 2
STREAM_DONT_MOVE = 0x200
STREAM_ADJUST_LATENCY = 0x2000
SAMPLE_S16LE = 3
UNSET = 0xFFFFFFFF
DUMMY = "auto_null"
"""The output that the server makes up when it has no real one."""


class _Spec(ctypes.Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


class _PerChannel(ctypes.Structure):
    _fields_ = (("channels", c_uint8), ("values", c_uint32 * 32))


class _DeviceInfo(ctypes.Structure):
    """The start of pa_sink_info, which is also the start of pa_source_info."""

    _fields_ = (
        ("name", c_char_p),
        ("index", c_uint32),
        ("description", c_char_p),
        ("spec", _Spec),
        ("channel_map", _PerChannel),
        ("owner_module", c_uint32),
        ("volume", _PerChannel),
        ("mute", c_int),
        ("monitor", c_uint32),
        ("monitor_name", c_char_p),
        ("latency", c_uint64),
        ("driver", c_char_p),
        ("flags", c_int),
        ("proplist", c_void_p),
        ("configured_latency", c_uint64),
        ("base_volume", c_uint32),
        ("state", c_int),
        ("volume_steps", c_uint32),
        ("card", c_uint32),
        ("ports", c_uint32),
    )


class _ServerInfo(ctypes.Structure):
    _fields_ = (("about", c_char_p * 4), ("spec", _Spec), ("sink", c_char_p), ("source", c_char_p))


_OnDevice = ctypes.CFUNCTYPE(None, c_void_p, POINTER(_DeviceInfo), c_int, c_void_p)
_OnServer = ctypes.CFUNCTYPE(None, c_void_p, POINTER(_ServerInfo), c_void_p)


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libpulse.so.0")
    library.pa_proplist_gets.restype = library.pa_stream_get_device_name.restype = c_char_p
    library.pa_stream_writable_size.restype = ctypes.c_ssize_t
    return library


def _pointer(function: str, *arguments: object) -> c_void_p:
    call = getattr(_library(), function)
    call.restype = c_void_p
    if not (address := call(*arguments)):
        raise ConnectionError(function)
    return c_void_p(address)


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


def why_unsafe(facts: Mapping[str, str], ports: int) -> str:
    """Why an output's sound might reach a loudspeaker. Only kinds that are known not to can pass."""
    if facts["device.master_device"]:
        return "it passes its sound on to another device"
    if facts["device.bus"] == "bluetooth" or facts["device.api"] in ("bluez", "bluez5"):
        return ""
    if facts["device.bus"] == "usb" and ports <= 1:
        return ""
    if facts["driver"] == "module-null-sink.c" or facts["factory.name"] == "support.null-audio-sink":
        return ""
    if ports:
        return "when a plug is pulled from its socket, the sound can go on through a loudspeaker"
    return "it may pass its sound on to another device"


class Pulse:
    """A connection to the sound server. Its faults, and the lack of a server, come as `OSError`."""

    def __init__(self) -> None:
        library = _library()
        self._loop = _pointer("pa_mainloop_new")
        self.context = _pointer("pa_context_new", _pointer("pa_mainloop_get_api", self._loop), b"voicemod")
        if library.pa_context_connect(self.context, None, CONTEXT_NO_AUTOSPAWN, None) >= 0:
            self.run_while(lambda: library.pa_context_get_state(self.context) < CONTEXT_READY)
        if library.pa_context_get_state(self.context) != CONTEXT_READY:
            library.pa_context_unref(self.context)
            library.pa_mainloop_free(self._loop)
            raise ConnectionError

    def run_while(self, waiting: Callable[[], bool]) -> None:
        while waiting():
            if _library().pa_mainloop_iterate(self._loop, 1, None) < 0:
                raise ConnectionError

    def catch_up(self) -> None:
        while _library().pa_mainloop_iterate(self._loop, 0, None) > 0:
            pass

    def default(self, kind: str) -> str:
        """The server's own default, where `kind` is `sink` or `source`."""
        names = [""]

        def take(context: int, info: Any, data: int) -> None:
            if info:
                names.append(_text(getattr(info.contents, kind)))

        self._ask("pa_context_get_server_info", _OnServer(take))
        return names[-1]

    def about(self) -> str:
        """The server's name and version."""
        told = [""]

        def take(context: int, info: Any, data: int) -> None:
            if info:
                _user, _host, version, name = map(_text, info.contents.about)
                told.append(f"{name} {version}")

        self._ask("pa_context_get_server_info", _OnServer(take))
        return told[-1]

    def endpoints(self, kind: str) -> tuple[Endpoint, ...]:
        chosen = os.environ.get(f"PULSE_{kind.upper()}")
        default = self.default(kind)
        found = []

        def take(context: int, pointer: Any, last: int, data: int) -> None:
            if last:
                return
            info = pointer.contents
            name = _text(info.name)
            keys = ("device.master_device", "device.bus", "device.api", "factory.name")
            facts = {
                key: _text(_library().pa_proplist_gets(c_void_p(info.proplist), key.encode())) for key in keys
            }
            facts["driver"] = _text(info.driver)
            # When the last microphone is unplugged, the server's default becomes the copy of an output.
            real = name != DUMMY and (kind == "sink" or info.monitor == UNSET)
            found.append(
                Endpoint(
                    name,
                    _text(info.description) or name,
                    info.index,
                    default=name == chosen if chosen else real and name == default,
                    muted=bool(info.mute) or not any(info.volume.values[: info.volume.channels]),
                    listed=real,
                    unsafe=why_unsafe(facts, info.ports) if kind == "sink" else "it is an input",
                )
            )

        self._ask(f"pa_context_get_{kind}_info_list", _OnDevice(take))
        return tuple(found)

    def _ask(self, function: str, callback: object) -> None:
        operation = _pointer(function, self.context, callback, None)
        self.run_while(lambda: _library().pa_operation_get_state(operation) == OPERATION_RUNNING)
        _library().pa_operation_unref(operation)


def connect() -> Pulse | None:
    try:
        return Pulse()
    except OSError:
        return None


class TiedStream:
    """Playback that dies with its device.

    The server moves an ordinary stream to another output when its own is removed, before any program can
    know. It ends this one instead, and refuses to move it when asked.
    """

    def __init__(self, sink: str, rate: int, seconds: float) -> None:
        library = _library()
        self._pulse = Pulse()
        self._sink = sink
        # PipeWire's session manager reads these, where PulseAudio reads the flag.
        ties = _pointer(
            "pa_proplist_from_string", b"node.dont-reconnect=true node.dont-fallback=true node.dont-move=true"
        )
        spec = ctypes.byref(_Spec(SAMPLE_S16LE, rate, 1))
        self._stream = _pointer(
            "pa_stream_new_with_proplist", self._pulse.context, b"earbud", spec, None, ties
        )
        buffer = (c_uint32 * 5)(UNSET, 2 * round(seconds * rate), UNSET, UNSET, UNSET)
        flags = STREAM_DONT_MOVE | STREAM_ADJUST_LATENCY
        if library.pa_stream_connect_playback(self._stream, sink.encode(), buffer, flags, None, None) < 0:
            raise ConnectionError
        self._pulse.run_while(lambda: library.pa_stream_get_state(self._stream) < STREAM_READY)

    def room(self) -> int:
        """How many frames can be written now."""
        self._pulse.catch_up()
        size = int(_library().pa_stream_writable_size(self._stream))
        if size < 0 or _text(_library().pa_stream_get_device_name(self._stream)) != self._sink:
            raise ConnectionError
        return size // 2

    def write(self, samples: bytes) -> None:
        if (
            _library().pa_stream_write(self._stream, samples, c_size_t(len(samples)), None, c_uint64(0), 0)
            < 0
        ):
            raise ConnectionError
