"""Mending a transcript by sound. Whisper runs Spanish words together ("Ajuicio") and drops silent letters."""

import re
from collections.abc import Iterator
from functools import lru_cache

from voicemod.devices.audio.hearing.spelling import names_of, unaccented
from voicemod.protocol.guests import Guest
from voicemod.words.language import Language

LONGER_PART = 4
"""Letters. Almost any word could be cut into shorter ones that the language knows."""
_WORD = re.compile(r"([^\W\d_]+)")


class Respeller:
    def __init__(self, guests: tuple[Guest, ...], language: Language) -> None:
        self._language = language
        names = [word.title() for guest in guests for form in names_of(guest, language) for word in form]
        self._by_sound = {self._sound(word): word for word in (*sorted(language.vocabulary), *names)}

    def mended(self, text: str) -> str:
        """Only words that the language does not know are touched."""
        parts = _WORD.split(text)
        for at in range(1, len(parts), 2):
            if self._is_known(word := parts[at]):
                continue
            if at > 1 and parts[at - 1] == " " and self._is_known(parts[at - 2] + word):
                parts[at - 2 : at + 1] = "", "", parts[at - 2] + word
            else:
                parts[at] = self._known_as(word) or next(self._splits(word), word)
        return "".join(parts)

    def _splits(self, word: str) -> Iterator[str]:
        for cut in range(1, len(word)):
            first, second = self._known_as(word[:cut]), self._known_as(word[cut:])
            if first and second and max(cut, len(word) - cut) >= LONGER_PART:
                yield f"{first} {second}"

    def _known_as(self, word: str) -> str:
        return word if self._is_known(word) else self._by_sound.get(self._sound(word), "")

    def _is_known(self, word: str) -> bool:
        book = self._language.phrasebook
        forms = (form for each in book.tokenizer.words(word) for form in (each, *book.tokenizer.stems(each)))
        return not book.known.isdisjoint(forms)

    def _sound(self, word: str) -> str:
        return re.sub(r"(.)\1", r"\1", unaccented(self._language.as_it_sounds(word.lower())))


respeller_for = lru_cache(4)(Respeller)
