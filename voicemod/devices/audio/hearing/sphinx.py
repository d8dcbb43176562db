"""PocketSphinx, whose English model is inside its wheel, so that it needs no download."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress, count
from pathlib import Path
from typing import Any

import numpy as np
from pocketsphinx import Decoder, get_model_path

from voicemod.devices.audio.hearing.engine import NO_WAKE, SOME_WAKE, EngineName, Guess, Reading
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import Arc, Grammar, Opening, wakings
from voicemod.devices.audio.hearing.lexicon import PHONES, is_vowel, pronunciations
from voicemod.devices.audio.hearing.paths import ascii_path
from voicemod.devices.audio.hearing.sound import RATE, Sound, pcm, pitch
from voicemod.devices.audio.hearing.spelling import Words, words_of
from voicemod.words.commands import ENGLISH, WAKE

WAKINGS = wakings(ENGLISH)
HOP = RATE // 100
WAKE_THRESHOLD = 1e-42
RESTART = 20 * RATE
OVERLAP = 3 * RATE // 2

ANY = "_"
"""Marks a word that is one phone of other speech."""
RARE = 15.0
OTHER_SPEECH = 40.0
OTHER_PHONE = {Opening.WAKE: 15.0, Opening.BUTTON: 15.0, Opening.ANSWER: 21.0}
"""What other speech costs to begin, and for each phone. Like `DOUBT`, these are log odds."""
DOUBT = 2.0
"""The lead that a player needs over the next, or the moderator asks which."""
POOR_FIT = {Opening.WAKE: 0.62, Opening.BUTTON: 0.62, Opening.ANSWER: 0.5}
MOST_MISFIT = 1.5
"""A frame fits poorly if it falls this far short of the best sound. A sentence whose words fall further
short, by more than `MOST_MISFIT` in all, was forced on other speech."""
SPEECH, MOST_LEFT_OVER = 10**-1.5, 0.39
"""Sound with this share of a clip's greatest power is speech. If no word covers so many seconds of it,
more was said, which may have taken the sentence back."""


def sphinx_decoder(**options: object) -> Any:
    # With no dictionary but the words that are added, it starts in a tenth of the time.
    with ascii_path(Path(get_model_path("en-us/en-us"))) as folder:
        return Decoder(hmm=folder, lm=None, dict=None, loglevel="FATAL", samprate=RATE, **options)


def _teach(decoder: Any, word: str) -> None:
    if decoder.lookup_word(word) is None:
        for number, phones in enumerate(
            [(word[1:],)] if word.startswith(ANY) else pronunciations(word, ENGLISH), 1
        ):
            decoder.add_word(word if number == 1 else f"{word}({number})", " ".join(phones), False)


@cache
def _hush() -> Sound:
    """A quiet room. The model takes digital silence, and white noise too, for a long "th"."""
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(2 * RATE))
    noise = np.fft.irfft(white / np.hypot(1, np.fft.rfftfreq(2 * RATE, 1 / RATE) / 400))
    return np.asarray(noise * 4e-4 / noise.std(), np.float32)


def _in_a_room(sound: Sound, offset: int = 0, hush: float = 1) -> bytes:
    return pcm(sound + hush * _hush().take(np.arange(offset, offset + len(sound)), mode="wrap"))


class SphinxSpotter:
    def __init__(self) -> None:
        self._decoder = sphinx_decoder(kws_threshold=WAKE_THRESHOLD, ds=2)
        phones = [phone for word in words_of(WAKE, ENGLISH) for phone in pronunciations(word, ENGLISH)[0]]
        # A last vowel is where accents differ most, and where the voice sinks under the room.
        self._decoder.add_word("wake", " ".join(phones[:-1] if is_vowel(phones[-1]) else phones), False)
        self._decoder.add_keyphrase("wake", "wake")
        self._decoder.activate_search("wake")
        self._decoder.start_utt()
        self._recent = b""
        self._fed = 0
        self._told: set[int] = set()

    def feed(self, sound: Sound) -> list[int]:
        if self._fed > RESTART:  # an utterance grows in memory
            self._decoder.end_utt()
            self._begin()
        data = _in_a_room(sound, self._fed)
        self._recent = (self._recent + data)[-2 * OVERLAP :]
        self._process(data)
        starts = {found.start_frame * HOP for found in self._decoder.seg() or ()} - self._told
        self._told |= starts
        return [self._fed - start for start in sorted(starts)]

    def reset(self) -> None:
        self._recent = b""
        self._decoder.end_utt()
        self._decoder.reinit_feat()
        self._begin()

    def _begin(self) -> None:
        self._decoder.start_utt()
        self._fed, self._told = 0, set()
        self._process(self._recent)

    def _process(self, data: bytes) -> None:
        if data:
            self._decoder.process_raw(data)
            self._fed += len(data) // 2


class Network:
    """Words between numbered states, as PocketSphinx takes a grammar."""

    START, FINAL = 0, 1

    def __init__(self) -> None:
        self._steps: list[tuple[int, int, float, str]] = []
        self._skips: dict[int, list[int]] = defaultdict(list)
        self._states = count(2)

    @classmethod
    def of(cls, grammar: Grammar, unfinished: bool = False) -> "Network":
        """With `unfinished` a sentence may stop at a blank, so that no name is made up to fill a pause."""
        network = cls()
        states = {node: cls.START if node is grammar.start else network.state() for node in grammar.nodes}
        for node, state in states.items():
            if node.ending or (unfinished and any(arc.fill for arc in node.arcs)):
                network.say(state, (), cls.FINAL)
            for arc in node.arcs:
                network.say(state, arc.words, states[arc.to], RARE * arc.rare)
        return network

    @classmethod
    def doubting(cls, grammar: Grammar, route: tuple[Arc, ...]) -> "Network":
        """One sentence, in whose blanks every other choice has a head start."""
        network, node, state = cls(), grammar.start, cls.START
        for taken in route:
            after = network.state()
            for arc in [arc for arc in node.arcs if arc.fill] if taken.fill else [taken]:
                network.say(
                    state,
                    arc.words,
                    after,
                    RARE * arc.rare + DOUBT * bool(arc.fill and arc.fill == taken.fill),
                )
            node, state = taken.to, after
        network.say(state, (), cls.FINAL)
        return network

    def state(self) -> int:
        return next(self._states)

    def say(self, start: int, words: Words, end: int, cost: float = 0) -> None:
        route = [start, *(self.state() for _ in words[1:]), end]
        self._steps += [
            (route[i], route[i + 1], math.exp(-cost * (not i)), word) for i, word in enumerate(words)
        ]
        if not words:
            self._skips[start].append(end)

    def say_anything(self, start: int, cost: float) -> None:
        """Any phones from here to the end: the path for other speech."""
        loop = self.state()
        self.say(loop, (), self.FINAL)
        for phone in PHONES:
            self.say(start, (ANY + phone,), loop, OTHER_SPEECH + cost)
            self.say(loop, (ANY + phone,), loop, cost)

    def load(self, decoder: Any, name: str) -> None:
        for word in {step[3] for step in self._steps}:
            _teach(decoder, word)
        # The search takes one silent step at a time, and `create_fsg` does not join them up.
        skips = [(start, end, 1.0) for start in list(self._skips) for end in set(self._beyond(start))]
        decoder.add_fsg(name, decoder.create_fsg(name, self.START, self.FINAL, [*self._steps, *skips]))

    def _beyond(self, start: int) -> Iterator[int]:
        for end in self._skips[start]:
            yield end
            yield from self._beyond(end)


class SphinxReader:
    """Its scores cannot be compared between readings, so it reads again to see if a choice holds."""

    def __init__(self) -> None:
        self._decoder = sphinx_decoder(
            bestpath=False,
            remove_noise=False,
            silprob=0.5,
            fillprob=0.01,
            wbeam=1e-50,
            beam=1e-60,
            pbeam=1e-60,
        )
        self._loaded: dict[Opening, Grammar] = {}

    def prepare(self, expectation: Expectation) -> None:
        grammar = expectation.grammar
        if self._loaded.get(grammar.opening) is grammar:
            return
        network = Network.of(grammar, unfinished=grammar.opening is not Opening.ANSWER)
        network.say_anything(network.START, OTHER_PHONE[grammar.opening])
        if grammar.opening is Opening.WAKE:
            woken = network.state()
            for number, words in enumerate(WAKINGS):
                network.say(network.START, words, woken, RARE * bool(number))
            network.say(woken, (), network.FINAL)
            network.say_anything(woken, OTHER_PHONE[grammar.opening])
        network.load(self._decoder, grammar.opening.name)
        self._loaded[grammar.opening] = grammar

    def read(self, clip: Sound, expectation: Expectation, thorough: bool = False) -> Reading:
        grammar = expectation.grammar
        if not pitch(clip):  # the model would make a word of a clink or a scraping chair
            return Reading(EngineName.POCKETSPHINX)
        self.prepare(expectation)
        # An answer is mostly the silence around it, which would otherwise skew the model's idea of the voice.
        data = _in_a_room(clip, hush=4 if grammar.opening is Opening.ANSWER else 1)
        words = self._decode(data, grammar.opening.name)
        wake = SOME_WAKE if any(words[: len(each)] == each for each in WAKINGS) or not words else NO_WAKE
        if not (route := grammar.route(words)):
            return Reading(EngineName.POCKETSPHINX, wake=wake, text=" ".join(words))
        evidence, readings = self._fit(clip, POOR_FIT[grammar.opening]), [words]
        if evidence["forced"] > MOST_MISFIT or evidence["left_over"] > MOST_LEFT_OVER:
            return Reading(EngineName.POCKETSPHINX, wake=wake, text=" ".join(words))
        if any(arc.fill for arc in route):
            Network.doubting(grammar, route).load(self._decoder, "doubt")
            readings.append(self._decode(data, "doubt"))
        meanings = dict.fromkeys(filter(None, map(grammar.parse, readings)))
        guesses = tuple(Guess(expectation.act(meaning), 0, evidence) for meaning in meanings)
        return Reading(EngineName.POCKETSPHINX, guesses, wake, text=" ".join(words))

    def _fit(self, clip: Sound, allowed: float) -> dict[str, float]:
        """How far the last sentence fell short of the best sounds, in 100s of the decoder's units."""
        parts = list(self._decoder.seg())
        # The others are a pause, a noise and a silent step.
        spoken = np.array([part.word[0] not in "<[(" for part in parts])
        lengths = np.array([part.end_frame - part.start_frame + 1 for part in parts])
        misfits = np.array([-self._decoder.logmath.log(part.ascore) for part in parts]).clip(0, 1e5) / 100
        rates = (misfits / lengths)[spoken].clip(0, 2)
        power = np.square(clip[: len(clip) // HOP * HOP]).reshape(-1, HOP).mean(axis=1)
        left_over = power > power.max() * SPEECH
        for part in compress(parts, spoken):
            left_over[part.start_frame : part.end_frame + 1] = False
        return {
            "misfit": min(misfits[spoken].sum() / lengths[spoken].sum(), 2),
            "forced": (misfits - allowed * lengths)[spoken].clip(0).sum(),
            "worst_word": rates.max(),
            "first_word": rates[0],
            "pause_misfit": min(misfits[~spoken].sum() / lengths.sum(), 2),
            "left_over": left_over.sum() * HOP / RATE,
            "noises": min(sum(part.word[0] == "[" for part in parts), 2),
        }

    def _decode(self, data: bytes, search: str) -> Words:
        decoder = self._decoder
        decoder.activate_search(search)
        decoder.reinit_feat()  # forgets the last clip's noise
        decoder.start_utt()
        decoder.process_raw(data, full_utt=True)
        decoder.end_utt()
        found = decoder.hyp()
        return tuple(found.hypstr.split()) if found else ()
