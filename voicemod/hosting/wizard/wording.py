"""Set-up's words. A terminal is in one language at a time, so it is set here and not handed round."""

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import DEFAULT
from voicemod.files.problems import describe
from voicemod.game.setup import Problem
from voicemod.protocol.translatable import translated
from voicemod.words.language import Language, load_language

_name = DEFAULT


def use_language(name: str) -> None:
    global _name
    _name = name


def current_language() -> Language:
    try:
        return load_language(_name)
    except VoicemodError:  # Whatever needs that language says why it cannot be had.
        return load_language(DEFAULT)


def say(key: str, /, **blanks: object) -> str:
    language = current_language()
    return language.fill(language.words("setup.yaml")[key], **blanks)


def local(text: str) -> str:
    """Any translatable text."""
    return translated(text, current_language().id)


def told(problem: Problem) -> str:
    return local(describe(problem))
