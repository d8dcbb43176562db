"""`voicemod` with no command: set up a table by questions, and play."""

import sys
from pathlib import Path

import click

from voicemod.cli.reading import settings_with, warn
from voicemod.hosting.wizard.wording import say


@click.command()
@click.pass_context
def command(ctx: click.Context) -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        click.echo(ctx.find_root().get_help())
        return
    try:
        _set_up_and_play()
    except (EOFError, KeyboardInterrupt):
        click.echo("\n" + say("goodbye"))
        ctx.exit(1)


def _set_up_and_play() -> None:
    settings = settings_with({})
    click.echo(say("welcome"))
    # Imported only now, so that the greeting is not kept waiting.
    from voicemod.base.errors import VoicemodError
    from voicemod.cli.play import allow_second_game, start
    from voicemod.cli.resume import latest_unfinished, resume
    from voicemod.files.gamefile import GameFile
    from voicemod.hosting.wizard.memory import table_path
    from voicemod.hosting.wizard.resuming import offer_unfinished
    from voicemod.hosting.wizard.wizard import between_games, prepare

    try:
        latest_unfinished()
    except VoicemodError as error:
        warn([f"The last game cannot be resumed. {error}"])
    if journal := offer_unfinished():
        resume(journal, between=between_games)
        return None
    allow_second_game(ask=True)
    plan = prepare(settings)
    if plan.in_a_browser:
        return _host_from_a_browser(table_path() if plan.table.guests else None)
    return start(
        GameFile(plan.table), plan.settings, intro=plan.teach, practice=plan.teach, between=between_games
    )


def _host_from_a_browser(table: Path | None) -> None:
    from voicemod.cli.party import host_evening

    host_evening({}, table)
