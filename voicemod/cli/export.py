"""`voicemod export`: a journal as a game file."""

from pathlib import Path

import click

from voicemod.base.errors import VoicemodError
from voicemod.base.textfile import FileError
from voicemod.conductor.closing import is_over
from voicemod.files.gamewriter import export_text
from voicemod.files.journal import (
    REFUSED_MOVE,
    Journal,
    is_in_use,
    journal_folder,
    latest_journal,
    named_journal,
    read_journal,
)
from voicemod.files.saving import save_text
from voicemod.game.moves import Refused
from voicemod.game.notation import write_moves
from voicemod.game.records import EXPOSED, History, Noted

EXAMPLES = """\b
Examples:
  voicemod export                 print the latest game
  voicemod export -o game.yaml    save it, for voicemod replay game.yaml
  voicemod export game-00007.journal
"""


@click.command(epilog=EXAMPLES)
@click.argument("journal", required=False, type=click.Path(path_type=Path))
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Save to this new file.")
def command(journal: Path | None, output: Path | None) -> None:
    """Turn a finished game into a game file, with every card and move in it."""
    if not (path := journal or latest_journal(dealt=True)):
        raise VoicemodError(f"No game has been played yet: there is none in {journal_folder()}.")
    if output and output.exists():
        raise FileError(str(output), None, "this file exists already. Choose another name.")
    history = History.of(read_journal(path := named_journal(path)))
    if history.deal is None:
        raise FileError(str(path), None, "this game stopped before the deal, so there is nothing to export.")
    try:
        deal, moves = write_moves(history)
    except Refused:
        raise FileError(str(path), None, REFUSED_MOVE) from None
    if not is_over(history):
        _expose(path)
    text = export_text(deal, moves)
    if output:
        save_text(output, text)
        click.echo(f"Saved {output}.", err=True)
    else:
        # As bytes, so that a redirected file is UTF-8 whatever the console's own encoding is.
        click.echo(text.encode(), nl=False)


def _expose(path: Path) -> None:
    """The host plays too, so the room must hear of it if this game goes on."""
    if is_in_use(path):
        raise FileError(str(path), None, "this game is being played. Export it when it is over.")
    warning = (
        "This game has not ended, and the file shows everyone's card. If it goes on, the room is told so."
    )
    click.confirm(f"{warning} Export it anyway?", abort=True, err=True)
    with Journal.reopen(path) as journal:
        if not journal.append(Noted(EXPOSED, "yes")):
            raise FileError(str(path), None, f"cannot be written: {journal.trouble}. Nothing is exported.")
