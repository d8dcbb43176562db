"""Scenes in real time, through the virtual sound card and a room that is worked out as the sound goes by."""

import asyncio
import os
import subprocess
import sys
import threading
import time
from contextlib import AsyncExitStack, closing, suppress
from unittest import mock

import numpy as np

from scripts.benchmarks.echo.acoustics import CARD_RATE, RATE, Air
from scripts.benchmarks.echo.offline import NothingDone
from scripts.benchmarks.echo.scenes import Command, Shown
from scripts.benchmarks.echo.venues import rendered
from tests.harness.soundcard import SoundCard
from voicemod.devices.audio.device import Audio
from voicemod.devices.audio.hearing import process, worker
from voicemod.devices.processes.child import Child
from voicemod.files.settings import Settings
from voicemod.protocol.device import GameLink, Hub
from voicemod.protocol.effects import Hush, Say
from voicemod.protocol.inputs import Corrected, Heard, Spoken
from voicemod.protocol.views import Scene, TableView

SLACK = 0.16
"""Seconds of sound that wait in the pipe to the microphone. They are a part of the room's delay."""


class LiveRoom:
    """Carries the card's speaker to its microphone, with a venue's noise and whatever guests say."""

    def __init__(self, card, venue):
        delay = max(venue.acoustics.delay - SLACK, 0)
        self._air = Air(venue.but(delay=delay).acoustics, venue.speech())
        self._noise, self._said = venue.noise(30 * RATE), np.zeros(0, np.float32)
        self._lock = threading.Lock()
        raw = ["--raw", "--format=float32le", "--channels=1"]
        self._speaker = subprocess.Popen(
            ["parec", "-d", "spk.monitor", *raw, f"--rate={CARD_RATE}", "--latency-msec=20"],
            env=card.env,
            stdout=subprocess.PIPE,
        )
        self._microphone = subprocess.Popen(
            ["pacat", "-d", "mic", *raw, f"--rate={RATE}", f"--latency-msec={SLACK * 1000:.0f}"],
            env=card.env,
            stdin=subprocess.PIPE,
            bufsize=0,
        )
        self._thread = threading.Thread(target=self._carry, daemon=True)
        self._thread.start()

    def say(self, sound):
        with self._lock:
            self._said = sound

    def close(self):
        for program in (self._speaker, self._microphone):
            program.kill()
            program.wait()
        self._thread.join()

    def _carry(self):
        at = 0
        with suppress(OSError), self._speaker.stdout as speaker, self._microphone.stdin as microphone:
            while played := speaker.read(4 * CARD_RATE // 25):
                sound = self._air.carry(np.frombuffer(played, np.float32))
                sound = sound + self._noise.take(np.arange(at, at := at + len(sound)), mode="wrap")
                with self._lock:
                    said, self._said = np.split(self._said, [len(sound)])
                sound[: len(said)] += said
                microphone.write(sound.astype("<f4").tobytes())


def serve(*arguments):
    """The hearing's process, for the baseline."""
    worker.BargeIn = NothingDone
    worker.serve(*arguments)


def _baseline_child(_, *arguments):
    return Child(__name__, *arguments, env={"PYTHONPATH": os.pathsep.join(sys.path)})


async def _play(scene, room, engine):
    """As the conductor would, it starts a line only when the last has been spoken."""
    heard, spoken = [], asyncio.Event()
    spoken.set()

    def take(news):
        if isinstance(news, Spoken):
            spoken.set()
        elif isinstance(news, Heard | Corrected):
            heard.append((time.monotonic() - began, news))

    async def say(lines):
        for each in lines:
            await spoken.wait()
            spoken.clear()
            audio.do(each)
        await spoken.wait()
        audio.show(view)

    async with AsyncExitStack() as stack:
        audio = Audio(Settings(voice=scene.voice, engine=engine), Hub(take), listens=True)
        await audio.open(stack)
        audio.begin(GameLink(scene.guests, None, tuple, fresh=False))
        async with asyncio.timeout(120):
            while not (audio._hearing and audio._hearing.ready.is_set()):
                await asyncio.sleep(0.1)
        began, speech = time.monotonic(), None
        for index, (at, event) in enumerate(scene.events):
            if not isinstance(event, Say):
                await asyncio.sleep(began + at - time.monotonic())
            if isinstance(event, Shown):
                audio.show(view := TableView(Scene.DAY, "", (), prompt=event.prompt))
                speech = asyncio.create_task(say(_lines_after(scene, index)))
            elif isinstance(event, Command):
                room.say(event.sound)
            elif isinstance(event, Hush):
                speech.cancel()
                audio.do(event)
                spoken.set()
    return heard


def _lines_after(scene, index):
    for _, event in scene.events[index + 1 :]:
        if isinstance(event, Shown):
            return
        if isinstance(event, Say):
            yield event


def hear(scene, venue, engine, baseline=False):
    """What the live speaker, microphone and hearing make of `scenes.interruptions`, each with its time."""
    for _, event in scene.events:
        if isinstance(event, Say):
            rendered(event.line, scene.voice)
    with (
        closing(SoundCard()) as card,
        closing(LiveRoom(card, venue)) as room,
        mock.patch.dict(os.environ, card.variables),
        mock.patch.object(process, "Child", _baseline_child if baseline else Child),
    ):
        return asyncio.run(_play(scene, room, engine))
