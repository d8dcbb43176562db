"""Choosing the room's language."""

from anyascii import anyascii

from voicemod.base.languages import code_of
from voicemod.base.text import fold
from voicemod.hosting.wizard.dialogue import choose, tell
from voicemod.hosting.wizard.wording import current_language, say
from voicemod.words.language import usable_languages


class LanguageNamed(Exception):
    """The host has typed a language's name in place of the guests'."""

    def __init__(self, code: str) -> None:
        self.code = code


def choose_language() -> str:
    """The one in use comes first, so that Enter changes nothing."""
    now = current_language()
    names = {code: each.folder.name for code, each in usable_languages().items() if each is not now}
    return choose(say("language.which"), {code_of(now.id): now.folder.name} | names)


def name_other_languages() -> None:
    """Each in its own words, for a host who can read nothing else here."""
    for language in usable_languages().values():
        if language is not current_language():
            tell(language.fill(language.words("setup.yaml")["language.offer"], name=language.folder.name))


def look_for_language(answer: str) -> None:
    """Raises `LanguageNamed`."""
    for code, language in usable_languages().items():
        if fold(anyascii(answer)) == fold(anyascii(language.folder.name)):
            raise LanguageNamed(code)
