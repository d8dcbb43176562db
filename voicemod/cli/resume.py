"""`voicemod resume`: go on with a game that was broken off."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from voicemod.base.errors import VoicemodError
from voicemod.cli.flags import table_flags
from voicemod.cli.hosting import Remarks, can_ask, prepared, run
from voicemod.cli.play import play_file
from voicemod.cli.reading import warn
from voicemod.conductor.closing import is_over
from voicemod.files.journal import JournalInUse, latest_journal, named_journal, read_journal
from voicemod.game.records import History
from voicemod.hosting.evening.keeper import EveningKeeper
from voicemod.hosting.evening.store import evenings_folder
from voicemod.hosting.session import Session
from voicemod.hosting.starting import evening_of, evening_under_way, playable, unfinished_game
from voicemod.hosting.unfinished import UnfinishedGame, unfinished_games, worth_a_reminder
from voicemod.hosting.wizard.resuming import choose_game, reminder

EXAMPLES = """\b
Examples:
  voicemod resume                       the unfinished game, set up as it was
  voicemod resume --plain --pace slow   with other settings
  voicemod resume evening-00003.json    an earlier evening, with its scores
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
    if journal and journal.suffix == ".json":
        _resume_evening(journal if journal.exists() else evenings_folder() / journal, flags)
        return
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
        go_on(session, flags, ask=not or_play)
    elif or_play:
        play_file(or_play, flags)
    elif evening := evening_under_way():
        _resume_evening(evening, flags)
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


def go_on(session: Session, flags: dict[str, Any], *, ask: bool = True) -> None:
    if session.over:
        raise VoicemodError("That game is over. Hear its story with: voicemod recap")
    remarks = Remarks()
    _host(evening_of(session, remarks.tell), flags, remarks, session, ask=ask)


def _resume_evening(path: Path, flags: dict[str, Any]) -> None:
    keeper, remarks = EveningKeeper.open(path), Remarks()
    if journal := unfinished_game(keeper.evening, remarks.tell):
        keeper.close()
        return go_on(Session.reopened(journal), flags)
    keeper.evening = replace(keeper.evening, ended=False)
    return _host(keeper, flags, remarks)


def _host(
    keeper: EveningKeeper,
    flags: dict[str, Any],
    remarks: Remarks,
    session: Session | None = None,
    *,
    ask: bool = True,
) -> None:
    usual = playable(keeper.evening.usual, keeper.evening, id if session else remarks.tell)
    run(prepared(keeper, usual, flags, remarks, session, ask=ask))
