"""Which language a page is in, and its words."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from aiohttp import web

from voicemod.words.language import Language, load_language, usable_languages

COOKIE = "voicemod.language"
"""Set by the page, when its owner picks one."""
_MOST_WISHES = 20

PageWords = Mapping[str, str | Mapping[str, str]]


def page_words(language: str) -> PageWords:
    words: PageWords = load_language(language).words("phone.yaml")
    return words


@lru_cache(maxsize=8)
def on_offer(room: str) -> Mapping[str, Language]:
    """By locale, in lower case. A page names one of these and never a folder, so it can have no file read."""
    languages = (*usable_languages().values(), load_language(room))
    return {language.folder.locale.lower(): language for language in languages}


def wanted_language(request: web.BaseRequest, room: str) -> Language:
    """The one that a page names, or that its owner picked, or the browser's; and else the room's."""
    offered = on_offer(room)
    by_code = {language.folder.code: language for language in (*offered.values(), load_language(room))}
    wishes = request.query.get("language", ""), request.cookies.get(COOKIE, "")
    for wish in map(str.lower, (*wishes, *_accepted(request.headers.get("Accept-Language", "")))):
        if language := offered.get(wish) or by_code.get(wish.partition("-")[0]):
            return language
    return load_language(room)


def _accepted(header: str) -> Iterator[str]:
    weights: dict[str, float] = {}
    for entry in header.split(",")[:_MOST_WISHES]:
        tag, _, weight = entry.replace(" ", "").partition(";q=")
        with suppress(ValueError):
            weights[tag] = float(weight or 1)
    return (tag for tag in sorted(weights, key=lambda tag: -weights[tag]) if weights[tag] > 0)
