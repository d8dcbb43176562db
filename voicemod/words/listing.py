"""Cards, decks, house rules and options as a form or a list shows them. Each text is `Translatable`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import Any

from voicemod.base.catalogue import Origin
from voicemod.base.languages import DEFAULT, language_folder
from voicemod.game.table import Rules
from voicemod.protocol.translatable import Translatable
from voicemod.words.language import load_language

_FILE = "listing.yaml"


@dataclass(frozen=True)
class HouseRule:
    key: str
    question: str
    labels: Mapping[str, str]
    """By value, as a game file writes it."""


def listed(*keys: str) -> Any:
    """The text, or the texts by their keys, at this place in listing.yaml."""

    def entry(language: str) -> Any:
        return reduce(getitem, keys, language_folder(language).words(_FILE))

    english = entry(DEFAULT)
    return (
        Translatable(english, entry)
        if isinstance(english, str)
        else {key: listed(*keys, key) for key in english}
    )


GROUPS: dict[Origin, str] = {origin: listed("groups", origin) for origin in Origin}
HOUSE_RULES = tuple(HouseRule(key, rule["question"], rule["labels"]) for key, rule in listed("rules").items())


def unusual_rules(rules: Rules, language: str) -> list[str]:
    """In words, those that are not the default."""
    usual, spoken = Rules().written(), load_language(language)
    told = {key: rule["told"] for key, rule in spoken.words(_FILE)["rules"].items()}
    return [
        told[key].get(value) or spoken.fill(told[key], n=value)
        for key, value in rules.written().items()
        if value != usual[key]
    ]
