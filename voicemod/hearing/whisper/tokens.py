"""Whisper's vocabulary, cut down to the tokens that English needs."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from voicemod.models.whisper import TOKENS

SPACE = "Ġ"
END, CONTEXT = "<|endoftext|>", "<|startofprev|>"
OPENING = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
ENGLISH_ONLY = 50256
"""The row of `END` in a model that knows no other language, and so is not told the language or the task."""


class Tokens:
    def __init__(self, folder: Path) -> None:
        texts: list[str] = json.loads((folder / TOKENS).read_text(encoding="utf-8"))
        end = texts.index(END)
        opening = (OPENING[0], OPENING[-1]) if end == ENGLISH_ONLY else OPENING
        plain = (row for row in range(end) if texts[row].replace(SPACE, "").isascii())
        self.rows = [end, *plain, *map(texts.index, (CONTEXT, *opening))]
        """The model's rows that are kept. A token's id is its place here, so common tokens have low ids."""
        self.spoken = len(self.rows) - len(opening) - 1
        """How many tokens can come out of the decoder."""
        self.ids = {texts[row]: token for token, row in enumerate(self.rows)}
        self._texts = [texts[row].replace(SPACE, " ") for row in self.rows]
        self._of_word = cache(lambda word: self.encode(f" {word} {word.capitalize()}"))
        self.opening = [self.ids[text] for text in opening]
        self._spelling: dict[str, list[int]] = defaultdict(list)
        self.letters: dict[int, str] = {}
        """Of each token that is a word or part of one, in lower case."""
        for text, token in self.ids.items():
            if letters := re.fullmatch(f"[{SPACE}']?([A-Za-z0-9]+)", text):
                self._spelling[letters[1].lower()].append(token)
                self.letters[token] = letters[1].lower()

    def beginning(self, letters: str) -> list[tuple[int, str]]:
        """Each token that starts off `letters`, in any case, with the letters that it leaves."""
        return [
            (token, letters[size:])
            for size in range(1, len(letters) + 1)
            for token in self._spelling.get(letters[:size], ())
        ]

    def is_text(self, token: int) -> bool:
        """Whether it belongs in a sentence. Whisper writes other sounds in brackets."""
        return token in self.letters or self._texts[token] in (",", ".", "?", "!", "-", "...", "'")

    def letters_of(self, tokens: Sequence[int]) -> str:
        return "".join(self.letters.get(token, "") for token in tokens)

    def of_words(self, words: Iterable[str]) -> set[int]:
        """The tokens in which these are usually written."""
        return {token for word in words for token in self._of_word(word)}

    def decode(self, tokens: Sequence[int]) -> str:
        return "".join(self._texts[token] for token in tokens if self.is_text(token)).strip()

    def encode(self, text: str) -> list[int]:
        """Byte-pair encoding of ASCII text. The vocabulary is in the order of its merges."""
        tokens: list[int] = []
        for word in re.findall(r"[ ']?\w+|\S", text):
            parts = list(word.replace(" ", SPACE))
            while merges := [
                (self.ids[pair], place)
                for place in range(len(parts) - 1)
                if (pair := parts[place] + parts[place + 1]) in self.ids
            ]:
                place = min(merges)[1]
                parts[place : place + 2] = [parts[place] + parts[place + 1]]
            tokens += [self.ids[part] for part in parts]
        return tokens
