"""Cards as they are typed on a command line."""

from collections.abc import Iterator

import click

from voicemod.base.source import quote, suggest
from voicemod.cardfiles.built_in import BUILT_IN

_LIST = 'The command "voicemod roles" lists them.'
_MOST_WORDS = max(len(role.name.split()) for role in BUILT_IN.values())


def _cards(words: list[str]) -> Iterator[str]:
    while words:
        # The longest name wins: `werewolf cub` is one card.
        for end in range(_MOST_WORDS, 0, -1):
            if card := BUILT_IN.find(" ".join(words[:end])):
                break
        if card is None:
            names = BUILT_IN.spellings
            cure = suggest(words[0], names, _LIST)
            raise click.UsageError(f"{quote(words[0])} is not a card. {cure}")
        yield card
        del words[:end]


def cards_named(text: str) -> list[str]:
    """The ids of the cards in `text`, which commas or spaces set apart."""
    return list(dict.fromkeys(card for part in text.split(",") for card in _cards(part.split())))
