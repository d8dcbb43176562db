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
from voicemod.cli.flags import flagged, table_flags
from voicemod.cli.play import allow_second_game, can_ask, playable
from voicemod.cli.reading import settings_with, warn
from voicemod.conductor.closing import is_over
from voicemod.devices.phones.server import PORT_NOTE
from voicemod.devices.terminal.wording import screen_words
from voicemod.files.lock import WriteLock
from voicemod.files.settings import Settings
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.evening.store import evening_path
from voicemod.hosting.evenings import Warn, latest_game, put_away, todays_evening
from voicemod.hosting.party import PartyModerator
from voicemod.hosting.rooms import check
from voicemod.hosting.session import BIND, PHONES, SETTINGS, Session, recap_page
from voicemod.hosting.wizard.resuming import reminder
from voicemod.hosting.wizard.unfinished import worth_a_reminder

_REMARKS = 3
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
    host_evening(flags, file, anew=new)


def host_evening(flags: dict[str, Any], file: Path | None = None, *, anew: bool = False) -> None:
    lock = WriteLock(evening_path())
    if not lock.take():
        raise VoicemodError("Another voicemod is hosting an evening on this machine. Look for its window.")
    try:
        moderator = _prepared({**flags, "phones": flags.get("phones") is not False}, file, anew)
        try:
            moderator.play()
        finally:
            moderator.session.close()
            warn(filter(None, [moderator.session.loss]))
        if moderator.ended:
            put_away()
    finally:
        lock.release()
    if not (moderator.ended or moderator.session.loss):
        click.echo(
            moderator.keeper.unsaved or screen_words(moderator.session.settings.language)("saved.evening"),
            err=True,
        )


def _prepared(flags: dict[str, Any], file: Path | None, anew: bool) -> PartyModerator:
    settings = settings_with({"screen": flags.get("screen")})
    remarks: list[str] = []

    def tell(text: str) -> None:
        """The full screen is about to cover it, and the host is looking at a browser."""
        warn([text])
        remarks.append(text)

    evening = todays_evening(file, tell, anew=anew, screen=settings.screen)
    usual, bind = flagged(flags, evening.lineup.table, settings)
    # A flag has the last word, but any port must be the one that the phones know.
    given = {key: value for key, value in evening.options.items() if flags.get(key) is None}
    notes = {
        key: value
        for key, value in evening.notes.items()
        if key != PORT_NOTE or usual.port in (0, settings.port)
    }
    evening = replace(evening, options=given, notes=notes | ({BIND: bind} if bind else {}))
    evening = _without_what_is_gone(evening, usual, tell)
    check(evening.settings(usual), evening.lineup.table)

    path, history = latest_game(evening, tell, any_game=not usual.screen and not anew) or (None, None)
    allow_second_game(ask=can_ask(), but=path)
    resumed, recap = None, ""
    if path and history and history.deal and not is_over(history):
        resumed = Session.reopened(path)
        evening = _with_game(evening, resumed, path)
        resumed.settings = replace(flagged(flags, resumed.table, playable(resumed))[0], screen=usual.screen)
        for key, value in {**evening.notes, SETTINGS: resumed.settings.to_text()}.items():
            resumed.note(key, value)
    elif history:
        evening = evening.after(history)
        with suppress(VoicemodError):
            recap = recap_page(history, usual) if is_over(history) else ""
    if unfinished := "" if resumed else reminder(worth_a_reminder()):
        tell(unfinished)
    browse = usual.screen and can_ask() and not resumed
    return PartyModerator(
        evening,
        usual,
        resumed,
        recap=recap,
        remark=" ".join(remarks[-_REMARKS:]),
        on_open=_browse if browse else id,
    )


def _without_what_is_gone(evening: Evening, usual: Settings, tell: Warn) -> Evening:
    """The host's page is the only way to change the music, and it must open."""
    try:
        check(replace(Settings(), music=evening.settings(usual).music), evening.lineup.table)
    except VoicemodError as error:
        if "music" in evening.options:
            tell(str(error))
        return replace(
            evening, options={key: value for key, value in evening.options.items() if key != "music"}
        )
    return evening


def _with_game(evening: Evening, session: Session, path: Path) -> Evening:
    """A game that was begun without the evening brings its guests and their phones."""
    if path.name == evening.journal:
        return evening
    notes = {key: value for key, value in session.history.notes.items() if key.startswith(PHONES)}
    lineup = evening.lineup if evening.names else Lineup.of(session.table, session.table.roles)
    return replace(evening, lineup=lineup, journal=path.name, scored=False, notes={**evening.notes, **notes})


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
