"""Playback against models of each host API's buffer, on a clock that does not wait."""

import math
import random
from dataclasses import dataclass
from queue import Empty

import numpy as np
import pytest

from voicemod.devices.audio.sound import outlets, playback
from voicemod.devices.audio.sound.messages import ClipPlayed, Cut, Heartbeat, PlayClip, SetAmbience
from voicemod.devices.audio.sound.samples import RATE

LOUD = 9000
LINE = RATE // 2


@dataclass(frozen=True)
class HostApi:
    size: int
    """Frames in the buffer."""
    helping: int
    """Frames that the device takes at a time."""
    starts_full: bool
    starts_after: float = 0.0


HOSTS = {
    # PortAudio's pa_mac_core_blocking.c: a ring whose size is a power of two and at least twice the latency,
    # which starts full of zeros. A callback that finds too little takes what there is.
    "macos": HostApi(1 << math.ceil(math.log2(2 * 0.08 * RATE)), 1764, True),
    "macos, in small helpings": HostApi(4096, 441, True),
    "macos, on bluetooth": HostApi(8192, 2048, True, starts_after=1.2),
    "windows": HostApi(8 * 441, 441, True),
    "pipewire": HostApi(6615, 470, False),
    "less than a block": HostApi(256, 64, False),
}


class Stream:
    """A blocking PortAudio stream. It is also the clock, which moves only while the program waits."""

    samplerate = RATE

    def __init__(self, host):
        self.host, self.now, self.latency = host, 0.0, 0.08 if host.starts_full else host.size / RATE
        self.heard, self.underruns = [], 0

    def start(self):
        self.ring = np.zeros(self.host.size * self.host.starts_full, np.int16)
        self.due = self.now + self.host.starts_after + self.host.helping / RATE

    def abort(self):
        self.ring = self.ring[:0]

    @property
    def write_available(self):
        return self.host.size - len(self.ring)

    def write(self, samples):
        rest = np.frombuffer(samples, np.int16)
        while len(rest):
            while not (free := self.write_available):
                self.sleep(0.005)
            self.ring, rest = np.concatenate([self.ring, rest[:free]]), rest[free:]

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        while self.due <= self.now:
            taken, self.ring = np.split(self.ring, [self.host.helping])
            self.underruns += len(taken) < self.host.helping
            self.heard.append(taken)
            self.due += self.host.helping / RATE

    @property
    def loud_frames(self):
        return int(np.sum(np.concatenate([np.zeros(0), *self.heard]) > LOUD / 2))


class Moderator:
    """The parent process. `script` is a generator, which yields orders, or `None` to let a moment pass."""

    def __init__(self, stream, script, stalls=lambda: 0):
        self.stream, self.stalls = stream, stalls
        self.script, self.inbox = script(self), self
        self.played, self.beats, self.turns = [], [], 0

    def send(self, message):
        if isinstance(message, ClipPlayed):
            self.played.append(message.ticket)
        elif isinstance(message, Heartbeat):
            self.beats.append(self.stream.now)

    def get(self, timeout):
        assert self.stream.now < 120, "the game has stopped for good"
        self.turns += 1
        self.stream.sleep(self.stalls())
        if order := next(self.script):
            return order
        self.stream.sleep(timeout)
        raise Empty

    def say(self, ticket):
        yield PlayClip(ticket, np.full(LINE, LOUD, np.int16).tobytes())
        while ticket not in self.played:
            yield

    def wait(self, seconds):
        end = self.stream.now + seconds
        while self.stream.now < end:
            yield


@pytest.fixture(params=HOSTS)
def stream(request, monkeypatch):
    stream = Stream(HOSTS[request.param])
    for module in (outlets, playback):
        monkeypatch.setattr(module, "time", stream)
    return stream


def run(stream, script, **options):
    moderator = Moderator(stream, script, **options)
    with pytest.raises(StopIteration):
        playback.play(moderator, outlets.SpeakerOutlet(stream), 1.0)
    return moderator


def test_every_line_is_heard_whole_and_only_then_reported_through_stalls(stream):
    chance = random.Random(1)

    def script(moderator):
        for ticket in range(20):
            yield from moderator.say(ticket)
            assert stream.loud_frames == (ticket + 1) * LINE
            yield from moderator.wait(chance.choice([0, 0.3]))

    run(stream, script, stalls=lambda: chance.uniform(0.05, 0.9) * (chance.random() < 0.02))
    assert stream.underruns >= 10


def test_without_stalls_a_line_and_the_night_never_stutter_and_the_heart_beats(stream):
    def script(moderator):
        yield SetAmbience(True)
        yield from moderator.wait(0.5)
        underruns = stream.underruns
        yield from moderator.say(0)
        yield from moderator.wait(2)
        assert stream.underruns == underruns

    assert np.diff(run(stream, script).beats).max() < 0.5


def test_a_line_that_is_cut_stops_within_one_buffer(stream):
    def script(moderator):
        yield PlayClip(0, np.full(60 * RATE, LOUD, np.int16).tobytes())
        yield from moderator.wait(1)
        before = stream.loud_frames
        yield Cut()
        yield from moderator.wait(2)
        assert stream.loud_frames - before <= stream.host.size + 441

    assert run(stream, script).played == []


def test_a_device_that_stands_still_gives_no_heartbeat(stream):
    def script(moderator):
        yield from moderator.wait(1)
        stream.due = math.inf
        yield from moderator.wait(3)
        assert moderator.beats[-1] < stream.now - 2.5

    run(stream, script)


def test_the_speaker_dozes_only_while_there_is_nothing_to_hear(monkeypatch):
    stream = Stream(HOSTS["pipewire"])
    monkeypatch.setattr(playback, "time", stream)

    def script(moderator):
        yield from moderator.wait(5)
        assert moderator.turns < 60
        yield from moderator.say(0)
        assert moderator.turns > 100

    run(stream, script)
