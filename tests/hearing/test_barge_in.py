"""When the listener is deaf. tests/sound/test_echo.py has the canceller's own tests."""

import itertools

import numpy as np
import pytest

from voicemod.devices.audio.hearing import barge_in
from voicemod.devices.audio.hearing.barge_in import BargeIn
from voicemod.devices.audio.hearing.sound import RATE
from voicemod.devices.audio.sound.messages import Sounded
from voicemod.protocol.inputs import ANSWER, Act, Corrected, Missed

YES = Act(ANSWER, ("yes",))
STEP = RATE // 25


class Gullible:
    """A listener that takes any sound for a yes, once a pause has followed it."""

    deaf, quiet_for = False, None

    def deafen(self, deaf):
        self.deaf, self.quiet_for = deaf, None

    def disown(self):
        self.quiet_for = None

    def feed(self, chunk):
        if self.deaf or not len(chunk):
            return []
        if chunk.std() > 0.005:
            self.quiet_for = 0
        elif self.quiet_for is not None:
            self.quiet_for += len(chunk) / RATE
            if self.quiet_for > 0.35:
                self.quiet_for = None
                return [YES]
        return []


class Regretful(Gullible):
    """It takes a move back as it is deafened."""

    owes = False

    def deafen(self, deaf):
        super().deafen(deaf)
        self.owes = deaf

    def feed(self, chunk):
        owes, self.owes = self.owes, False
        return [Corrected(Missed())] if owes else []


def voice(seconds, seed):
    """Syllables of a buzz whose pitch slides, with some breath in it."""
    chance, times = np.random.default_rng(seed), np.arange(round(seconds * RATE)) / RATE
    pitch = np.interp(times, np.arange(0, 30, 0.15), chance.uniform(100, 220, 200))
    buzz = np.cumsum(pitch / RATE) % 1 - 0.5 + 0.05 * chance.standard_normal(len(times))
    return (0.4 * buzz * np.abs(np.sin(12 * times + seed))).astype(np.float32)


class Table:
    def __init__(self, echo=0.5, delay=0.1, listener=Gullible):
        self.listener = listener()
        self.stage = BargeIn(self.listener)
        self.echo, self.delay = echo, delay
        self._coming = 1e-4 * np.random.default_rng(0).standard_normal(60 * RATE, np.float32)
        self._seeds = itertools.count()

    def sound(self, sound, after=0.0):
        self._coming[round(after * RATE) :][: len(sound)] += sound

    def wait(self, seconds):
        heard = []
        for _ in range(round(seconds * 25)):
            chunk, self._coming = np.split(self._coming, [STEP])
            heard += self.stage.feed(chunk)
        return heard

    def say(self, seconds):
        line = voice(seconds, next(self._seeds))
        self.stage.speaking(True)
        self.stage.played(
            Sounded(RATE, (np.pad(line, (0, 3200)) * 32767).astype(np.int16).tobytes(), 0, False)
        )
        self.sound(self.echo * line, self.delay)
        heard = self.wait(seconds + 0.2)
        self.stage.speaking(False)
        return heard


@pytest.mark.parametrize("echo", [0.5, 0])
def test_a_guest_is_heard_during_a_line_once_the_room_is_learnt(echo):
    table = Table(echo)
    table.sound(0.2 * voice(0.25, 99), after=0.5)
    assert table.say(10) == []
    table.sound(0.2 * voice(0.25, 99), after=1)
    assert set(table.say(3)) == {YES}


@pytest.mark.parametrize("delay", [0.5, 1.2])
def test_deaf_ears_stay_shut_until_a_late_speaker_has_finished(delay, monkeypatch):
    monkeypatch.setattr(barge_in.EchoCanceller, "reliable", False)
    table = Table(delay=delay)
    assert table.say(4) + table.wait(delay) == []
    table.sound(0.2 * voice(0.25, 99))
    assert YES in table.wait(1)


def test_its_own_voice_is_not_obeyed_when_it_comes_by_a_way_that_the_filter_does_not_know():
    """The line's last word rattles a glass. A guest's word at the same moment is taken."""
    for seed, taken in ((1, False), (99, True)):
        table = Table()
        table.say(10)
        word = voice(2, seed)[-RATE // 2 :]
        table.sound(0.3 * word * np.abs(word) / word.std(), after=1.6)
        assert (table.say(2) + table.wait(1) == [YES]) == taken


@pytest.mark.parametrize("delay", [0.05, 0.4])
def test_a_move_is_taken_back_though_its_own_voice_is_what_deafened_it(delay):
    table = Table(listener=Regretful)
    table.say(10)
    assert not table.stage.deaf
    table.echo = 0  # The loudspeaker is moved, and its next line comes by another way.
    table.sound(0.8 * voice(3, 1), after=delay)
    assert Corrected(Missed()) in table.say(3)


def test_a_machine_that_is_too_slow_goes_back_to_deafness(monkeypatch):
    clock = itertools.count(step=0.02)
    monkeypatch.setattr(barge_in.time, "thread_time", lambda: next(clock))
    table = Table()
    table.say(11)
    table.sound(0.2 * voice(0.25, 99), after=1)
    assert table.say(3) + table.wait(0.5) == []
    table.sound(0.2 * voice(0.25, 99))
    assert YES in table.wait(1)
