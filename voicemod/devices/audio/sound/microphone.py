"""The microphone, as a stream of 16 kHz mono chunks of floats."""

import atexit
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from voicemod.devices.audio.sound.messages import Captured
from voicemod.devices.audio.sound.resampling import Resampler, resampler
from voicemod.devices.audio.sound.samples import to_wave
from voicemod.devices.processes.watchdog import Watchdog
from voicemod.protocol.inputs import Component, Health

HEARING_RATE = 16000


class Microphone(Watchdog):
    """It listens from the moment it is made. The callbacks come from a thread of its own."""

    def __init__(
        self,
        on_sound: Callable[[NDArray[np.float32]], object],
        on_health: Callable[[Health], object],
        name: str = "",
    ) -> None:
        super().__init__(Component.MICROPHONE, on_health)
        self._on_sound = on_sound
        self._resampler: Resampler | None = None
        atexit.register(self.close)  # soxr complains on the terminal of a resampler that is alive at exit.
        self._start("voicemod.devices.audio.sound.capture", name)

    def close(self) -> None:
        super().close()
        self._on_loss()
        atexit.unregister(self.close)

    def _on_loss(self) -> None:
        with self._lock:
            self._resampler = None  # The next microphone may have another rate.

    def _on_message(self, message: object) -> None:
        assert isinstance(message, Captured)
        sound = to_wave(np.frombuffer(message.samples, np.int16)).astype(np.float32, copy=False)
        with self._lock:
            if self._closed.is_set():
                return
            if self._resampler is None:
                self._resampler = resampler(message.rate, HEARING_RATE, "MQ")
            wave = self._resampler.resample_chunk(sound)
        if len(wave):
            self._on_sound(wave)
