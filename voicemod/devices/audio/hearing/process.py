"""Hearing for a live game: a `Listener` in a process of its own, started again whenever it dies or hangs."""

import math
import threading
from collections.abc import Callable
from typing import cast

import numpy as np

from voicemod.devices.audio.hearing.caption import caption
from voicemod.devices.audio.hearing.engine import EngineName, engine_named
from voicemod.devices.audio.hearing.messages import Message, Signal
from voicemod.devices.audio.hearing.sound import RATE, Sound
from voicemod.devices.audio.sound.messages import Dropped, Sounded
from voicemod.devices.processes.child import Child, ChildError
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Component, Corrected, Health, Heard, Input
from voicemod.protocol.prompts import Prompt
from voicemod.words.language import load_language

LOADING = 90.0
ANSWERING = 10.0
"""Seconds without a reply after which the process counts as hung."""
BACKLOG = 4 * RATE
"""A process that falls further behind loses the oldest sound: a late command is worse than none."""
STEADY = 2000
"""Replies, about a minute's, after which earlier failures are forgotten."""
FALL_BACK_AFTER = 2
METER = RATE // 5
"""Samples to a reading of the level. Each new one has the whole screen laid out again."""


class HearingProcess:
    """Every method may be called from any thread, and none but `close` waits.

    `on_input` and `on_heard` are called on its own thread, and `on_level` (0 to 1) within `feed`.
    """

    def __init__(
        self,
        guests: tuple[Guest, ...],
        on_input: Callable[[Input], None],
        on_heard: Callable[[str], None] | None = None,
        on_level: Callable[[float], None] | None = None,
        push_to_talk: bool = False,
        engine: str = EngineName.AUTO,
        *,
        language: str,
    ) -> None:
        self._engine, self._language = engine_named(engine), load_language(language)
        self._guests, self._push_to_talk = tuple(guests), push_to_talk
        self._on_input, self._on_heard, self._on_level = on_input, on_heard, on_level
        self._changed = threading.Condition()
        self._waiting: list[Message] = []
        self._prompt, self._deaf, self._asking = Prompt(), Signal.HEARING, Signal.ASKED
        self._closed = threading.Event()
        self._child: Child | None = None
        self._thread = threading.Thread(target=self._supervise, name="ear", daemon=True)
        self._failures = 0
        self._metered, self._energy = 0, 0.0
        self.problem = ""
        """Why an engine that is named or installed is not in use, with the cure."""
        self.summary = ""
        """Which hearing is in use, and why if it is not the best. Empty until the engines have loaded."""
        self.ready = threading.Event()
        """Set while the engines are loaded. Sound that comes before is dropped."""

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        with self._changed:
            self._closed.set()
            self._changed.notify()
            if self._child:
                self._child.close()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join()

    def feed(self, chunk: Sound) -> None:
        sound = np.array(chunk, np.float32).ravel()  # a copy: sound cards reuse their buffers
        self._metered += len(sound)
        energy = float(np.vdot(sound, sound))
        self._energy += 0 if math.isnan(energy) else energy
        if self._metered >= METER:
            decibels = 10 * math.log10(self._energy / self._metered + 1e-6)
            self._metered, self._energy = 0, 0.0
            if self._on_level:
                self._on_level(min(1.0, 1 + decibels / 60))
        self._send(sound)  # Last, or the thread that this wakes would contend with the meter for the GIL.

    def listen_for(self, prompt: Prompt) -> None:
        with self._changed:
            self._prompt = prompt
            self._send(prompt)

    def deafen(self, deaf: bool) -> None:
        """True before the moderator's first sound, and False once its last has been played."""
        with self._changed:
            self._deaf = Signal.DEAF if deaf else Signal.HEARING
            self._send(self._deaf)

    def asking(self, asking: bool) -> None:
        """True while a line is said or shown. A bare answer counts then, and for a few seconds after."""
        with self._changed:
            if (signal := Signal.ASKING if asking else Signal.ASKED) is not self._asking:
                self._asking = signal
                self._send(signal)

    def talk(self) -> None:
        """The next thing said needs no wake word."""
        self._send(Signal.TALK)

    def played(self, news: Sounded | Dropped) -> None:
        """What the speaker is about to play."""
        self._send(news)

    def _send(self, message: Message) -> None:
        with self._changed:
            if self.ready.is_set():
                self._waiting.append(message)
                self._changed.notify()

    def _supervise(self) -> None:
        while not self._closed.is_set():
            engine = self._engine if self._failures < FALL_BACK_AFTER else None
            try:
                with Child(
                    "voicemod.devices.audio.hearing.worker",
                    self._guests,
                    self._push_to_talk,
                    engine,
                    self._language.id,
                ) as child:
                    self._converse(child)
            except ChildError as error:
                self.problem = str(error) or self.problem
            was_working = self.ready.is_set() or not self._failures
            self.ready.clear()
            if was_working and not self._closed.is_set():
                self._on_input(Health(Component.HEARING, False))
            self._closed.wait(min(2**self._failures - 1, 30))
            self._failures += 1

    def _converse(self, child: Child) -> None:
        with self._changed:
            if self._closed.is_set():
                return
            self._child = child
        self.summary, problem = cast(tuple[str, str], child.receive(LOADING))
        self.problem = problem or self.problem
        with self._changed:
            self._waiting = [self._prompt, self._deaf, self._asking]
            self.ready.set()
        if self._failures:
            self._on_input(Health(Component.HEARING, True))
        replies = 0
        while batch := self._next_batch():
            child.send(batch)
            for heard in cast(list[Input], child.receive(ANSWERING)):
                self._report(heard)
            replies += 1
            if replies == STEADY:
                self._failures = 0

    def _next_batch(self) -> list[Message]:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed.is_set())
            waiting, self._waiting = self._waiting, []
        batch: list[Message] = []
        samples = 0
        for message in reversed(waiting):
            if not isinstance(message, np.ndarray):
                batch.append(message)
            elif samples < BACKLOG:
                batch.append(message)
                samples += len(message)
        return [] if self._closed.is_set() else batch[::-1]

    def _report(self, news: Input) -> None:
        heard = news.instead if isinstance(news, Corrected) else news
        if self._on_heard and isinstance(heard, Heard):
            self._on_heard(caption(heard, self._prompt, self._language))
        self._on_input(news)
