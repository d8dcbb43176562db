"""A scene through the speaker's code, a room and the hearing's process, faster than it would take."""

from contextlib import suppress
from dataclasses import dataclass, field
from unittest import mock

import numpy as np

from scripts.benchmarks.echo.acoustics import CARD_RATE, RATE, Acoustics, Air
from scripts.benchmarks.echo.performance import perform
from scripts.benchmarks.echo.scenes import Command, Shown
from scripts.benchmarks.echo.venues import rendered
from voicemod.devices.audio.hearing import worker
from voicemod.devices.audio.hearing.barge_in import BargeIn
from voicemod.devices.audio.hearing.messages import Signal
from voicemod.devices.audio.sound.messages import Cut, PlayClip, SetAmbience
from voicemod.devices.audio.sound.synth import cue_sound
from voicemod.protocol.effects import Ambience, Hush, PlayCue, Say
from voicemod.protocol.inputs import Noisy

CHUNK = RATE // 25
DYING_AWAY = 0.3


class NothingDone(BargeIn):
    """The baseline: it listens to the microphone as it is."""

    def played(self, news):
        pass

    def speaking(self, speaking):
        pass


@dataclass
class Outcome:
    heard: list = field(default_factory=list)
    """Each with its time."""
    speaking: int = 0
    listening: int = 0
    """Chunks in which it spoke by day, and those of them in which it listened."""


class _Over(Exception):
    pass


def _orders(scene):
    for at, event in sorted(scene.events, key=lambda each: each[0]):
        match event:
            case Say(_, line):
                yield at, PlayClip(0, rendered(line, scene.voice).tobytes())
            case PlayCue(cue):
                yield at, PlayClip(0, cue_sound(cue).tobytes())
            case Hush():
                yield at, Cut()
            case Ambience(on):
                yield at, SetAmbience(on)


def _signals(scene):
    """What the audio device would tell the hearing."""
    spans = []
    for at, event in scene.events:
        if isinstance(event, Shown):
            yield at, event.prompt
        elif isinstance(event, Say):
            start = spans.pop()[0] if spans and at <= spans[-1][1] + 1e-6 else at
            spans.append((start, at + scene.length(event.line)))
        elif isinstance(event, Hush) and spans:
            spans[-1] = (spans[-1][0], min(spans[-1][1], at) + DYING_AWAY)
    for start, end in spans:
        yield from ((start, Signal.ASKING), (start, Signal.DEAF))
        yield from ((end, Signal.ASKED), (end, Signal.HEARING))


def microphone(scene, venue, played):
    changes = sorted(
        ((at, each) for at, each in scene.events if isinstance(each, Acoustics)), key=lambda c: -c[0]
    )
    air, pieces, step = Air(venue.acoustics, venue.speech()), [], CARD_RATE // 10
    for start in range(0, len(played), step):
        while changes and changes[-1][0] <= start / CARD_RATE:
            air.change(changes.pop()[1])
        pieces.append(air.carry(played[start : start + step] / np.float32(32768)))
    sound = np.concatenate(pieces)
    for at, event in scene.events:
        if isinstance(event, Command):
            sound[round(at * RATE) :][: len(event.sound)] += event.sound
    sound += venue.noise(len(sound))
    return sound / max(1, np.abs(sound).max())  # A host would turn down a microphone that clips.


class _Parent:
    def __init__(self, sound, messages):
        self.inbox, self._sound, self._at = self, sound, 0
        self._messages = sorted(messages, key=lambda each: each[0])[::-1]
        self.outcome, self.stage, self._speaking = Outcome(), None, False

    def get(self):
        batch, self._at = [], self._at + CHUNK
        if self._at > len(self._sound):
            raise _Over
        while self._messages and self._messages[-1][0] <= self._at / RATE:
            batch.append(self._messages.pop()[1])
            self._speaking = batch[-1] is Signal.DEAF or (self._speaking and batch[-1] is not Signal.HEARING)
        return [*batch, self._sound[self._at - CHUNK : self._at]]

    def send(self, reply):
        if isinstance(reply, list):
            self.outcome.heard += [
                (self._at / RATE, heard) for heard in reply if not isinstance(heard, Noisy)
            ]
            if self._speaking:
                self.outcome.speaking += 1
                self.outcome.listening += not self.stage.deaf


def hear(scene, venue, engine, stage=BargeIn):
    performance = perform(_orders(scene), scene.seconds)
    parent = _Parent(microphone(scene, venue, performance.sound), [*_signals(scene), *performance.news])

    def make(listener):
        parent.stage = stage(listener)
        return parent.stage

    with mock.patch.object(worker, "BargeIn", make), suppress(_Over):
        worker.serve(parent, scene.guests, False, engine, "en")
    return parent.outcome
