"""Run recordings through the game's own listener, as after the talk key, with another grammar.

    python -m scripts.hear_orders GRAMMAR AUDIO...

GRAMMAR is the YAML of Picovoice's speech-to-intent benchmark. It prints a line of JSON a file, with no slots
where the listener would stay silent or ask. Whisper's model is downloaded if it is missing.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in a game

import json
import sys
from pathlib import Path

import click

from scripts.benchmarks.hearing.orders import expecting, slots_of
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.hearing.engine import EngineName, Engines
from voicemod.devices.audio.hearing.engines import WHISPERS, load
from voicemod.devices.audio.hearing.listener import Listener
from voicemod.devices.audio.hearing.recording import play_to, read_sound
from voicemod.devices.audio.models.install import download
from voicemod.devices.audio.models.store import installed
from voicemod.protocol.inputs import Act
from voicemod.protocol.prompts import Prompt


def best_engines() -> Engines:
    """With Whisper, unless its model is missing and cannot be downloaded."""
    if not any(map(installed, WHISPERS)):
        click.echo(f"Downloading {WHISPERS[0]}.", err=True)
        try:
            download(WHISPERS[0])
        except VoicemodError as error:
            click.echo(error, err=True)
            return load(EngineName.AUTO, "en")
    return load(EngineName.WHISPER, "en")


@click.command(help=__doc__)
@click.argument("grammar", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("audio", nargs=-1, required=True)
def main(grammar: Path, audio: tuple[str, ...]) -> None:
    expect, engines, failed = expecting(grammar), best_engines(), False
    click.echo(engines.summary, err=True)
    for name in audio:
        listener = Listener(engines, (), expect=expect)
        listener.listen_for(Prompt())
        listener.talk()
        try:
            acts = [heard for heard in play_to(listener, read_sound(Path(name))) if isinstance(heard, Act)]
        except VoicemodError as error:
            click.echo(error, err=True)
            failed = True
        else:
            click.echo(json.dumps({"file": name, "slots": slots_of(acts[0], expect.slots) if acts else {}}))
    sys.exit(2 * failed)


if __name__ == "__main__":
    try:
        main()
    except VoicemodError as error:
        raise SystemExit(str(error)) from None
