"""`voicemod deck`: suggest a deck, and say how it fares among bots."""

import json
import shutil
import sys
import textwrap
from dataclasses import asdict
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from voicemod.bots.advice import cautions, describe
from voicemod.bots.decks import Suggestion, suggest
from voicemod.bots.styles import STYLES
from voicemod.cli.cardnames import cards_named, cards_option, warned_catalogue

EXAMPLES = """\b
Examples:
  voicemod deck 12
  voicemod deck 9 --style classic --include hunter --ban preacher,cub
  voicemod deck 10 --include bodyguard --cards cards.yaml
  voicemod deck 20 --style wedding-chaos --json
"""


def _as_json(suggestion: Suggestion) -> str:
    return json.dumps(
        {
            "style": suggestion.style.id,
            "deck": suggestion.deck,
            "spare": suggestion.spare,
            "endings": {entry.ending: entry.share for entry in suggestion.endings},
            "errors": {entry.ending: round(entry.error, 4) for entry in suggestion.endings},
            "games": suggestion.games,
            "balanced": suggestion.balanced,
            "nights": asdict(suggestion.nights),
            "minutes": asdict(suggestion.minutes),
            "note": " ".join(cautions(suggestion)),
        }
    )


@click.command(epilog=EXAMPLES, short_help="Suggest a deck for a number of players.")
@click.argument("players", type=int)
@click.option(
    "--style", type=click.Choice(list(STYLES), case_sensitive=False), default="first-game", show_default=True
)
@click.option("--include", multiple=True, metavar="CARDS", help="Cards that it must have.")
@click.option("--ban", multiple=True, metavar="CARDS", help="Cards that it must not have.")
@cards_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(
    players: int,
    style: str,
    include: tuple[str, ...],
    ban: tuple[str, ...],
    card_file: Path | None,
    as_json: bool,
) -> None:
    """Suggest a deck for 5 to 30 PLAYERS, and show how its games end when bots play them."""
    roles = warned_catalogue(card_file)
    wanted, banned = (cards_named(",".join(texts), roles) for texts in (include, ban))
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Bots are playing", total=1)
        suggestion = suggest(
            players, style, wanted, banned, lambda done: bar.update(task, completed=done), roles=roles
        )
    if as_json:
        click.echo(_as_json(suggestion))
        return
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for line in describe(suggestion):
        click.echo(textwrap.fill(line, width, subsequent_indent=" " * 12 * line.startswith(" ")))
    click.echo("\nFor a game file, which adds the plain cards by itself:")
    specials = tuple(card for card in suggestion.deck if roles[card].special)
    for key, cards in (("deck", specials), ("spare", suggestion.spare)):
        if cards:
            click.echo(f"{key}: [{', '.join(cards)}]")
