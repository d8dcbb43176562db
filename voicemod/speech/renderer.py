"""Lines as sound, spliced from phrases that are rendered once, and ahead where possible."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

import numpy as np

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import cache_folder
from voicemod.processes.child import in_background
from voicemod.protocol.inputs import Component, Health
from voicemod.protocol.line import Line
from voicemod.sound.samples import RATE, Samples, silence
from voicemod.sound.synth import cue_sound
from voicemod.speech.cache import PhraseCache
from voicemod.speech.engines import engines_for
from voicemod.speech.phrases import pause_after, sayable, trim
from voicemod.speech.voice import EngineFails, EngineHangs, SpeechEngine, Voice

PROBE = "Hello."
TAIL = 0.2
"""The pause that ends every line."""
UNSAID = 0.4
"""The pause that stands for a phrase that no engine can say."""
RETRY_AFTER = {EngineFails: 5.0, EngineHangs: 120.0}
REST_AFTER = 5.0


class NoVoice(VoicemodError):
    def __init__(self) -> None:
        cure = "Install espeak-ng, as with `sudo apt install espeak-ng`"
        if sys.platform != "linux":
            cure = "Check the system's speech settings, or install the piper extra and its voice"
        super().__init__(f"No speech engine works. {cure}.")


class LineRenderer:
    """Any thread may call it. `on_health` hears when the last engine fails, and when one is back."""

    def __init__(
        self,
        voice: Voice,
        on_health: Callable[[Health], object] = lambda health: None,
        engines: Sequence[SpeechEngine] = (),
    ) -> None:
        self._speed = voice.speed
        self._engines = engines or engines_for(voice)
        self._on_health = on_health
        self._cache = PhraseCache(cache_folder() / "phrases")
        self._held: dict[str, Samples] = {}
        """Phrases that the cache would not take, or that a stand-in voice made. They too must not change."""
        self._benched = [0.0 for _ in self._engines]
        self._ahead: deque[str] = deque()
        self._urgent = 0
        self._working = True
        self._used = self._closed = False
        self._change = threading.Condition()
        in_background(self._work_ahead)

    def prepare(self, phrases: Iterable[str]) -> None:
        """Render these in the background, in order, before any that were asked for earlier."""
        with self._change:
            self._ahead = deque(dict.fromkeys([*phrases, *self._ahead]))
            self._change.notify_all()

    def wait(self) -> None:
        """Block until all that was to be prepared is ready, or no engine works."""
        with self._change:
            self._change.wait_for(lambda: not self._ahead or not self._working or self._closed)

    def render(self, line: Line, private: bool = False) -> Samples:
        """The line's sound, or `NoVoice`. It blocks while a phrase that is not ready is rendered.

        What becomes of a private line is never reported, for the room would learn that one was due.
        """
        with self._change:
            self._urgent += 1
        try:
            pieces = [cue_sound(line.cue)] if line.cue else []
            for count, phrase in enumerate(line.phrases, 1):
                pause = TAIL if count == len(line.phrases) else pause_after(phrase) / self._speed
                pieces += [self._sound(phrase, urgent=True, private=private), silence(pause)]
            return np.concatenate(pieces or [silence(TAIL)])
        finally:
            with self._change:
                self._urgent -= 1
                self._change.notify_all()

    def working_engine(self) -> SpeechEngine:
        """The best engine that can speak right now, or `NoVoice`."""
        for place, engine in enumerate(self._engines):
            if self._attempt(place, PROBE, urgent=True) is not None:
                return engine
        raise NoVoice

    def close(self) -> None:
        with self._change:
            self._closed = True
            self._change.notify_all()

    def _sound(self, phrase: str, urgent: bool, private: bool = False) -> Samples:
        if not (text := sayable(phrase)):
            return silence(0)
        if text in self._held:
            return self._held[text]
        some_engine_works = False
        for place, engine in enumerate(self._engines):
            samples = self._cache.get(engine.timbre, text)
            cached = samples is not None
            if samples is None and (samples := self._attempt(place, text, urgent)) is not None:
                if not private:
                    self._report(True)
                if (kept := self._cache.put(engine.timbre, text, samples)) is not None:
                    samples, cached = kept, True
            if samples is not None:
                lasting = cached and engine.timbre == self._engines[0].timbre
                return self._held.get(text, samples) if lasting else self._held.setdefault(text, samples)
            some_engine_works |= self._is_fit(place)
        if some_engine_works:
            return self._held.setdefault(text, silence(UNSAID))
        if not private:
            self._report(False)
        raise NoVoice

    def _is_fit(self, place: int) -> bool:
        return time.monotonic() >= self._benched[place]

    def _attempt(self, place: int, text: str, urgent: bool) -> Samples | None:
        """One engine's rendering. It is left alone for a while if the fault is its own and not the text's."""
        if not self._is_fit(place):
            return None
        self._used = True
        try:
            samples = trim(self._engines[place].render(text, urgent))
            if not 0 < len(samples) < RATE * (5 + len(text)):
                raise EngineFails
        except EngineFails as failure:
            if text == PROBE or isinstance(failure, EngineHangs):
                self._benched[place] = time.monotonic() + RETRY_AFTER[type(failure)]
            else:
                self._attempt(place, PROBE, urgent)
            return None
        return samples

    def _report(self, working: bool) -> None:
        with self._change:
            if working != self._working and not self._closed:
                self._working = working
                self._on_health(Health(Component.VOICE, working))
                self._change.notify_all()

    def _work_ahead(self) -> None:
        while not self._closed:
            with self._change:
                due = self._change.wait_for(
                    lambda: self._closed or (self._ahead and self._working and not self._urgent), REST_AFTER
                )
                phrase = self._ahead[0] if due and not self._closed else None
            if phrase is not None:
                with suppress(NoVoice):
                    self._sound(phrase, urgent=False)
                    with self._change:
                        self._ahead.remove(phrase)
                        self._change.notify_all()
            elif not self._working and not self._closed:
                with suppress(NoVoice):
                    self.working_engine()
                    self._report(True)
            elif not self._used:
                self._rest()
            self._used &= phrase is not None
        self._rest()

    def _rest(self) -> None:
        for engine in self._engines:
            engine.rest()
