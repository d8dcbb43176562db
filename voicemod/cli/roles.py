"""`voicemod roles`: what the cards do."""

import shutil
import sys
import textwrap

import click

from voicemod.base.catalogue import Role
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cli.cardnames import cards_named

EXAMPLES = """\b
Examples:
  voicemod roles                   every card
  voicemod roles siren lone wolf   these two
"""


def _entry(role: Role) -> str:
    # Only a terminal gets folded lines, so that a description stays whole for grep.
    width = min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else sys.maxsize
    about = textwrap.fill(role.description, width, initial_indent="  ", subsequent_indent="  ")
    return f"{role.name} ({role.id}), {'a wolf' if role.wolf else 'no wolf'}\n{about}"


@click.command(epilog=EXAMPLES, short_help="Say what the cards do.")
@click.argument("cards", nargs=-1)
def command(cards: tuple[str, ...]) -> None:
    """Say what each of the CARDS does, or every card. The word in brackets is its name in a game file."""
    everything = sorted(BUILT_IN.values(), key=lambda role: (not role.wolf, role.special, role.name))
    asked = [BUILT_IN[card] for card in cards_named(" ".join(cards))]
    click.echo("\n\n".join(map(_entry, asked or everything)))
