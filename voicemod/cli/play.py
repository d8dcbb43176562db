"""`voicemod play`: moderate a game."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from voicemod.cli.flags import flagged, table_flags
from voicemod.cli.hosting import Remarks, can_ask, prepared, run
from voicemod.cli.reading import warn, warned_game
from voicemod.files.settings import read_settings
from voicemod.hosting.evening import options
from voicemod.hosting.evening.keeper import EveningKeeper
from voicemod.hosting.evening.remembered import FILE, laid
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.evening.store import SIDE
from voicemod.hosting.rooms import untold_warnings
from voicemod.hosting.wizard.names import ask_meant
from voicemod.hosting.wizard.wording import use_language

EXAMPLES = """\b
Examples:
  voicemod play party.yaml                 a laptop on the table
  voicemod play guests.txt --phones        phones too, and a TV
  voicemod play party.yaml --no-screen     a speaker, a number pad and paper cards
  voicemod play party.yaml --plain --earbud "Ana=USB Headset"
"""


@click.command(epilog=EXAMPLES)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--intro", is_flag=True, help="Rehearse first: a night's choice, and a trial.")
@table_flags
def command(file: Path, intro: bool, **flags: Any) -> None:
    """Moderate a game at the table in FILE, a game file or a guest list."""
    play_file(file, flags, intro=intro)


def play_file(file: Path, flags: dict[str, Any], *, intro: bool = False) -> None:
    use_language(flags.get("language") or read_settings()[0].language)
    game_file = warned_game(file, ask_meant if can_ask() else None)
    settings, _ = flagged(flags, game_file.table)
    warn(f"{file}: {warning}" for warning in untold_warnings(settings, game_file.table))
    if can_ask() and settings.screen:
        from voicemod.devices.audio.models.offer import due
        from voicemod.hosting.wizard.downloads import offer_downloads

        offer_downloads(due(settings.language))
    if game_file.deal and settings.paper and not game_file.seen:
        warn(
            ["The file fixes the deal, so there is no roll call. Take out the deal or seed for paper cards."]
        )
    evening = laid(Evening(options={options.TEACH: options.ON} if intro else {}), game_file.table, FILE)
    start = prepared(EveningKeeper(evening, SIDE), settings, flags, Remarks(), ask=settings.screen)
    run(replace(start, file=game_file, deal_now=not settings.phones))
