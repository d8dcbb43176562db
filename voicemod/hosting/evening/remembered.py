"""Tables in files: one that an evening is begun with, and the latest, which the host may edit."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import config_folder
from voicemod.cardfiles import own
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.files.gamefile import read_game
from voicemod.files.gamewriter import save_table
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.state import Evening

FILE, REMEMBERED = "file", "remembered"


def table_path() -> Path:
    return config_folder() / "table.yaml"


def laid(evening: Evening, table: Table, source: str) -> Evening:
    """The table takes the place of the evening's own, unless it is as it was when it was last read."""
    if evening.sources.get(source) == _digest(table):
        return evening
    usual, entries = own.usual_entries([]), dict(table.roles.entries)
    if source == REMEMBERED:  # It has copies of the host's own cards, which the card file may have outdated.
        entries = {card: e for card, e in entries.items() if card not in usual and card not in BUILT_IN}
    cards = Lineup.of(table, own.catalogue_with(usual | own.entries_of(entries)))
    if source == FILE:
        cards = replace(cards, chosen=frozenset(table.rules.written()))
    evening = evening.seating(table.guests).with_cards(cards)
    return replace(evening, own_cards=entries, sources={**evening.sources, source: _digest(table)})


def remembered(evening: Evening) -> Evening:
    """Write its table, if that can be played. Raises `FileError`.

    A file that already says the same is left alone, with any comments in it.
    """
    table, path = replace(evening, fit=None).lineup.table, table_path()
    if setup.refusals(table):
        return evening
    written = None
    with suppress(VoicemodError):
        written = read_game(path).table
    if written != table:
        save_table(path, table)
        written = read_game(path).table
    return replace(evening, sources={**evening.sources, REMEMBERED: _digest(written or table)})


def _digest(table: Table) -> str:
    facts = table.guests, table.deck, table.spare, table.rules.written(), table.roles.entries
    return hashlib.sha256(ascii(facts).encode()).hexdigest()
