"""From an evening's table to its next game."""

from contextlib import suppress
from dataclasses import replace

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.chosen import earbuds_at
from voicemod.devices.terminal.screen import fills_screen
from voicemod.files.firstnames import with_first_names
from voicemod.files.gamefile import GameFile
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hosting.evening import options
from voicemod.hosting.evening.guests import Declined
from voicemod.hosting.evening.keeper import EveningKeeper
from voicemod.hosting.evening.remembered import remembered
from voicemod.hosting.evening.state import Evening, GameResult
from voicemod.hosting.rooms import check
from voicemod.hosting.session import EVENING, Session


def ready_table(evening: Evening) -> Table:
    """Raises `Declined` or `VoicemodError` if it cannot be played."""
    table = replace(evening.lineup.table, guests=with_first_names(evening.lineup.guests))
    if setup.refusals(table):
        raise Declined("not_ready")
    check(evening.settings, table)
    return table


def new_session(keeper: EveningKeeper, file: GameFile) -> Session:
    """The game is rehearsed only once. The evening is on disk first, so that the journal can name it."""
    evening, teach = keeper.evening, keeper.evening.is_on(options.TEACH)
    if not keeper.side:
        with suppress(VoicemodError):  # A Pi's service may not write beside its settings.
            evening = remembered(evening)
    keeper.become(evening.having(options.TEACH, options.OFF))
    settings = replace(evening.settings, paper=evening.settings.paper or _needs_paper(evening))
    session = Session.new(file, settings, {EVENING: keeper.path.name if keeper.path else ""})
    session.adjust = lambda room: replace(room, rehearsal=teach)
    ids = {member.name: member.id for member in evening.seated}
    game = GameResult(session.name, tuple(ids[guest.name] for guest in file.table.guests))
    keeper.become(replace(keeper.evening, games=(*evening.games, game)))
    return session


def _needs_paper(evening: Evening) -> bool:
    """A hosted evening may have no terminal. Everyone has paper cards if anyone could not see theirs."""
    earbuds = earbuds_at(evening.lineup.guests, evening.settings)
    unreached = any(not member.phone and seat not in earbuds for seat, member in enumerate(evening.seated, 1))
    return evening.hosted and unreached and not fills_screen(evening.settings)
