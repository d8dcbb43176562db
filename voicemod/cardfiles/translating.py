"""A catalogue in the words of a language. Which cards there are, and what they do, is settled in English."""

import json
from functools import cache, lru_cache

from voicemod.base.catalogue import Catalogue, Origin
from voicemod.base.languages import DEFAULT, LanguageFolder
from voicemod.cardfiles.built_in import BUILT_IN, built_in_entries
from voicemod.cardfiles.compiling import build_cards, check_apart
from voicemod.cardfiles.own import catalogue_with, entries_of


def cards_in(language: LanguageFolder, roles: Catalogue = BUILT_IN) -> Catalogue:
    """What a host wrote stays as it is written. Raises `FileError` for a mistake in the language's cards."""
    if language.id == DEFAULT:
        return roles
    return _with_own(language, json.dumps(roles.entries)) if roles.entries else _built_in(language)


@cache
def _built_in(language: LanguageFolder) -> Catalogue:
    entries = built_in_entries(language)
    roles = build_cards(entries, [], language, BUILT_IN)
    check_apart(roles, entries, Catalogue(()))
    return Catalogue(roles)


@lru_cache(maxsize=32)
def _with_own(language: LanguageFolder, entries: str) -> Catalogue:
    plain = json.loads(entries)
    english = catalogue_with(entries_of(plain))
    kept = [_built_in(language)[card] for card, role in english.items() if role.origin is not Origin.OWN]
    for role in kept:
        # The entry of a card that was only given new lines is kept with its English name.
        if role.id in plain and english[role.id].name == BUILT_IN[role.id].name:
            plain[role.id]["name"] = role.name
    return Catalogue(build_cards(entries_of(plain), kept, language, english), english.entries)
