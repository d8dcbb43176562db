"""The baseline: the same moderator, hearing and speaking in the obvious way.

A command ends when PocketSphinx's own end-pointer says so, and each line is rendered whole when it is due.
"""

import threading

import numpy as np

from voicemod.devices.audio.hearing import process
from voicemod.devices.audio.sound.samples import silence
from voicemod.devices.audio.speech.phrases import sayable, trim
from voicemod.devices.audio.speech.renderer import TAIL, LineRenderer
from voicemod.devices.processes.child import Child
from voicemod.protocol.prompts import Prompt
from voicemod.words.commands import ENGLISH

LEAD, LONGEST = 0.25, 7
"""Seconds that are read before the speech, and at most."""
COMMA = 1.2
"""The end-pointer breaks a command after its wake word, so speech this soon after speech is read with it."""


def install():
    """In the moderator's process. Piper stays loaded, so that only the rendering is waited for."""

    turn = threading.Lock()

    def render(self, line, private=False):
        self.latest = line
        with turn:
            if line is not self.latest:  # It was skipped while it waited, and must not hold up the next.
                return silence(TAIL)
            wave = self._engines[0].render(sayable(line.text, "en"), urgent=True)
        return np.concatenate([trim(wave), silence(TAIL)])

    LineRenderer.render = render
    LineRenderer.prepare = LineRenderer._rest = lambda *_: None
    process.Child = lambda _, *arguments, **options: Child(__name__, *arguments, **options)


def serve(*arguments):
    from voicemod.devices.audio.hearing import worker

    worker.Listener = EndPointed
    worker.serve(*arguments)


class EndPointed:
    loud = False

    def __init__(self, engines, guests, push_to_talk):
        self._reader, self._guests = engines.reader, guests
        self.listen_for(Prompt())
        self.deafen(False)

    def listen_for(self, prompt):
        from voicemod.devices.audio.hearing.expectation import Expectation
        from voicemod.devices.audio.hearing.grammar import Opening

        self._expected = Expectation(
            self._guests, prompt, Opening.ANSWER if prompt.slots else Opening.WAKE, ENGLISH
        )
        self._reader.prepare(self._expected)

    def asking(self, asking):
        pass

    def deafen(self, deaf):
        from pocketsphinx import Endpointer

        self._deaf, self._endpointer, self._sound, self._fed = deaf, Endpointer(), bytearray(), 0
        self._start = self._end = -COMMA - 1

    def feed(self, chunk):
        from voicemod.devices.audio.hearing.sound import RATE, pcm

        heard, size = [], self._endpointer.frame_bytes
        self._sound += b"" if self._deaf else pcm(chunk)
        while self._fed + size <= len(self._sound):
            speech = self._endpointer.process(bytes(self._sound[self._fed : self._fed + size]))
            self._fed += size
            if speech and not self._endpointer.in_speech:
                if self._endpointer.speech_start > self._end + COMMA:
                    self._start = self._endpointer.speech_start
                self._end, start = self._endpointer.speech_end, round(max(self._start - LEAD, 0) * RATE)
                clip = np.frombuffer(bytes(self._sound), np.int16)[start:][-LONGEST * RATE :] / np.float32(
                    32768
                )
                heard += [guess.heard for guess in self._reader.read(clip, self._expected).guesses[:1]]
        return heard
