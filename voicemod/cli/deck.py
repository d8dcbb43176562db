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

from voicemod.base.languages import DEFAULT
from voicemod.bots.advice import cautions, describe
from voicemod.bots.decks import is_fair, suggest
from voicemod.bots.styles import STYLES
from voicemod.bots.tally import Span, Tally
from voicemod.cli.cardnames import cards_named, cards_option, warned_catalogue
from voicemod.conductor.room import Room
from voicemod.hosting.length import likely_minutes

EXAMPLES = """\b
Examples:
  voicemod deck 12
  voicemod deck 9 --style classic --include hunter --ban preacher,cub
  voicemod deck 10 --include bodyguard --cards cards.yaml
  voicemod deck 20 --style wedding-chaos --json
"""


def _rules(tally: Tally) -> dict[str, bool]:
    """A small table's deck was measured with no first attack."""
    return {} if tally.table.rules.first_night_kill else {"first_night_kill": False}


def _as_data(style: str, tally: Tally, minutes: Span) -> dict[str, object]:
    return {
        "style": style,
        "deck": tally.table.deck,
        "spare": tally.table.spare,
        "rules": _rules(tally),
        "endings": tally.shares,
        "errors": {ending: round(tally.error(ending), 4) for ending in tally.shares},
        "games": tally.games,
        "balanced": is_fair(tally),
        "nights": asdict(tally.nights),
        "minutes": asdict(minutes),
        "note": " ".join(cautions(tally)),
    }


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
        tally = suggest(
            players, style, wanted, banned, lambda done: bar.update(task, completed=done), roles=roles
        )
    minutes = likely_minutes(tally, Room(), DEFAULT)
    if as_json:
        click.echo(json.dumps(_as_data(style, tally, minutes)))
        return
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for line in describe(STYLES[style], tally, minutes):
        click.echo(textwrap.fill(line, width, subsequent_indent=" " * 12 if line.startswith(" ") else ""))
    click.echo("\nFor a game file, which adds the plain cards by itself:")
    specials = tuple(card for card in tally.table.deck if roles[card].special)
    for key, cards in (("deck", specials), ("spare", tally.table.spare)):
        if cards:
            click.echo(f"{key}: [{', '.join(cards)}]")
    if rules := _rules(tally):
        click.echo(f"rules: {json.dumps(rules)}".replace('"', ""))
