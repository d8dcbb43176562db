"""What `voicemod`, `play`, `party` and `resume` share: from an evening and the flags to the host's loop."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any

import click

from voicemod.base.errors import VoicemodError
from voicemod.cli.flags import flagged, port_in
from voicemod.cli.reading import warn
from voicemod.devices.terminal.screen import can_fill_screen, has_keyboard
from voicemod.devices.terminal.wording import screen_words
from voicemod.files.settings import Settings
from voicemod.hosting.evening.fitting import fitted, promise
from voicemod.hosting.evening.keeper import EveningKeeper, with_todays_cards
from voicemod.hosting.host import Entrance, Host
from voicemod.hosting.rooms import check
from voicemod.hosting.session import SETTINGS, Session
from voicemod.hosting.starting import caught_up, playable
from voicemod.hosting.terminal_questions import Orders
from voicemod.hosting.unfinished import ASIDE, running_games, worth_a_reminder
from voicemod.hosting.wizard.dialogue import confirm
from voicemod.hosting.wizard.resuming import reminder
from voicemod.hosting.wizard.wording import local, say, use_language
from voicemod.protocol.evening import BIND, PORT

_REMARKS = 3


class Remarks(list[str]):
    """Warnings that are printed, and shown again, for the full screen is about to cover them."""

    def tell(self, text: str) -> None:
        if text:
            warn([text])
            self.append(text)


def can_ask() -> bool:
    return has_keyboard() and sys.stdout.isatty()


def prepared(
    keeper: EveningKeeper,
    usual: Settings,
    flags: dict[str, Any],
    remarks: Remarks,
    session: Session | None = None,
    *,
    ask: bool = True,
) -> Entrance:
    """Whatever the host can mend is found here, before anything is written. A flag has the last word."""
    warnings: list[str] = []
    try:
        evening = with_todays_cards(keeper.evening, warnings)
    except VoicemodError as error:
        if not session:
            raise
        evening, warnings = keeper.evening, [str(error)]  # The game has its own copy of its cards.
        evening = evening.with_cards(evening.cards.with_roles(session.table.roles))
    warn(warnings if not keeper.side or session else ())
    usual, bind = flagged(flags, evening.lineup.table, usual)
    evening = replace(
        evening, usual=usual, options={k: v for k, v in evening.options.items() if flags.get(k) is None}
    )
    # The host's page is the only way to change tonight's options, and it must open.
    working = playable(replace(evening, usual=Settings()).settings, evening, remarks.tell)
    gone = [key for key in evening.options if getattr(working, key, 0) != getattr(evening.settings, key, 0)]
    notes = dict(evening.notes) | ({BIND: bind} if bind else {})
    if port_in(flags) not in (0, int(notes.get(PORT, usual.port))):
        del notes[PORT]
        if evening.view.phones:
            remarks.tell(screen_words(usual.language)("address.moved"))
    evening = replace(
        evening, notes=notes, options={k: v for k, v in evening.options.items() if k not in gone}
    )
    recap = ""
    if session:
        session.settings, _ = flagged(flags, session.table, playable(session.settings, evening, remarks.tell))
        check(session.settings, session.table)
    else:
        check(evening.settings, evening.lineup.table)
        evening, recap = caught_up(evening)
        evening = fitted(evening)
    use_language(session.settings.language if session else evening.settings.language)
    allow_second_game(
        ask=ask and can_ask(), but=session.journal.path if session and session.journal else None
    )
    if session:
        session.note(SETTINGS, session.settings.to_text())
        if session.history.notes.get(ASIDE):
            session.note(ASIDE, "")
    else:
        remarks.tell(reminder(worth_a_reminder()))
        remarks.tell(local(promise(evening)))
    keeper.evening = evening
    return Entrance(keeper, session, recap=recap, remark=" ".join(remarks[-_REMARKS:]))


def allow_second_game(*, ask: bool, but: Path | None = None) -> None:
    """Two moderators would talk over each other, and take each other's words for commands."""
    if not (running := running_games(but)):
        return
    warn([say("second.running", name=running[0].name)])
    if ask and not confirm(say("second.ask"), default=False):
        raise VoicemodError("Nothing was started. Ctrl-C twice stops the other game.")


def run(start: Entrance, on_open: Callable[[str], object] = id) -> None:
    """Host as many games as the table asks for, and then say what is saved."""
    keeper = start.keeper
    settings = start.session.settings if start.session else keeper.evening.settings
    host = Host(start, _between_games if can_fill_screen() and settings.screen else None, on_open)
    try:
        keeper.save()
        host.play()
    finally:
        if session := host.session:
            session.close()
            warn(filter(None, [session.loss]))  # Before a fault's own message too, which speaks of resuming.
    words = screen_words(keeper.evening.settings.language)
    if session:
        session.tell_recap(sys.stderr)
    if keeper.side and session and session.over and not has_keyboard():  # A program has had its game.
        keeper.become(replace(keeper.evening, ended=True))
    keeper.close()
    if keeper.evening.ended or (session and session.loss):
        return
    if session and not session.over and not keeper.evening.hosted:
        click.echo(words("saved.game"), err=True)
    else:
        key = "saved.evening" if keeper.evening.hosted and not keeper.side else "saved.evening.resume"
        click.echo(keeper.unsaved or words(key), err=True)


def _between_games(orders: Orders, cancelled: Event) -> None:
    from voicemod.hosting.wizard.wizard import between_games

    between_games(orders, cancelled)
