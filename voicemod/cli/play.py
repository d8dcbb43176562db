"""`voicemod play`: moderate a game."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from voicemod.base.errors import VoicemodError
from voicemod.cli.flags import flagged, table_flags
from voicemod.cli.reading import warn, warned_game
from voicemod.devices.terminal.screen import can_fill_screen, has_keyboard
from voicemod.devices.terminal.wording import screen_words
from voicemod.files.gamefile import GameFile
from voicemod.files.settings import Settings
from voicemod.game.table import Table
from voicemod.hosting.moderator import Between, Moderator
from voicemod.hosting.rooms import check, untold_warnings
from voicemod.hosting.session import BIND, Session
from voicemod.hosting.wizard.dialogue import confirm
from voicemod.hosting.wizard.resuming import reminder
from voicemod.hosting.wizard.unfinished import running_games, worth_a_reminder
from voicemod.hosting.wizard.wording import say

EXAMPLES = """\b
Examples:
  voicemod play party.yaml                 a laptop on the table
  voicemod play guests.txt --phones        phones too, and a TV
  voicemod play party.yaml --no-screen     a speaker, a number pad and paper cards
  voicemod play party.yaml --plain --earbud "Ana=USB Headset"
"""


@click.command(epilog=EXAMPLES)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--intro", is_flag=True, help="Explain the game first, and hold a practice round.")
@table_flags
def command(file: Path, intro: bool, **flags: Any) -> None:
    """Moderate a game at the table in FILE, a game file or a guest list."""
    play_file(file, flags, intro=intro)


def play_file(file: Path, flags: dict[str, Any], *, intro: bool = False) -> None:
    game_file = warned_game(file)
    settings, bind = flagged(flags, game_file.table)
    warn(f"{file}: {warning}" for warning in untold_warnings(settings, game_file.table))
    if ask := can_ask() and settings.screen:
        from voicemod.devices.audio.models.offer import due
        from voicemod.hosting.wizard.downloads import offer_downloads
        from voicemod.hosting.wizard.seating import confirm_seating

        # The full screen is about to cover the warnings.
        if game_file.doubtful and not confirm_seating(game_file.table.guests):
            raise VoicemodError("Mend the lines that are named above, or run voicemod and drag the list in.")
        offer_downloads(due(settings.language))
    allow_second_game(ask=ask)
    if remark := reminder(worth_a_reminder()):
        warn([remark])
    start(game_file, settings, intro=intro, practice=intro, bind=bind, remark=remark)


def can_ask() -> bool:
    return has_keyboard() and sys.stdout.isatty()


def allow_second_game(*, ask: bool, but: Path | None = None) -> None:
    """Two moderators would talk over each other, and take each other's words for commands."""
    if not (running := running_games(but)):
        return
    warn([say("second.running", name=running[0].name)])
    if ask and not confirm(say("second.ask"), default=False):
        raise VoicemodError("Nothing was started. Ctrl-C twice stops the other game.")


def start(
    game_file: GameFile,
    settings: Settings,
    *,
    intro: bool = False,
    practice: bool = False,
    between: Between | None = None,
    bind: str = "",
    remark: str = "",
) -> None:
    # What the host can mend is found before there is a journal, which would become the latest game.
    check(settings, game_file.table)
    if game_file.deal and settings.paper and not game_file.seen:
        warn(
            ["The file fixes the deal, so there is no roll call. Take out the deal or seed for paper cards."]
        )
    notes = {BIND: bind} if bind else {}
    session = Session.new(game_file, settings, notes)
    session.adjust = lambda room: replace(room, intro=intro, practice=practice)
    host(session, between, remark)


def host(session: Session, between: Between | None = None, remark: str = "") -> None:
    """Play this game, and as many more as the table asks for."""
    if between is None and can_fill_screen() and session.settings.screen:
        between = _ask_who_plays
    moderator = Moderator(session, between=between, remark=remark)
    try:
        moderator.play()
    finally:
        session = moderator.session
        session.close()
        # Before a fault's own message too, which speaks of resuming.
        warn(filter(None, [session.loss]))
    session.tell_recap(sys.stderr)
    if not session.over and not session.loss:
        click.echo(screen_words(session.settings.language)("saved.game"), err=True)


def _ask_who_plays(table: Table) -> Table | None:
    from voicemod.hosting.wizard.wizard import between_games

    return between_games(table)


def playable(session: Session) -> Settings:
    """A language, script, voice or earbud that has gone since the game began must not cost the game."""
    settings, usual = session.settings, Settings()
    for key in ("language", "script", "voice", "earbuds", "music"):
        if getattr(settings, key) == getattr(usual, key):
            continue
        try:
            check(replace(usual, speaker=settings.speaker, **{key: getattr(settings, key)}), session.table)
        except VoicemodError as error:
            warn([f"{error} Going on without it."])
            settings = replace(settings, **{key: getattr(usual, key)})
    return settings
