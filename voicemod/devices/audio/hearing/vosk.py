"""Vosk, used whenever its model is installed."""

import json
import random
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import vosk

from voicemod.base.errors import VoicemodError
from voicemod.base.overlay import ABOUT
from voicemod.devices.audio.hearing.engine import NO_WAKE, SOME_WAKE, EngineName, Guess, Reading
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import GRAMMARS_KEPT, Grammar, Meaning, Opening
from voicemod.devices.audio.hearing.paths import ascii_path
from voicemod.devices.audio.hearing.sound import RATE, Sound, pcm
from voicemod.devices.audio.hearing.soundalikes import SoundAlikes
from voicemod.devices.audio.hearing.spelling import Words, words_of
from voicemod.devices.audio.models.own import check_takes_a_grammar
from voicemod.words.commands import ENGLISH
from voicemod.words.language import Language

UNKNOWN = "[unk]"
SETTLE = RATE * 2 // 5
RESTART = 15 * RATE
EXAMPLES = 600
EDGE = 0.3
"""Seconds at each end of a clip in which an unknown word is the room's chatter."""
BEHIND = 1.0
"""In nats. A sentence of the grammar that is further behind Vosk's first choice was not said."""


class VoskModel:
    def __init__(self, folder: Path, language: Language) -> None:
        check_takes_a_grammar(folder)
        vosk.SetLogLevel(-2)
        try:
            with ascii_path(folder) as name:
                self._model = vosk.Model(name)
        except Exception as error:  # it raises nothing narrower
            raise VoicemodError(
                f"Vosk cannot load the model in {folder}. "
                + (
                    "Delete that folder and run `voicemod models get vosk`."
                    if language is ENGLISH
                    else "Import it again."
                )
            ) from error
        # Words that sound like a name come from an English dictionary. Elsewhere, its seat stands in for it.
        self.spell: Callable[[Words], Words] = (
            SoundAlikes(self.knows).for_words if language is ENGLISH else tuple
        )
        self.wake = self.spell(words_of(language.wake, language))
        if not all(map(self.knows, self.wake)):
            cure = f"Use one for {language.words(ABOUT)['english']}."
            raise VoicemodError(f'The Vosk model in {folder} lacks the word "{language.wake}". {cure}')

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def recogniser(self, phrases: list[Words]) -> Any:
        """Always a new one: changing a recogniser's grammar after it has had sound aborts the process."""
        # Vosk would drop an unknown word in silence and keep the rest of its phrase. UNKNOWN is the path for
        # other speech, and keeps the list from being empty, which crashes.
        texts = [" ".join(words) for words in phrases if words and all(map(self.knows, words))]
        recogniser = vosk.KaldiRecognizer(
            self._model, RATE, json.dumps([*texts, UNKNOWN], ensure_ascii=False)
        )
        recogniser.SetWords(True)
        return recogniser


class VoskSpotter:
    def __init__(self, model: VoskModel) -> None:
        self._model = model
        self.reset()

    def reset(self) -> None:
        self._recogniser = self._model.recogniser([self._model.wake])
        self._fed = 0
        self._due = RESTART
        """When to ask for a result. Only a result has times, and in chatter Vosk would give none for long."""

    def feed(self, sound: Sound) -> list[int]:
        self._fed += len(sound)
        if self._recogniser.AcceptWaveform(pcm(sound)):
            self._due = self._fed + RESTART
            return self._wakes(self._recogniser.Result())
        if self._model.wake[0] in json.loads(self._recogniser.PartialResult())["partial"].split():
            self._due = min(self._due, self._fed + SETTLE)
        if self._fed < self._due:
            return []
        found = self._wakes(self._recogniser.FinalResult())
        self.reset()
        return found

    def _wakes(self, result: str) -> list[int]:
        words = json.loads(result).get("result", ())
        return [
            self._fed - int(word["start"] * RATE) for word in words if word["word"] == self._model.wake[0]
        ]


class VoskReader:
    def __init__(self, model: VoskModel) -> None:
        self._model = model
        self._phrases = lru_cache(GRAMMARS_KEPT)(self._examples)

    def prepare(self, expectation: Expectation) -> None:
        grammar = expectation.grammar
        self._phrases(grammar)

    def read(self, clip: Sound, expectation: Expectation, thorough: bool = False) -> Reading:
        grammar = expectation.grammar
        recogniser = self._model.recogniser(self._phrases(grammar))
        # Wrong words come back with a confidence of 1, so doubt is read from the runners-up.
        recogniser.SetMaxAlternatives(5)
        results = []
        if recogniser.AcceptWaveform(pcm(clip)):
            results.append(recogniser.Result())
        results.append(recogniser.FinalResult())
        sentences = _sentences(results, len(clip) / RATE)
        scores: dict[Meaning, float] = {}
        for words, behind in sentences:
            # A grammar's words come back in any order, so only what parses counts.
            if meaning := grammar.parse(words, self._model.spell):
                scores.setdefault(meaning, -behind)
        if max(scores.values(), default=0) < -BEHIND:
            scores.clear()
        woken = grammar.opening is Opening.WAKE and self._model.wake[0] in sentences[0][0][:2]
        # Vosk cannot tell a sure wake word from a near miss, so it never earns a "Sorry?".
        guesses = tuple(Guess(expectation.act(meaning), score) for meaning, score in scores.items())
        return Reading(EngineName.VOSK, guesses, SOME_WAKE if woken else NO_WAKE)

    def _examples(self, grammar: Grammar) -> list[Words]:
        """Vosk learns which word follows which from a list of sentences. All of them would be millions."""
        chance = random.Random(0)
        phrases = sorted({arc.words for node in grammar.nodes for arc in node.arcs})
        for _ in range(EXAMPLES):
            node, words = grammar.start, list[str]()
            while node.arcs and not (node.ending and chance.random() < 0.5):
                arc = chance.choice(node.arcs)
                node = arc.to
                words += arc.words
            phrases.append(tuple(words))
        return [self._model.spell(words) for words in phrases]


def _sentences(results: list[str], seconds: float) -> list[tuple[Words, float]]:
    """Vosk's alternatives, best first, each with how far behind it is. A pause may have split the clip."""
    sentences: list[tuple[Words, float]] = [((), 0.0)]
    for result in results:
        if options := [o for o in json.loads(result).get("alternatives", ()) if "confidence" in o]:
            best = max(option["confidence"] for option in options)
            sentences = [
                (words + _spoken(option.get("result", []), seconds), behind + best - option["confidence"])
                for words, behind in sentences
                for option in options
            ]
    return sorted(sentences, key=lambda sentence: sentence[1])


def _spoken(words: list[dict[str, Any]], seconds: float) -> Words:
    return tuple(
        word["word"]
        for word in words
        if word["word"] != UNKNOWN or (word["end"] > EDGE and word["start"] < seconds - EDGE)
    )
