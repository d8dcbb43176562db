"""Beginning an evening, or going on with the one that was under way."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.cardfiles import own
from voicemod.conductor.closing import is_over
from voicemod.files.gamefile import read_game
from voicemod.files.journal import JournalInUse, journal_folder, latest_journal, read_journal
from voicemod.game.records import History
from voicemod.game.table import Table
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.options import ON, TEACH
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.evening.store import evening_path, read_evening

STALE = 12 * 3600
"""Seconds after which a laptop's evening is taken to be over. A Pi with no network has no clock."""

Warn = Callable[[str], None]


def todays_evening(file: Path | None, warn: Warn, *, anew: bool, screen: bool) -> Evening:
    """The kept one, unless it is old. The table in `file` takes the place of its own whenever it changes."""
    warnings: list[str] = []
    cards, path, kept = own.usual_entries(warnings), evening_path(), None
    game_file = read_game(file) if file else None
    for warning in (*warnings, *(game_file.warnings if game_file else ())):
        warn(warning)
    if path.exists() and not anew and (is_under_way() or not screen):
        try:
            kept = read_evening(path, cards)
        except VoicemodError as error:
            warn(f"{error} A new evening begins.")
    if not kept:
        put_away()
    evening = kept or Evening(Lineup(roles=own.catalogue_with(cards)), options={TEACH: ON} if screen else {})
    if game_file and (source := _digest(game_file.table)) != evening.source:
        entries = dict(game_file.table.roles.entries)
        lineup = Lineup.of(game_file.table, own.catalogue_with(cards | own.entries_of(entries)))
        evening = replace(evening, lineup=lineup, waiting=(), source=source, own_cards=entries)
    return evening


def put_away() -> None:
    """The last evening is kept until the next is put away."""
    with suppress(OSError):
        evening_path().replace(evening_path().with_name("evening-before.json"))


def latest_game(evening: Evening, warn: Warn, *, any_game: bool) -> tuple[Path, History] | None:
    """The evening's. With `any_game`, a later one that was played without it counts too."""
    path = journal_folder() / evening.journal if evening.journal else None
    try:
        if any_game and (latest := latest_journal()) and latest != path:
            history = History.of(read_journal(latest))
            if history.deal and not is_over(history):
                return latest, history
        return (path, History.of(read_journal(path))) if path else None
    except JournalInUse:
        raise
    except VoicemodError as error:
        warn(f"The last game cannot be resumed. {error}")
        return None


def is_under_way() -> bool:
    return evening_path().exists() and time.time() - evening_path().stat().st_mtime <= STALE


def is_of_an_evening(journal: Path) -> bool:
    with suppress(VoicemodError, OSError):
        kept = read_evening(evening_path(), own.usual_entries([]))
        return is_under_way() and bool(kept.journal) and (journal_folder() / kept.journal).samefile(journal)
    return False


def _digest(table: Table) -> str:
    facts = table.guests, table.deck, table.spare, table.rules.written(), table.roles.entries
    return hashlib.sha256(ascii(facts).encode()).hexdigest()
