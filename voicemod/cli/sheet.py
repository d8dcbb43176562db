"""`voicemod sheet`: a page to print and put on the table."""

from pathlib import Path

import click

from voicemod.cli.cardnames import warned_catalogue
from voicemod.cli.reading import language_option, settings_with, warned_game
from voicemod.devices.terminal.wording import screen_words
from voicemod.pages.sheet import write_sheet

EXAMPLES = """\b
Examples:
  voicemod sheet party.yaml     this table's seats and cards
  voicemod sheet -o all.html    every card
"""


@click.command(epilog=EXAMPLES, short_help="Write a page of commands, keys and cards to print.")
@click.argument("gamefile", required=False, type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    default="voicemod-sheet.html",
    show_default=True,
    type=click.Path(path_type=Path),
    help="The page to write.",
)
@language_option
def command(gamefile: Path | None, output: Path, language: str | None) -> None:
    """Write a page to print: what to say, the number pad, and the cards of GAMEFILE. It holds no secret."""
    language = settings_with({"language": language}).language
    if gamefile:
        write_sheet(warned_game(gamefile).table, output, language=language)
    else:
        write_sheet(None, output, language, warned_catalogue())
    click.echo(screen_words(language)("sheet.written", path=output.absolute()))
