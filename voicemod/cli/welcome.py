"""`voicemod` with no command: set up a table by questions, and play."""

import sys
from dataclasses import replace

import click

from voicemod.cli.reading import settings_with, warn
from voicemod.files.settings import read_settings
from voicemod.hosting.wizard.wording import say


@click.command()
@click.pass_context
def command(ctx: click.Context, hands_free: bool) -> None:
    at_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if hands_free or (at_a_terminal and read_settings()[0].hands_free):
        from voicemod.cli.party import host_by_voice

        host_by_voice()
        return
    if not at_a_terminal:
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
    from voicemod.cli.hosting import Remarks, allow_second_game, prepared, run
    from voicemod.cli.party import host_from_a_browser
    from voicemod.cli.resume import go_on, latest_unfinished
    from voicemod.hosting.session import Session
    from voicemod.hosting.wizard.resuming import offer_unfinished
    from voicemod.hosting.wizard.wizard import open_evening, prepare

    try:
        latest_unfinished()
    except VoicemodError as error:
        warn([f"The last game cannot be resumed. {error}"])
    if journal := offer_unfinished():
        return go_on(Session.reopened(journal), {})
    allow_second_game(ask=True)
    keeper = open_evening(settings)
    if prepare(keeper):
        return host_from_a_browser(keeper, {}, Remarks())
    start = prepared(keeper, keeper.evening.usual, {}, Remarks(), ask=False)
    return run(replace(start, deal_now=not keeper.evening.settings.phones))
