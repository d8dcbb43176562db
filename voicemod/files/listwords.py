"""The words by which guest lists and names are read: those in every language's lists.yaml, all at once."""

import re
import unicodedata
from contextlib import suppress
from functools import cache

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import LanguageFolder, language_folders
from voicemod.base.text import fold


def plain(text: str) -> str:
    """Without letter case, accents, full stops and the signs round it, which people type as they like."""
    letters = (char for char in unicodedata.normalize("NFD", fold(text)) if not unicodedata.combining(char))
    return " ".join(re.findall(r"\w+(?:'\w+)*|[+#]", "".join(letters).replace("_", " ")))


class ListWords:
    def __init__(self, folders: tuple[LanguageFolder, ...]) -> None:
        self._phrases: dict[str, set[str]] = {}
        for folder in folders:
            # A mistake in a host's folder is told when that language is used, and spoils no other's lists.
            with suppress(VoicemodError):
                for kind, text in folder.words("lists.yaml").items():
                    self._phrases.setdefault(kind, set()).update(map(plain, re.split("[,\n]", text)))

    def is_(self, kinds: str, text: str) -> bool:
        """Whether all of the text is a phrase of one of these kinds, which spaces set apart."""
        return any(plain(text) in self._phrases[kind] for kind in kinds.split())


def list_words() -> ListWords:
    return _words_of(tuple(language_folders().values()))


_words_of = cache(ListWords)
