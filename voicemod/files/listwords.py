"""The words by which guest lists and names are read: those in every language's lists.yaml, all at once."""

import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

from voicemod.base.catalogue import Catalogue
from voicemod.base.errors import VoicemodError
from voicemod.base.languages import LanguageFolder, language_folders
from voicemod.base.text import fold


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """Without letter case, accents, full stops and the signs round it, which people type as they like."""
    letters = (char for char in unicodedata.normalize("NFD", fold(text)) if not unicodedata.combining(char))
    return " ".join(
        re.findall(r"\w+(?:'\w+)*|[+#&✓✔✅☑👍❌❎✗✘✖🚫⛔👎🔴❓❔🤷]", "".join(letters).replace("_", " "))
    )


class ListWords:
    def __init__(self, folders: tuple[LanguageFolder, ...]) -> None:
        self._phrases: dict[str, set[str]] = {}
        self._pattern = cache(self._any_of)
        for folder in folders:
            # A mistake in a host's folder is told when that language is used, and spoils no other's lists.
            with suppress(VoicemodError):
                for kind, text in folder.words("lists.yaml").items():
                    self._phrases.setdefault(kind, set()).update(
                        filter(None, map(plain, re.split("[,\n]", text)))
                    )

    def is_(self, kinds: str, text: str) -> bool:
        """Whether all of the text is a phrase of one of these kinds, which spaces set apart."""
        return any(plain(text) in self._phrases[kind] for kind in kinds.split())

    def has(self, kinds: str, text: str) -> bool:
        return bool(self._pattern(kinds).search(plain(text)))

    def besides(self, kinds: str, text: str) -> list[str]:
        """The words of the text that are in no phrase of these kinds."""
        return self._pattern(kinds).sub("", plain(text)).split()

    def _any_of(self, kinds: str) -> re.Pattern[str]:
        phrases = sorted({each for kind in kinds.split() for each in self._phrases[kind]}, key=len)
        return re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, reversed(phrases)))})(?!\S)")


def list_words() -> ListWords:
    return _words_of(tuple(language_folders().values()))


def card_named(text: str, roles: Catalogue) -> str | None:
    """The id of the card with this id, or with this name in any language."""
    if card := roles.find(text):
        return card
    for folder in language_folders().values():
        with suppress(VoicemodError):
            for card, words in folder.words("cards.yaml").items():
                if card in roles and plain(words["name"]) == plain(text):
                    return str(card)
    return None


_words_of = cache(ListWords)
