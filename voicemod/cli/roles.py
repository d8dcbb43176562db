"""`voicemod roles`: what the cards do."""

import shutil
import sys
import textwrap
from pathlib import Path

import click

from voicemod.base.catalogue import Origin, Role
from voicemod.cli.cardnames import cards_named, cards_option, warned_catalogue
from voicemod.words.listing import GROUPS

EXAMPLES = """\b
Examples:
  voicemod roles                   every card
  voicemod roles siren lone wolf   these two
  voicemod roles --cards my.yaml   check a file of your own cards, and list them too
"""


def _entry(role: Role) -> str:
    # Only a terminal gets folded lines, so that a description stays whole for grep.
    width = min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else sys.maxsize
    about = textwrap.fill(role.description, width, initial_indent="  ", subsequent_indent="  ")
    return f"{role.name} ({role.id}), {'a wolf' if role.wolf else 'no wolf'}\n{about}"


@click.command(epilog=EXAMPLES, short_help="Say what the cards do.")
@click.argument("cards", nargs=-1)
@cards_option
def command(cards: tuple[str, ...], card_file: Path | None) -> None:
    """Say what each of the CARDS does, or every card. The word in brackets is its name in a game file."""
    roles = warned_catalogue(card_file)
    parts = [_entry(roles[card]) for card in cards_named(" ".join(cards), roles)]
    for origin, group in () if parts else roles.groups().items():
        parts += [*[f"== {GROUPS[origin]}"] * (origin is not Origin.PRINTED), *map(_entry, group)]
    click.echo("\n\n".join(parts))
