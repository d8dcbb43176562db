"""The processor time that hearing takes, beside another checkout's and CTranslate2's, on the same clips.

    python -m scripts.benchmarks.hearing.speed [--beside CHECKOUT]

A checkout is timed through `voicemod hear`, less what it takes over one second of silence.
"""

import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import ctranslate2
import numpy as np
import soundfile

from scripts.benchmarks.hearing import cases
from scripts.benchmarks.hearing.mixing import RATE, levelled
from scripts.benchmarks.hearing.talk import table_talk
from tests.hearing.old_whisper import install_as_release_0_1
from tests.hearing.table import game_file
from voicemod.devices.audio.hearing.whisper.spectrum import spectrum
from voicemod.devices.audio.models.install import download
from voicemod.devices.audio.models.store import installed

MODEL, COMMANDS, TALK = "whisper-tiny.en", 20, 300


def through_hear(checkout: Path, home: Path, sounds: list[np.ndarray]) -> float:
    files = [str(home / f"{number}.wav") for number in range(len(sounds))]
    for file, sound in zip(files, sounds, strict=True):
        soundfile.write(file, sound, RATE)
    command = [sys.executable, "-m", "voicemod", "hear", *files, "--game", str(home / "game.yaml")]
    env = os.environ | {"VOICEMOD_HOME": str(home), "PYTHONPATH": str(checkout)}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, cwd=checkout, env=env, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def by_ctranslate2(folder: Path, sounds: list[np.ndarray], seconds: int) -> float:
    """Greedy, in a window of so many seconds. It finds no speech, and weighs no other reading."""
    model, began = ctranslate2.models.Whisper(str(folder), intra_threads=1), time.process_time()
    for sound in sounds:
        window = spectrum(np.pad(sound, (0, seconds * RATE))[: seconds * RATE])
        features = ctranslate2.StorageView.from_array(np.ascontiguousarray(window.T[None]))
        model.generate(features, [["<|startoftranscript|>", "<|notimestamps|>"]], beam_size=1, max_length=40)
    return time.process_time() - began


@click.command(help=__doc__)
@click.option("--beside", type=click.Path(exists=True, path_type=Path), multiple=True)
def main(beside: tuple[Path, ...]) -> None:
    party = cases.Party(12, held_out=True)
    rows = [row for row in cases.plain_rows() if row["situation"] == "day"]
    said = cases.at_one_table(random.Random(0).choices(rows, k=COMMANDS), party)
    commands = [np.pad(levelled(each.voice()), RATE // 2) for each in said]
    talk = table_talk(cases.at_one_table(party.rows("table-talk")[::3], party), TALK, random.Random(0))
    model = installed(MODEL) or download(MODEL)
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        shutil.copytree(model, home / "data/models" / MODEL)
        game_file(home / "game.yaml", party.table())
        for checkout in (cases.SCRIPTS.parent.parent, *map(Path.resolve, beside)):
            through_hear(checkout, home, silence := [np.zeros(RATE)])  # It compiles what it imports.
            start, each, talking = (through_hear(checkout, home, x) for x in (silence, commands, [talk]))
            click.echo(
                f"{checkout}: {start:.1f} s to start, {(each - start) / COMMANDS:.3f} s a command, "
                f"{(talking - start) * RATE / len(talk):.1%} of one core for table talk"
            )
        install_as_release_0_1(folder := home / "data/models" / MODEL)
        for seconds in (30, 8):
            each = by_ctranslate2(folder, commands, seconds) / COMMANDS
            click.echo(f"CTranslate2 in int8, with a window of {seconds} s: {each:.3f} s a command")


if __name__ == "__main__":
    main()
