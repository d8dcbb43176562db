"""The baselines, each in place of a `Listener`."""

from functools import cache, lru_cache

from pocketsphinx import Endpointer

from voicemod.devices.audio.hearing.grammar import Grammar, Opening
from voicemod.devices.audio.hearing.sound import pcm
from voicemod.devices.audio.hearing.sphinx import Network, sphinx_decoder
from voicemod.words.commands import ENGLISH

_decoder = cache(sphinx_decoder)


@lru_cache(1)
def _activate(grammar: Grammar) -> None:
    Network.of(grammar).load(_decoder(), "plain")
    _decoder().activate_search("plain")


class PlainListener:
    """PocketSphinx as it comes, with its own end-pointing and no path for other speech."""

    def __init__(self, engines, guests, *, expect, observe) -> None:
        self._guests, self._expect = guests, expect
        self._endpointer, self._unfed, self._speech = Endpointer(), b"", b""

    def listen_for(self, prompt) -> None:
        opening = Opening.ANSWER if prompt.slots else Opening.WAKE
        self._expected = self._expect(self._guests, prompt, opening, ENGLISH)
        _activate(self._expected.grammar)

    def talk(self) -> None:
        pass

    def feed(self, chunk) -> list:
        heard, size = [], self._endpointer.frame_bytes
        self._unfed += pcm(chunk)
        while len(self._unfed) >= size:
            self._speech += self._endpointer.process(self._unfed[:size]) or b""
            self._unfed = self._unfed[size:]
            if self._speech and not self._endpointer.in_speech:
                heard += self._read()
        return heard

    def _read(self) -> list:
        decoder = _decoder()
        decoder.start_utt()
        decoder.process_raw(self._speech, full_utt=True)
        decoder.end_utt()
        self._speech, found = b"", decoder.hyp()
        meaning = found and self._expected.grammar.parse(tuple(found.hypstr.split()))
        return [self._expected.act(meaning)] if meaning else []
