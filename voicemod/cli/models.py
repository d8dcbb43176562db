"""`voicemod models`: list, download and import models."""

from pathlib import Path

import click

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import language_folder
from voicemod.cli.reading import settings_with
from voicemod.devices.audio.models.listing import Model, find, megabytes, models
from voicemod.devices.audio.models.store import imported, installed, models_folder

EXAMPLES = """\b
Examples:
  voicemod models                             what there is, and what is installed
  voicemod models get vosk whisper-tiny.en    download two models
  voicemod models import ~/Downloads/vosk-model-small-en-us-0.15.zip
  voicemod models import ~/Downloads/es_MX-ald-medium.onnx
"""


@click.group(invoke_without_command=True, epilog=EXAMPLES)
@click.pass_context
def command(ctx: click.Context) -> None:
    """List, download or import the models that hear and speak. A game needs none of them."""
    if ctx.invoked_subcommand is not None:
        return
    listed = [*models(), *imported()]
    width = max(len(model.name) for model in listed)
    for model in listed:
        state = "installed" if installed(model.name) else megabytes(model.size)
        needs = "" if model.use.available else f"; needs the {model.use} extra"
        click.echo(f"{model.name:{width}}  {state:>9}  {model.about} ({model.licence}{needs})")
    click.echo(f"\nKept in {models_folder()}. Download one with: voicemod models get NAME")


@command.command("get")
@click.argument("names", nargs=-1, required=True)
def get(names: tuple[str, ...]) -> None:
    """Download models by name."""
    from voicemod.hosting.wizard.downloads import fetch_with_bar

    wanted = []
    for model in dict.fromkeys(map(find, names)):
        if installed(model.name):
            click.echo(f"{model.name} is already installed.")
        else:
            wanted.append(model)
    failures = fetch_with_bar(wanted) if wanted else {}
    for model in wanted:
        _name_engine(model)
    if failures:
        raise VoicemodError("\n".join(failures.values()))


@command.command("import")
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--language", metavar="CODE", help="The language of a Vosk model whose name does not tell.")
def import_(path: Path, language: str | None) -> None:
    """Install a model from a folder or a zip file, or a Piper voice of your own."""
    from voicemod.devices.audio.models.install import adopt

    code = language_folder(settings_with({"language": language}).language).code
    for model in adopt(path, code if language else "", code):
        click.echo(f"{model.name} is installed.")
        _name_engine(model)


def _name_engine(model: Model) -> None:
    if not model.use.available:
        click.echo(f"{model.name} needs the {model.use} extra. {model.use.cure}")
