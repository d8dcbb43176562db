"""A virtual sound card for tests, with the faults that a real one has.

Import the `card` fixture into a test module. It points this process's environment at the card, so devices and
programs that the test starts use it; `card.env` is the same for a process that is given an environment.
"""

import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

VIRTUAL_AUDIO = Path(__file__).with_name("virtual-audio")
VIRTUAL_PIPEWIRE = Path(__file__).with_name("virtual-pipewire")
RATE = 16000
AUDIBLE = 300
"""A sample above this is more than the hiss that keeps a speaker awake."""


def until(condition, seconds=30, what="a condition"):
    """Wait for `condition()` to give something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.02)
    return result


class Recording:
    """All that a sink plays from now on, as mono 16-bit samples."""

    def __init__(self, env, sink, rate):
        self.rate = rate
        self.arrivals = []
        """When each block came, by `time.monotonic`, and its bytes."""
        self._process = subprocess.Popen(
            ["parec", "-d", f"{sink}.monitor", *_raw(rate), "--latency-msec=10"],
            env=env,
            stdout=subprocess.PIPE,
        )
        threading.Thread(target=self._read, daemon=True).start()
        until(lambda: self.arrivals, what="the recording to start")

    def _read(self):
        with self._process.stdout as pipe:
            while block := pipe.read(2 * (self.rate // 100)):
                self.arrivals.append((time.monotonic(), block))

    @property
    def samples(self):
        return np.frombuffer(b"".join(block for _, block in self.arrivals[:]), np.int16)

    @property
    def audible(self):
        return np.abs(self.samples.astype(int)).max(initial=0) > AUDIBLE

    def is_quiet(self, seconds):
        """Whether nothing has been heard for so long."""
        tail = b"".join(block for _, block in self.arrivals[-round(seconds * 100) :])
        return np.abs(np.frombuffer(tail, np.int16).astype(int)).max() < AUDIBLE

    def run_on(self, seconds):
        """Wait until this much more has been recorded."""
        target = len(self.arrivals) + seconds * 100
        until(lambda: len(self.arrivals) >= target, 30 + seconds, "the recording to go on")

    def stop(self):
        self._process.kill()
        self._process.wait()
        return self.samples


class SoundCard:
    """The speaker is the sink `spk`, and the microphone hears whatever is played into the sink `mic`."""

    def __init__(self, server=VIRTUAL_AUDIO):
        self._script = server
        self._recordings = []
        self._start({})

    def _start(self, extra):
        # The card lasts until its input closes, so it cannot outlive a test run that is killed.
        self._holder = subprocess.Popen(
            [self._script, "sh", "-c", "env -0; echo; echo ready; exec cat"],
            env=os.environ | extra,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        told = b"".join(iter(lambda: self._holder.stdout.readline() or b"ready\n", b"ready\n"))
        everything = dict(entry.split("=", 1) for entry in os.fsdecode(told).split("\0") if "=" in entry)
        assert "VIRTUAL_AUDIO_PID" in everything, "the virtual sound card did not start"
        ours = ("PULSE_", "ALSA_", "XDG_RUNTIME_DIR", "VIRTUAL_AUDIO_")
        self.variables = {name: value for name, value in everything.items() if name.startswith(ours)}
        self._server = int(self.variables["VIRTUAL_AUDIO_PID"])

    @property
    def env(self):
        return os.environ | self.variables

    def pactl(self, *arguments):
        done = subprocess.run(["pactl", *arguments], env=self.env, capture_output=True, text=True, check=True)
        return done.stdout.strip()

    def record(self, sink="spk", rate=RATE):
        self._recordings.append(Recording(self.env, sink, rate))
        return self._recordings[-1]

    def speak(self, samples, rate=RATE):
        """Play mono 16-bit samples into the microphone, and wait for their end."""
        command = ["pacat", "-d", "mic", *_raw(rate), "--latency-msec=200"]
        subprocess.run(command, env=self.env, input=bytes(samples), check=True)

    def loop(self):
        """Let the microphone hear the speaker, as in a room."""
        self.pactl("load-module", "module-loopback", "source=spk.monitor", "sink=mic", "latency_msec=60")

    def plug(self, sink):
        self.pactl(
            "load-module", "module-null-sink", f"sink_name={sink}", "rate=48000", "channels=1", "norewinds=1"
        )

    def unplug(self, sink):
        """Remove `spk`, `mic` or a sink that was plugged in."""
        modules = self.pactl("list", "short", "modules").splitlines()
        (module,) = [line.split()[0] for line in modules if f"sink_name={sink}" in line.split()]
        self.pactl("unload-module", module)

    @contextmanager
    def frozen(self):
        os.kill(self._server, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self._server, signal.SIGCONT)

    @contextmanager
    def crashed(self):
        """Kill the server, and afterwards start a new one at its address, with only `spk` and `mic`."""
        os.kill(self._server, signal.SIGKILL)
        self.close()
        try:
            yield
        finally:
            self._start({"VIRTUAL_AUDIO_DIR": self.variables["XDG_RUNTIME_DIR"]})

    def close(self):
        for recording in self._recordings:
            recording.stop()
        self._holder.communicate()


def _raw(rate):
    return ["--raw", "--format=s16le", f"--rate={rate}", "--channels=1"]


def find(clip, recording):
    """Where `clip` is most like `recording`, in samples, and how like it is there, from 0 to 1."""
    clip, recording = clip.astype(float), np.pad(recording.astype(float), (0, len(clip)))
    size = 1 << len(recording).bit_length()
    match = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(clip, size).conj())
    energy = np.cumsum(np.square(recording))
    energy = energy[len(clip) :] - energy[: -len(clip)]
    likeness = match[: len(energy)] / np.sqrt((energy + len(clip)) * np.square(clip).sum())
    return int(likeness.argmax()), float(likeness.max())


def tone(hz, seconds, rate=RATE):
    return (9000 * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)).astype(np.int16)
