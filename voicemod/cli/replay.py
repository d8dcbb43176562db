"""`voicemod replay`: play game files through with no waiting."""

import json
from pathlib import Path

import click

from voicemod.base.errors import VoicemodError
from voicemod.cli.reading import language_option, settings_with, warned_game
from voicemod.game.replay import play_out
from voicemod.words.report import report, story
from voicemod.words.script import load_script

EXAMPLES = """\b
Examples:
  voicemod replay game.yaml                   print the game as a story
  voicemod replay game.yaml --json            its result, for a program
  voicemod replay game.yaml --audio game.wav  what the room would hear
"""


@click.command(epilog=EXAMPLES)
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON a file.")
@click.option("--audio", type=click.Path(path_type=Path), help="Write the room's sound to this WAV file.")
@language_option
def command(files: tuple[Path, ...], as_json: bool, audio: Path | None, language: str | None) -> None:
    """Play the moves in game files, and print what comes of them."""
    if audio and len(files) > 1:
        raise click.UsageError("--audio takes one game file.")
    settings = settings_with({"language": language})
    script = load_script(settings.script, language=settings.language)
    unread = False
    for path in files:
        try:
            game_file = warned_game(path)
        except VoicemodError as error:
            click.echo(f"voicemod: {error}", err=True)
            unread = True
            continue
        deal = game_file.dealt()
        replay = play_out(deal, game_file.moves)
        if audio:
            from voicemod.hosting.recording import record

            record(deal, replay.accepted, settings, audio)
        if as_json:
            click.echo(json.dumps(report(replay, script)))
        else:
            heading = [f"== {path}"] if len(files) > 1 else []
            click.echo("\n".join(heading + story(replay, game_file.moves, script)))
    if unread:
        raise SystemExit(2)
