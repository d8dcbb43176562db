"""The screen's own words, in the room's language."""

from typing import Protocol

from voicemod.words.language import load_language


class ScreenWords(Protocol):
    def __call__(self, key: str, /, **blanks: object) -> str: ...


def screen_words(language: str) -> ScreenWords:
    spoken = load_language(language)
    words = spoken.words("terminal.yaml")

    def say(key: str, /, **blanks: object) -> str:
        return spoken.fill(words[key], **blanks)

    return say
