"""Cards and house rules as a form or a list shows them."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from voicemod.base.catalogue import Origin
from voicemod.base.yamltext import read_plain
from voicemod.game.table import Rules


@dataclass(frozen=True)
class HouseRule:
    key: str
    question: str
    labels: Mapping[str, str]
    """By value, as a game file writes it."""


_DATA = read_plain(Path(__file__).with_name("listing.yaml"))

GROUPS: dict[Origin, str] = {origin: _DATA["groups"][origin] for origin in Origin}
HOUSE_RULES = tuple(HouseRule(key, rule["question"], rule["labels"]) for key, rule in _DATA["rules"].items())


def unusual_rules(rules: Rules) -> list[str]:
    """In words, those that are not the default."""
    usual, told = Rules().written(), {key: rule["told"] for key, rule in _DATA["rules"].items()}
    return [
        told[key].get(value) or told[key]["other"].format(n=value)
        for key, value in rules.written().items()
        if value != usual[key]
    ]
