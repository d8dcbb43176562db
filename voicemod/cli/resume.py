"""`voicemod resume`: go on with a game that was broken off."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from voicemod.base.errors import VoicemodError
from voicemod.cli.flags import flagged, table_flags
from voicemod.cli.play import host, play_file
from voicemod.cli.reading import warn
from voicemod.conductor.closing import is_over
from voicemod.files.journal import JournalInUse, latest_journal, named_journal, read_journal
from voicemod.files.settings import Settings
from voicemod.game.records import History
from voicemod.live.moderator import Between
from voicemod.live.rooms import check
from voicemod.live.session import BIND, SETTINGS, Session

EXAMPLES = """\b
Examples:
  voicemod resume                       the latest game, set up as it was
  voicemod resume --plain --pace slow   with other settings
"""


@click.command(epilog=EXAMPLES)
@click.argument("journal", required=False, type=click.Path(path_type=Path))
@click.option(
    "--or-play",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="With no game to go on with, start one from this file.",
)
@table_flags
def command(journal: Path | None, or_play: Path | None, **flags: Any) -> None:
    """Go on with the latest game, after a crash or a power cut."""
    try:
        path = named_journal(journal) if journal else unfinished(dealt=or_play is not None)
        session = Session.reopened(path) if path else None
    except VoicemodError as error:
        # A service would meet a damaged journal again at every start, and never play.
        if not or_play or isinstance(error, JournalInUse):
            raise
        warn([str(error)])
        session = None
    if session:
        _go_on(session, flags)
    elif or_play:
        play_file(or_play, flags)
    else:
        raise VoicemodError("There is no unfinished game. Start one with: voicemod")


def unfinished(*, dealt: bool = True) -> Path | None:
    """The latest journal, unless its game is over or, if `dealt`, never got its cards."""
    path = latest_journal()
    history = History.of(read_journal(path)) if path else None
    return path if history and not is_over(history) and (history.deal or not dealt) else None


def resume(path: Path, *, flags: dict[str, Any] | None = None, between: Between | None = None) -> None:
    _go_on(Session.reopened(path), flags or {}, between)


def _go_on(session: Session, flags: dict[str, Any], between: Between | None = None) -> None:
    try:
        if session.over:
            raise VoicemodError("That game is over. Hear its story with: voicemod recap")
        session.settings, bind = flagged(flags, session.table, _playable(session))
        check(session.settings, session.table)
    except VoicemodError:
        session.close()
        raise
    session.note(SETTINGS, session.settings.to_text())
    if bind:
        session.note(BIND, bind)
    host(session, between)


def _playable(session: Session) -> Settings:
    """A script, a voice or an earbud that has gone since the game began must not cost the game."""
    settings, usual = session.settings, Settings()
    for key in ("script", "voice", "earbuds"):
        if getattr(settings, key) == getattr(usual, key):
            continue
        try:
            check(replace(usual, speaker=settings.speaker, **{key: getattr(settings, key)}), session.table)
        except VoicemodError as error:
            warn([f"{error} Going on without it."])
            settings = replace(settings, **{key: getattr(usual, key)})
    return settings
