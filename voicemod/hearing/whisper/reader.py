"""Whisper as a `Reader`: its probabilities turned into scores that can be acted on."""

from functools import lru_cache
from pathlib import Path

from voicemod.conductor.inputs import ANSWER
from voicemod.hearing.engine import Guess, Reading
from voicemod.hearing.grammar import GRAMMARS_KEPT, Grammar, Meaning, Opening
from voicemod.hearing.lexicon import homophones
from voicemod.hearing.sound import Sound
from voicemod.hearing.whisper.decoder import Decoder, Tree
from voicemod.hearing.whisper.encoder import Encoder
from voicemod.hearing.whisper.hint import hint
from voicemod.hearing.whisper.layers import Memory
from voicemod.hearing.whisper.search import Search
from voicemod.hearing.whisper.spellings import Speller
from voicemod.hearing.whisper.tokens import CONTEXT, Tokens

LONGEST_HINT = 200
"""In tokens. Whisper was trained on at most 224."""
LEAST_ANSWER, LEAST_BARE, LEAST_COMMAND, LEAST_WAKE = -0.9, -3.5, -3.5, -4.0
"""The search's scores from which each counts as said. A bare command, with no blank, is easier to imagine."""
FIRM = 1.5
"""Below this a command may be the wake word, or half a sentence, with the rest made up."""
SURE_WAKE = 4.5
NATS = 0.9
"""The leads that count as sure: of the wake word over its least, and of one sentence over the next."""


class WhisperReader:
    def __init__(self, folder: Path, encoder: Encoder) -> None:
        self._tokens = Tokens(folder)
        self._encoder = encoder
        self._decoder = Decoder(folder, self._tokens, encoder)
        self._prepared = lru_cache(GRAMMARS_KEPT)(self._prepare)
        self._recited = lru_cache(GRAMMARS_KEPT)(self._recite)

    def prepare(self, grammar: Grammar) -> None:
        self._prepared(grammar)

    def read(self, clip: Sound, grammar: Grammar) -> Reading:
        found, reach = self._search(clip, grammar)
        woken = (found.pop(None, 2 * LEAST_WAKE) - LEAST_WAKE) / SURE_WAKE
        if grammar.opening is Opening.WAKE and woken < 0:
            return Reading()
        least = _least(max(found, key=found.__getitem__, default=None), grammar)
        guesses = (Guess(meaning, (score - least) / NATS) for meaning, score in found.items() if meaning)
        return Reading(tuple(guesses), woken, reach, firm=max(found.values(), default=0) > FIRM)

    def _search(self, clip: Sound, grammar: Grammar) -> tuple[dict[Meaning | None, float], int]:
        hinted, speller = self._prepared(grammar)
        tree = Tree(self._decoder, hinted, self._decoder.hear(self._encoder.encode(clip)))
        search = Search(self._decoder, self._tokens, speller, tree, grammar)
        return {meaning: path.score for meaning, path in search.run().items()}, search.reach

    def _prepare(self, grammar: Grammar) -> tuple[list[Memory], Speller]:
        for arc in (arc for node in grammar.nodes for arc in node.arcs if arc.fill):
            for word in arc.words:
                homophones(word)
        return self._recited(hint(grammar)), Speller(self._tokens)

    def _recite(self, text: str) -> list[Memory]:
        return self._decoder.recite([self._tokens.ids[CONTEXT], *self._tokens.encode(text)[:LONGEST_HINT]])


def _least(best: Meaning | None, grammar: Grammar) -> float:
    if grammar.opening is Opening.ANSWER:
        return LEAST_ANSWER
    return LEAST_COMMAND if best and best.args and best.command != ANSWER else LEAST_BARE
