"""`voicemod roles`: what the cards do."""

import shutil
import sys
import textwrap
from pathlib import Path

import click

from voicemod.base.catalogue import Catalogue, Origin, Role
from voicemod.cardfiles.own import is_powerless
from voicemod.cli.cardnames import cards_named, cards_option, warned_catalogue
from voicemod.cli.reading import language_option, settings_with
from voicemod.devices.terminal.wording import screen_words
from voicemod.protocol.translatable import translated
from voicemod.words.language import load_language
from voicemod.words.listing import GROUPS

EXAMPLES = """\b
Examples:
  voicemod roles                   every card
  voicemod roles siren lone wolf   these two
  voicemod roles --cards my.yaml   check a file of your own cards, and list them too
"""


def _entry(role: Role, roles: Catalogue, language: str) -> str:
    # Only a terminal gets folded lines, so that a description stays whole for grep.
    width = min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else sys.maxsize
    words = screen_words(language)
    about = [role.description, *[words("roles.powerless")] * is_powerless(role.id, roles)]
    title = words("roles.wolf" if role.wolf else "roles.village", name=role.name, id=role.id)
    return "\n".join(
        [title, *(textwrap.fill(text, width, initial_indent="  ", subsequent_indent="  ") for text in about)]
    )


@click.command(epilog=EXAMPLES, short_help="Say what the cards do.")
@click.argument("cards", nargs=-1)
@cards_option
@language_option
def command(cards: tuple[str, ...], card_file: Path | None, language: str | None) -> None:
    """Say what each of the CARDS does, or every card. The word in brackets is its name in a game file."""
    english, language = warned_catalogue(card_file), settings_with({"language": language}).language
    roles = load_language(language).cards(english)
    parts = [_entry(roles[card], english, language) for card in cards_named(" ".join(cards), english)]
    for origin, group in () if parts else roles.groups().items():
        parts += [f"== {translated(GROUPS[origin], language)}"] if origin is not Origin.PRINTED else []
        parts += [_entry(role, english, language) for role in group]
    click.echo("\n\n".join(parts))
