"""`voicemod resume`: go on with a game that was broken off."""

from pathlib import Path
from typing import Any

import click

from voicemod.base.errors import VoicemodError
from voicemod.cli.flags import flagged, table_flags
from voicemod.cli.play import allow_second_game, can_ask, host, play_file, playable
from voicemod.cli.reading import warn
from voicemod.conductor.closing import is_over
from voicemod.files.journal import JournalInUse, latest_journal, named_journal, read_journal
from voicemod.game.records import History
from voicemod.hosting.evenings import is_of_an_evening, is_under_way
from voicemod.hosting.moderator import Between
from voicemod.hosting.rooms import check
from voicemod.hosting.session import BIND, SETTINGS, Session
from voicemod.hosting.wizard.resuming import choose_game, reminder
from voicemod.hosting.wizard.unfinished import ASIDE, UnfinishedGame, unfinished_games, worth_a_reminder

EXAMPLES = """\b
Examples:
  voicemod resume                       the unfinished game, set up as it was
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
    """Go on with an unfinished game, after a crash or a power cut."""
    try:
        if journal:
            path: Path | None = named_journal(journal)
        elif can_ask() and not or_play and (games := _to_choose_from()):
            if not (path := choose_game(games)):
                return
        else:
            path = latest_unfinished(dealt=or_play is not None)
            # Nobody can be asked, so the others are named. A new game does that itself.
            if path or not or_play:
                warn(filter(None, [reminder([game for game in worth_a_reminder() if game.journal != path])]))
        session = Session.reopened(path) if path else None
    except VoicemodError as error:
        # A service would meet a damaged journal again at every start, and never play.
        if not or_play or isinstance(error, JournalInUse):
            raise
        warn([str(error)])
        session = None
    if session:
        _go_on(session, flags, ask=can_ask() and not or_play)
    elif or_play:
        play_file(or_play, flags)
    elif is_under_way():
        _host_evening(flags)
    elif unfinished_games():
        raise VoicemodError("The latest game is over. To go on with an earlier one, give its journal's name.")
    else:
        raise VoicemodError("There is no unfinished game. Start one with: voicemod")


def _to_choose_from() -> list[UnfinishedGame]:
    """Nothing, if the latest game is the only one that could be meant."""
    games = unfinished_games()
    if [game.journal for game in games] in ([], [latest_journal()]):
        return []
    try:
        latest_unfinished()
    except VoicemodError as error:
        warn([f"The last game cannot be resumed. {error}"])
    return games


def latest_unfinished(*, dealt: bool = True) -> Path | None:
    """The latest journal, unless its game is over or, if `dealt`, never got its cards."""
    path = latest_journal()
    history = History.of(read_journal(path)) if path else None
    return path if history and not is_over(history) and (history.deal or not dealt) else None


def resume(path: Path, *, flags: dict[str, Any] | None = None, between: Between | None = None) -> None:
    _go_on(Session.reopened(path), flags or {}, between, ask=can_ask())


def _go_on(session: Session, flags: dict[str, Any], between: Between | None = None, *, ask: bool) -> None:
    if (
        not session.over
        and session.journal
        and session.journal.path
        and is_of_an_evening(session.journal.path)
    ):
        session.close()
        kept = {key: getattr(session.settings, key) for key in ("screen", "phones") if flags.get(key) is None}
        _host_evening(flags | kept)
        return
    try:
        if session.over:
            raise VoicemodError("That game is over. Hear its story with: voicemod recap")
        session.settings, bind = flagged(flags, session.table, playable(session))
        check(session.settings, session.table)
        allow_second_game(ask=ask, but=session.journal.path if session.journal else None)
    except VoicemodError:
        session.close()
        raise
    session.note(SETTINGS, session.settings.to_text())
    if session.history.notes.get(ASIDE):
        session.note(ASIDE, "")
    if bind:
        session.note(BIND, bind)
    host(session, between)


def _host_evening(flags: dict[str, Any]) -> None:
    from voicemod.cli.party import host_evening  # Late, for the web server is slow to load.

    host_evening(flags)
