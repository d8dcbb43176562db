"""Whisper's vocabulary, cut down to the tokens that one language needs."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from voicemod.devices.audio.hearing.spelling import unaccented
from voicemod.devices.audio.models.whisper import TOKENS
from voicemod.words.commands import ENGLISH
from voicemod.words.language import Language

END, CONTEXT = "<|endoftext|>", "<|startofprev|>"
OPENING = ("<|startoftranscript|>", "<|{}|>", "<|transcribe|>", "<|notimestamps|>")
ENGLISH_ONLY = 50256
"""The row of `END` in a model that knows no other language, and so is not told the language or the task."""
_PRINTED = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {256 + at: byte for at, byte in enumerate(sorted({*range(256)} - {*_PRINTED}))}
"""The vocabulary writes each byte as a printable character. These stand for those that are not."""
_MARKS = (",", ".", "?", "!", "-", "...", "'")


def _text_of(token: str) -> str:
    """A part of a character comes out as U+FFFD, which is in no alphabet."""
    return token.translate(_BYTES).encode("latin-1", "replace").decode(errors="replace")


class Tokens:
    def __init__(self, folder: Path, language: Language) -> None:
        self.language, is_native = language, cache(language.folder.is_native)
        texts = list(map(_text_of, json.loads((folder / TOKENS).read_text(encoding="utf-8"))))
        end = texts.index(END)
        told = [text.format(language.folder.code) for text in OPENING]
        opening = (OPENING[0], OPENING[-1]) if end == ENGLISH_ONLY else told
        plain = (
            row for row in range(end) if all(" " <= char <= "~" or is_native(char) for char in texts[row])
        )
        self.rows = [end, *plain, *map(texts.index, (CONTEXT, *opening))]
        """The model's rows that are kept. A token's id is its place here, so common tokens have low ids."""
        self.spoken = len(self.rows) - len(opening) - 1
        """How many tokens can come out of the decoder."""
        self.ids = {texts[row]: token for token, row in enumerate(self.rows)}
        self._texts = [texts[row] for row in self.rows]
        self._of_word = cache(lambda word: self.encode(f" {word} {word.capitalize()}"))
        self.opening = [self.ids[text] for text in opening]
        own = (
            token for token, text in enumerate(self._texts) if len(text.strip()) == 1 and not text.isascii()
        )
        # Few words begin with "Í", so the space before one is a token of its own.
        self._marks = {*own, *(self.ids[mark] for mark in (*_MARKS, *" " * (language is not ENGLISH)))}
        self._spelling: dict[str, list[int]] = defaultdict(list)
        self.letters: dict[int, str] = {}
        """Of each token that is a word or part of one, in lower case."""
        for text, token in self.ids.items():
            if letters := re.fullmatch(r"[ ']?([^\W_]+)", text):
                self.letters[token] = unaccented(letters[1].lower())
                self._spelling[self.letters[token]].append(token)

    def beginning(self, letters: str) -> list[tuple[int, str]]:
        """Each token that starts off `letters`, in any case, with the letters that it leaves."""
        return [
            (token, letters[size:])
            for size in range(1, len(letters) + 1)
            for token in self._spelling.get(letters[:size], ())
        ]

    def is_text(self, token: int) -> bool:
        """Whether it belongs in a sentence. Whisper writes other sounds in brackets."""
        return token in self.letters or token in self._marks

    def letters_of(self, tokens: Sequence[int]) -> str:
        return "".join(self.letters.get(token, "") for token in tokens)

    def of_words(self, words: Iterable[str]) -> set[int]:
        """The tokens in which these are usually written."""
        return {token for word in words for token in self._of_word(word)}

    def decode(self, tokens: Sequence[int]) -> str:
        return "".join(self._texts[token] for token in tokens if self.is_text(token)).strip()

    def encode(self, text: str) -> list[int]:
        """Byte-pair encoding by whole characters. The vocabulary is in the order of its merges."""
        tokens: list[int] = []
        for word in re.findall(r"[ ']?\w+| ?[^\w\0-~]|\S", text):
            parts = list(word)
            while merges := [
                (self.ids[pair], place)
                for place in range(len(parts) - 1)
                if (pair := parts[place] + parts[place + 1]) in self.ids
            ]:
                place = min(merges)[1]
                parts[place : place + 2] = [parts[place] + parts[place + 1]]
            tokens += [self.ids[part] for part in parts if part in self.ids]
        return tokens
