"""`voicemod party`: host a whole evening from a browser."""

import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from voicemod.base.errors import VoicemodError
from voicemod.cli.flags import table_flags
from voicemod.cli.hosting import Remarks, can_ask, prepared, run
from voicemod.cli.reading import settings_with, warned_game
from voicemod.cli.resume import latest_unfinished
from voicemod.files.journal import JournalInUse
from voicemod.hosting.evening import options
from voicemod.hosting.evening.keeper import EveningKeeper
from voicemod.hosting.evening.remembered import FILE, laid
from voicemod.hosting.session import Session
from voicemod.hosting.starting import evening_of, tonights_evening, unfinished_game
from voicemod.hosting.wizard.names import ask_meant

EXAMPLES = """\b
Examples:
  voicemod party               an empty table; or tonight's, after a crash
  voicemod party guests.txt    with these guests seated already
  voicemod party --no-screen   set up from a phone or a number pad, as on a Pi
"""


@click.command(epilog=EXAMPLES)
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--new", is_flag=True, help="Begin a new evening, even if one is under way.")
@table_flags
def command(file: Path | None, new: bool, **flags: Any) -> None:
    """Host an evening from a browser. Guests join on their phones, or are listed in FILE."""
    remarks, table = Remarks(), warned_game(file, ask_meant if can_ask() else None).table if file else None
    screen = settings_with({"screen": flags.get("screen")}).screen
    keeper = tonights_evening(remarks.tell, anew=new, screen=screen)
    if not keeper.path and screen:
        keeper.evening = keeper.evening.having(options.TEACH, options.ON)
    session = _broken_off(keeper, remarks, any_game=not screen and not new)
    if session:
        keeper.close()
        keeper = evening_of(session, remarks.tell)
    elif table:
        keeper.evening = laid(keeper.evening, table, FILE)
    host_from_a_browser(keeper, {**flags, "screen": screen}, remarks, session)


def host_from_a_browser(
    keeper: EveningKeeper, flags: dict[str, Any], remarks: Remarks, session: Session | None = None
) -> None:
    keeper.evening = replace(keeper.evening, hosted=True)
    start = prepared(
        keeper, settings_with({}), {**flags, "phones": flags.get("phones") is not False}, remarks, session
    )
    run(start, _browse if keeper.evening.settings.screen and can_ask() and not session else id)


def host_by_voice() -> None:
    """It asks nothing, so it goes on with tonight's evening and any game in it."""
    remarks, usual = Remarks(), settings_with({})
    keeper = tonights_evening(remarks.tell, anew=False, screen=usual.screen)
    if not keeper.path:
        keeper.evening = keeper.evening.having(options.TEACH, options.ON)
    if session := _broken_off(keeper, remarks, any_game=False):
        keeper.close()
        keeper = evening_of(session, remarks.tell)
    keeper.evening = replace(keeper.evening, hosted=True)
    run(prepared(keeper, usual, {"hands_free": True}, remarks, session, ask=False))


def _broken_off(keeper: EveningKeeper, remarks: Remarks, *, any_game: bool) -> Session | None:
    """The evening's own game. With `any_game`, as nobody can be asked, a later one counts too."""
    try:
        path = (any_game and latest_unfinished()) or unfinished_game(keeper.evening, remarks.tell)
        return Session.reopened(path) if path else None
    except JournalInUse:
        raise
    except VoicemodError as error:
        remarks.tell(f"The last game cannot be resumed. {error}")
        return None


def _browse(address: str) -> None:
    """With no desktop, Python would start a text browser in the moderator's own terminal."""
    desktop = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(
        os.environ
    )
    if desktop:
        # In a process of its own, so that the browser neither writes on the screen nor gets its Ctrl-C.
        with suppress(OSError):
            nowhere = subprocess.DEVNULL
            command = [sys.executable, "-P", "-m", "webbrowser", "-t", address]
            subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
