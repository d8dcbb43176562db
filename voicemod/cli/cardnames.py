"""Cards as they are typed on a command line."""

from collections.abc import Iterator
from pathlib import Path

import click

from voicemod.base.catalogue import Catalogue
from voicemod.base.source import quote, suggest
from voicemod.cardfiles.own import host_catalogue
from voicemod.files.listwords import card_named

_LIST = 'The command "voicemod roles" lists them.'

cards_option = click.option(
    "--cards",
    "card_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Read your own cards from this file.",
)


def warned_catalogue(card_file: Path | None = None) -> Catalogue:
    warnings: list[str] = []
    roles = host_catalogue(warnings, card_file)
    for warning in warnings:
        click.echo(warning, err=True)
    return roles


def _cards(words: list[str], roles: Catalogue) -> Iterator[str]:
    while words:
        # The longest name wins: `werewolf cub` is one card.
        for end in range(min(len(words), 10), 0, -1):
            if card := card_named(" ".join(words[:end]), roles):
                break
        if card is None and words[0].lower().endswith((".yaml", ".yml")):
            raise click.UsageError(f"{quote(words[0])} is not a card. Put --cards before a file of cards.")
        if card is None:
            raise click.UsageError(
                f"{quote(words[0])} is not a card. {suggest(words[0], roles.spellings, _LIST)}"
            )
        yield card
        del words[:end]


def cards_named(text: str, roles: Catalogue) -> list[str]:
    """The ids of the cards in `text`, which commas or spaces set apart."""
    return list(dict.fromkeys(card for part in text.split(",") for card in _cards(part.split(), roles)))
