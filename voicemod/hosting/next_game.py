"""From an evening's lobby to its next game."""

from collections.abc import Set
from dataclasses import replace

from voicemod.devices.audio.chosen import earbuds_at
from voicemod.devices.terminal.screen import fills_screen
from voicemod.files.gamefile import GameFile
from voicemod.files.settings import Settings
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hosting.evening import options
from voicemod.hosting.evening.guests import Declined, with_first_names
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.rooms import check
from voicemod.hosting.session import PHONES, Session


def ready_table(evening: Evening, settings: Settings) -> Table:
    """Raises `Declined` or `VoicemodError` if it cannot be played."""
    table = replace(evening.lineup.table, guests=with_first_names(evening.lineup.guests))
    if setup.refusals(table):
        raise Declined("not_ready")
    check(settings, table)
    return table


def settings_for(table: Table, settings: Settings, on_phones: Set[str]) -> Settings:
    """Everyone has paper cards if anyone could not be shown theirs."""
    private = on_phones | {table.name(seat) for seat in earbuds_at(table.guests, settings)}
    untellable = not fills_screen(settings) and any(guest.name not in private for guest in table.guests)
    return replace(settings, paper=settings.paper or untellable)


def new_session(evening: Evening, table: Table, settings: Settings) -> Session:
    notes = {key: value for key, value in evening.notes.items() if key.startswith(PHONES)}
    session, teach = Session.new(GameFile(table), settings, notes), evening.is_on(options.TEACH)
    session.adjust = lambda room: replace(room, intro=teach, practice=teach)
    return session
