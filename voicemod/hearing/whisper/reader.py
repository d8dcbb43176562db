"""Whisper as a `Reader`: its probabilities turned into scores that can be acted on."""

from functools import lru_cache
from pathlib import Path

from voicemod.hearing.engine import Guess, Reading
from voicemod.hearing.grammar import GRAMMARS_KEPT, Grammar, Meaning, Opening
from voicemod.hearing.lexicon import homophones
from voicemod.hearing.names import confusable
from voicemod.hearing.sound import Sound
from voicemod.hearing.whisper.decoder import Decoder, Tree
from voicemod.hearing.whisper.encoder import Encoder
from voicemod.hearing.whisper.hint import hint
from voicemod.hearing.whisper.layers import Memory
from voicemod.hearing.whisper.search import Route, Search
from voicemod.hearing.whisper.spellings import Speller
from voicemod.hearing.whisper.tokens import CONTEXT, Tokens

LONGEST_HINT = 200
"""In tokens. Whisper was trained on at most 224."""
LEAST_OF_TWO, LEAST_ANSWER, LEAST_COMMAND, LEAST_WAKE = -1.7, -1.2, -3.5, -4.0
"""The search's scores from which each counts as said. Of many answers, one is likelier to fit by chance."""
FAINT_WAKE, SURE_WAKE = -7.0, -2.5
"""A faint wake word is worth another reading, for it is heard better with the rest of its sentence."""
MOST_FALL = 6.0
"""A sentence that loses more in one stretch holds a word that was not said."""
FIRM_SCORE, FIRM_FALL = 1.5, 2.5
"""Short of these a command may be the wake word, or half a sentence, with the rest made up."""
SURE_ANSWER, SURE_LEAD, SURE_OF_ALIKE = 0.45, 1.1, 2.6
"""The leads that count as sure: of an answer over its least, of one sentence over the next, and over one
that sounds much alike."""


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
        routes, reach = self._search(clip, grammar)
        found = {meaning: route for meaning, route in routes.items() if meaning}
        wake = routes[None].score if None in routes else 2 * FAINT_WAKE
        woken = (wake - FAINT_WAKE) / (SURE_WAKE - FAINT_WAKE)
        if not found or (grammar.opening is Opening.WAKE and wake < LEAST_WAKE):
            return Reading((), woken, reach)
        likeliest, best = max(found.items(), key=lambda item: item[1].score)
        height, guesses = _height(best, grammar), []
        for meaning, route in found.items():
            sure = SURE_OF_ALIKE if confusable(likeliest, meaning, grammar) else SURE_LEAD
            guesses.append(Guess(meaning, height - (best.score - route.score) / sure))
        return Reading(tuple(guesses), woken, reach, best.score > FIRM_SCORE and best.fall < FIRM_FALL)

    def _search(self, clip: Sound, grammar: Grammar) -> tuple[dict[Meaning | None, Route], int]:
        hinted, speller = self._prepared(grammar)
        tree = Tree(self._decoder, hinted, self._decoder.hear(self._encoder.encode(clip)))
        search = Search(self._decoder, self._tokens, speller, tree, grammar)
        return search.run(), search.reach

    def _prepare(self, grammar: Grammar) -> tuple[list[Memory], Speller]:
        for arc in (arc for node in grammar.nodes for arc in node.arcs if arc.fill):
            for word in arc.words:
                homophones(word)
        return self._recited(hint(grammar)), Speller(self._tokens)

    def _recite(self, text: str) -> list[Memory]:
        return self._decoder.recite([self._tokens.ids[CONTEXT], *self._tokens.encode(text)[:LONGEST_HINT]])


def _height(best: Route, grammar: Grammar) -> float:
    """The score of the best sentence, on the listener's scale."""
    whole = (MOST_FALL - best.fall) / SURE_LEAD
    if grammar.opening is not Opening.ANSWER:
        return min(whole, (best.score - LEAST_COMMAND) / SURE_LEAD)
    answers = {arc.fill for node in grammar.nodes for arc in node.arcs if arc.fill}
    return min(whole, (best.score - (LEAST_OF_TWO if len(answers) <= 2 else LEAST_ANSWER)) / SURE_ANSWER)
