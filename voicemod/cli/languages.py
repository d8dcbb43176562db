"""`voicemod languages`: which languages there are, and what a language's folder lacks."""

import click

from voicemod.base.errors import VoicemodError
from voicemod.base.languages import language_folder, language_folders, own_languages
from voicemod.base.overlay import ABOUT
from voicemod.cli.reading import language_named
from voicemod.words.language import load_language
from voicemod.words.script import load_script

EXAMPLES = """\b
Examples:
  voicemod languages          those that --language takes, and their folders
  voicemod languages ./fr     check a folder, and list what is missing
"""


@click.command(epilog=EXAMPLES, short_help="List the languages, or check a language's folder.")
@click.argument("language", required=False)
@click.pass_context
def command(ctx: click.Context, language: str | None) -> None:
    """List the languages. With a LANGUAGE's code or folder, list what it lacks or has wrong."""
    if language is None:
        _list()
        return
    folder = language_folder(language_named(language))
    flaws = folder.flaws()
    for flaw in flaws:
        click.echo(flaw)
    missing = sum(flaw.missing for flaw in flaws)
    if len(flaws) > missing:
        click.echo(
            f"\nWrong: {len(flaws) - missing}. Missing: {missing}. It cannot be used until nothing is wrong."
        )
        ctx.exit(1)
    _ = load_script(language=folder.id), load_language(folder.id).phrasebook
    if missing:
        click.echo(
            f"\nMissing: {missing}. It can be used, with English for what is said or shown and missing."
        )
        ctx.exit(1)
    click.echo(f"{folder.name} is whole.")


def _list() -> None:
    for code, folder in language_folders().items():
        try:
            names = dict.fromkeys((folder.name, folder.words(ABOUT)["english"]))
            click.echo(f"{code}  {', '.join(names)}  {folder.path}")
        except VoicemodError as error:
            click.echo(f"{code}  {error}")
    click.echo(f"\nA folder of your own goes in {own_languages()}")
