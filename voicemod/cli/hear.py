"""`voicemod hear`: what the moderator would make of a recording."""

import json
import os
import sys
from pathlib import Path

import click

from voicemod.base.errors import VoicemodError
from voicemod.cli.reading import language_option, settings_with
from voicemod.cli.transcript import transcribe
from voicemod.conductor.listening import prompt_after
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.files.gamefile import read_game
from voicemod.game.board import Phase
from voicemod.game.replay import play_out

EXAMPLES = """\b
Examples:
  voicemod hear try.wav --game day-one.yaml                 "Moderator, who is alive?"
  voicemod hear ana.wav --game party.yaml --expect player   "Ana", or "seat one"
  voicemod hear *.flac --game day-one.yaml --json

The game stands as it does after the file's moves, so add the move "dawn" to try the day's commands.
"""


@click.command(epilog=EXAMPLES)
@click.argument("audio", nargs=-1, required=True)
@click.option("--game", required=True, type=click.Path(path_type=Path), help="The game file.")
@click.option(
    "--expect",
    type=click.Choice(["command", "player", "yesno"]),
    default="command",
    help='The wake word and a command (the default), or an answer to "who?" or "is that right?".',
)
@click.option(
    "--engine",
    type=click.Choice([engine.value for engine in EngineName], case_sensitive=False),
    default=EngineName.AUTO.value,
    help="By default, what a game would use.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each file.")
@language_option
def command(
    audio: tuple[str, ...], game: Path, expect: str, engine: str, as_json: bool, language: str | None
) -> None:
    """Try names, a room or a microphone: say what is heard in WAV or FLAC files."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in a game; NumPy reads it at import
    from voicemod.devices.audio.hearing.engines import load
    from voicemod.devices.audio.hearing.names import name_warnings
    from voicemod.devices.audio.hearing.recording import listen_to, read_sound

    file = read_game(game)
    played = play_out(file.dealt(), file.moves).game
    language = settings_with({"language": language}).language
    prompt = prompt_after(played, expect, language)
    engines = load(EngineName(engine), language)
    if not as_json:
        for warning in name_warnings(file.table.guests, engines.language):
            click.echo(warning, err=True)
        if expect == "command" and played.board.phase is Phase.NIGHT:
            click.echo(f'It is night in {game}. For the day\'s commands, add the move "dawn".', err=True)
    failed = False
    for name in audio:
        try:
            results = listen_to(read_sound(Path(name)), engines, file.table.guests, prompt)
        except VoicemodError as error:
            click.echo(f"voicemod: {error}", err=True)
            failed = True
            continue
        heard, asked = transcribe(results, prompt, engines.language)
        if as_json:
            click.echo(json.dumps({"file": name, "heard": heard, "asked": asked, "engine": engines.name}))
        else:
            said = [*heard, *(f"(would ask: {question})" for question in asked)]
            click.echo(f"{click.format_filename(name)}: {'; '.join(said) or '(nothing)'}")
    if failed:
        sys.exit(2)
