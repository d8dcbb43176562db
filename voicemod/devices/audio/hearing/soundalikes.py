"""Vosk cannot learn a word, so a name that it lacks is listened for as words that sound like it."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from voicemod.devices.audio.hearing.lexicon import Phones, dictionary, distance, family, pronunciations
from voicemod.devices.audio.hearing.spelling import Words
from voicemod.words.commands import ENGLISH

PER_WORD = 0.4
"""What one more word costs, against 0.5 for a wrong vowel."""


class SoundAlikes:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self._knows = knows
        self._found: dict[str, Words] = {}

    def for_words(self, words: Words) -> Words:
        """The same words where they are known. One that nothing resembles stays, and is never heard."""
        for word in words:
            if word not in self._found:
                self._found[word] = (word,) if self._knows(word) else self._nearest(word)
        return tuple(part for word in words for part in self._found[word])

    @cached_property
    def _by_outline(self) -> dict[str, list[tuple[str, str]]]:
        index = defaultdict(list)
        for word, phones in re.findall(r"\n([a-z']+) ([A-Z ]+)", dictionary()):
            if len(phones) <= 20 and self._knows(word):
                index["".join(map(family, phones.split()))].append((word, phones))
        return index

    def _nearest(self, word: str) -> Words:
        covers = (cover for phones in pronunciations(word, ENGLISH) if (cover := self._cover(phones)))
        return min(covers, default=(0, (word,)))[1]

    def _cover(self, phones: Phones) -> tuple[float, Words] | None:
        best: dict[int, tuple[float, Words]] = {0: (-PER_WORD, ())}
        for end in range(1, len(phones) + 1):
            options = [
                (cost + PER_WORD + distance(phones[start:end], tuple(sound.split())), (*words, word))
                for start, (cost, words) in best.items()
                for word, sound in self._by_outline.get("".join(map(family, phones[start:end])), ())
            ]
            if options:
                best[end] = min(options)
        whole = best.get(len(phones))
        return whole if whole and whole[0] <= len(phones) / 4 else None
