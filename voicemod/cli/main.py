"""The entry point. Subcommands are imported only when run, so that the first word comes soon after launch."""

import importlib
import io
import os
import sys
from pathlib import Path

import click

from voicemod.base.errors import VoicemodError
from voicemod.base.lastfault import kind_and_place, note_fault
from voicemod.base.textfile import system_cause

COMMANDS = (
    "party",
    "play",
    "resume",
    "demo",
    "deck",
    "roles",
    "sheet",
    "recap",
    "export",
    "replay",
    "hear",
    "models",
    "languages",
    "doctor",
    "report",
)

EXAMPLES = """\b
Examples:
  voicemod                      set up a table and play
  voicemod party                host an evening from a browser
  voicemod demo                 hear bots play a short game
  voicemod play party.yaml      play at the table in a game file
  voicemod resume               go on after a crash or a power cut
"""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"voicemod.cli.{cmd_name}").command
        return command


@click.group(
    cls=Commands,
    invoke_without_command=True,
    epilog=EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="voicemod")
@click.option("--hands-free", is_flag=True, help="Set up and play by voice alone.")
@click.pass_context
def voicemod(ctx: click.Context, hands_free: bool) -> None:
    """An offline voice moderator for Wedding Werewolf. With no command, it sets up a game."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(importlib.import_module("voicemod.cli.welcome").command, hands_free=hands_free)
    elif hands_free:
        raise click.UsageError(f"Put --hands-free after {ctx.invoked_subcommand}.")


def main() -> None:
    if sys.platform == "win32":
        from voicemod.devices.terminal.windows import unmask_null_device

        unmask_null_device()
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115 (it was closed by the caller)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may be beyond the console's encoding.
    try:
        voicemod(prog_name="voicemod")
    except VoicemodError as error:
        click.echo(f"voicemod: {error}", err=True)
        sys.exit(2)
    except OSError as error:
        click.echo(
            f"voicemod: {error.filename or 'input or output failed'}: {system_cause(error)}.", err=True
        )
        # Or Python would try the output that failed once more as it exits, and print a traceback.
        sys.stdout = io.StringIO()
        sys.exit(2)
    except Exception as fault:
        note_fault("command", kind_and_place(fault))
        raise
