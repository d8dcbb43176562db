"""`voicemod models`: list, download and import models."""

from pathlib import Path

import click

from voicemod.base.errors import VoicemodError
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
    from voicemod.welcome.downloads import fetch_with_bar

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
def import_(path: Path) -> None:
    """Install a model from a folder or a zip file."""
    from voicemod.models.install import adopt

    for model in adopt(path):
        click.echo(f"{model.name} is installed.")
        _name_engine(model)


def _name_engine(model: Model) -> None:
    if not model.use.available:
        click.echo(f"{model.name} needs the {model.use} extra. {model.use.cure}")
