"""`voicemod models`, and the first run's offer of the Vosk model."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.models.listing import Model, find, megabytes, models
from voicemod.models.store import installed, models_folder

EXAMPLES = """\b
Examples:
  voicemod models                             what there is, and what is installed
  voicemod models get vosk whisper-tiny.en    download two models
  voicemod models import ~/Downloads/vosk-model-small-en-us-0.15.zip
"""


@click.group(invoke_without_command=True, epilog=EXAMPLES)
@click.pass_context
def command(ctx: click.Context) -> None:
    """List, download or import the models that hear and speak. A game needs none of them."""
    if ctx.invoked_subcommand is not None:
        return
    width = max(len(model.name) for model in models())
    for model in models():
        state = "installed" if installed(model.name) else megabytes(model.size)
        needs = "" if model.use.available else f"; needs the {model.use} extra"
        click.echo(f"{model.name:{width}}  {state:>9}  {model.about} ({model.licence}{needs})")
    click.echo(f"\nKept in {models_folder()}. Download one with: voicemod models get NAME")


@command.command("get")
@click.argument("names", nargs=-1, required=True)
def get(names: tuple[str, ...]) -> None:
    """Download models by name."""
    for model in [find(name) for name in names]:
        if installed(model.name):
            click.echo(f"{model.name} is already installed.")
        else:
            download_with_bar(model)


@command.command("import")
@click.argument("path", type=click.Path(path_type=Path))
def import_(path: Path) -> None:
    """Install a model from a folder or a zip file."""
    from voicemod.models.install import adopt

    for model in adopt(path):
        _announce(model)


def download_with_bar(model: Model) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    from voicemod.models.install import download

    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task = progress.add_task(model.name, total=model.size)
        download(model.name, lambda size: progress.advance(task, size))
    _announce(model)


def offer_vosk() -> None:
    """Offer the Vosk model once, if someone is there to answer. Whatever happens, the game can go on."""
    asked = data_folder() / "vosk-was-offered"
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or asked.exists() or installed("vosk"):
        return
    model = find("vosk")
    wanted = click.confirm(
        f"Download the Vosk model, to hear the table ({megabytes(model.size)})?", default=True
    )
    with suppress(OSError):
        asked.parent.mkdir(parents=True, exist_ok=True)
        asked.touch()
    try:
        if wanted:
            download_with_bar(model)
            return
    except VoicemodError as error:
        click.echo(error)
    except KeyboardInterrupt:
        click.echo("The download was stopped.")
    click.echo("Playing with the built-in hearing. To get Vosk later: voicemod models get vosk")


def _announce(model: Model) -> None:
    click.echo(f"{model.name} is installed.")
    if not model.use.available:
        click.echo(f"It needs the {model.use} extra. {model.use.cure}")
