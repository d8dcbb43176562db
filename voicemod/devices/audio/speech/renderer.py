"""Lines as sound: whole sentences where they are ready, and else spliced from phrases rendered ahead."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

import numpy as np

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import cache_folder
from voicemod.base.languages import language_folder
from voicemod.base.memory import return_freed_memory
from voicemod.devices.audio.sound.samples import RATE, Samples, silence
from voicemod.devices.audio.sound.synth import cue_sound
from voicemod.devices.audio.speech.cache import PhraseCache
from voicemod.devices.audio.speech.engines import engines_for
from voicemod.devices.audio.speech.phrases import pause_after, sayable, trim
from voicemod.devices.audio.speech.sentences import SentenceStore, sentences, text_of
from voicemod.devices.audio.speech.voice import EngineFails, EngineHangs, SpeechEngine, Voice
from voicemod.devices.processes.child import in_background
from voicemod.protocol.inputs import Component, Health
from voicemod.protocol.line import Line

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
        self._speed, self._language = voice.speed, language_folder(voice.language).id
        self._engines = engines or engines_for(voice)
        alike = [place for place, each in enumerate(self._engines) if each.timbre == self._engines[0].timbre]
        self._quickest_first = alike[::-1]
        """The places of the engines that have the chosen voice. espeak-ng needs no Python for each phrase."""
        self._on_health = on_health
        self._cache = PhraseCache(cache_folder() / "phrases")
        self._held: dict[str, Samples] = {}
        """Phrases that the cache would not take, or that a stand-in voice made. They too must not change."""
        self._benched = [0.0 for _ in self._engines]
        self._ahead: deque[str] = deque()
        self._store = SentenceStore(self._engines[0].timbre, self._language)
        self._later: Iterator[str] | None = None
        """The sentences, which come after every phrase."""
        self._busy = False
        self._urgent = 0
        self._working = True
        self._used = self._closed = False
        self._change = threading.Condition()
        in_background(self._work_ahead)

    def prepare(self, phrases: Iterable[str], lines: Iterable[Line] = ()) -> None:
        """Render these in the background, in order, before any that were asked for earlier.

        The sentences of `lines` follow, each in one piece.
        """
        with self._change:
            self._ahead = deque(dict.fromkeys([*phrases, *self._ahead]))
            self._later = self._store.begin(lines)
            self._change.notify_all()

    def prepare_more(self, phrases: Iterable[str]) -> None:
        """Render these after the phrases that wait, and before any sentence."""
        with self._change:
            self._ahead = deque(dict.fromkeys([*self._ahead, *phrases]))
            self._change.notify_all()

    def give_way(self, busy: bool) -> None:
        """While `busy`, no sentence is rendered ahead, for the hearing needs the processor and the memory."""
        with self._change:
            if busy != self._busy:
                self._busy = busy
                self._change.notify_all()

    def wait(self) -> None:
        """Block until all that was to be prepared is ready, or no engine works."""
        with self._change:
            self._change.wait_for(lambda: not self._has_work() or not self._working or self._closed)

    def render(self, line: Line, private: bool = False, unhurried: bool = False) -> Samples:
        """The line's sound, or `NoVoice`. It blocks while a phrase that is not ready is rendered.

        What becomes of a private line is never reported, for the room would learn that one was due.
        An `unhurried` line waits for its sentences too.
        """
        with self._change:
            self._urgent += 1
        try:
            pieces = [cue_sound(line.cue)] if line.cue else []
            for phrase, samples in self._pieces(line, private, unhurried):
                pieces += [samples, silence(pause_after(phrase) / self._speed)]
            if line.phrases or not pieces:
                pieces[-1:] = [silence(TAIL)]
            return np.concatenate(pieces)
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

    def _pieces(self, line: Line, private: bool, unhurried: bool) -> Iterator[tuple[str, Samples]]:
        """Each sound, with the phrase that it ends in."""
        for sentence in sentences(line.phrases):
            text = "" if private else text_of(sentence, self._language)
            if text and unhurried and not self._store.has(text):
                self._render_whole(text, urgent=True)
            if text and (whole := self._store.get(text)) is not None:
                yield sentence[-1], whole
            else:
                yield from ((each, self._sound(each, urgent=True, private=private)) for each in sentence)

    def _render_whole(self, text: str, urgent: bool) -> bool:
        """False if it cannot be kept."""
        for place in self._quickest_first:
            if (samples := self._attempt(place, text, urgent)) is not None:
                return self._store.put(text, samples)
        return True

    def _sound(self, phrase: str, urgent: bool, private: bool = False) -> Samples:
        if not (text := sayable(phrase, self._language)):
            return silence(0)
        if text in self._held:
            return self._held[text]
        some_engine_works = False
        places = range(len(self._engines))
        for place in places if urgent else dict.fromkeys([*self._quickest_first, *places]):
            engine = self._engines[place]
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

    def _has_work(self) -> bool:
        return bool(self._ahead or (self._later and not self._busy))

    def _work_ahead(self) -> None:
        while not self._closed:
            with self._change:
                due = self._change.wait_for(
                    lambda: self._closed or (self._has_work() and self._working and not self._urgent),
                    REST_AFTER,
                )
                due = due and not self._closed
                phrase, later = self._ahead[0] if due and self._ahead else None, self._later
            if phrase is not None:
                with suppress(NoVoice):
                    self._sound(phrase, urgent=False)
                    with self._change:
                        self._ahead.remove(phrase)
                        self._change.notify_all()
            elif due and later:
                if not ((text := next(later, "")) and self._render_whole(text, urgent=False)):
                    with self._change:
                        self._later = None if self._later is later else self._later
                        self._change.notify_all()
            elif not self._working and not self._closed:
                with suppress(NoVoice):
                    self.working_engine()
                    self._report(True)
            elif not self._used:
                self._rest()
            self._used &= due
        self._rest()

    def _rest(self) -> None:
        for engine in self._engines:
            engine.rest()
        return_freed_memory()
