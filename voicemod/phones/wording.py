"""The pages' words, from a file for each language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from voicemod.base.yamltext import read_plain

PageWords = Mapping[str, str | Mapping[str, str]]


@cache
def page_words(language: str = "en") -> PageWords:
    words: PageWords = read_plain(Path(__file__).with_name("words") / f"{language}.yaml")
    return words
