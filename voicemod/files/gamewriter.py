"""Writes game files."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from voicemod.files.firstnames import written_aliases
from voicemod.files.saving import save_text, yaml_text
from voicemod.game.table import FIRST_RULES, Deal, Rules, Table


def save_table(path: Path, table: Table) -> None:
    """Save a table for another game. A `Table` has no deal in it, so neither can the file."""
    players = [guest.name for guest in table.guests]
    save_text(path, yaml_text({"players": players, "deck": list(table.deck), **_rest(table, table.spare)}))


def export_text(deal: Deal, moves: Sequence[str]) -> str:
    """A game file with every secret in it."""
    players = {guest.name: card for guest, card in zip(deal.table.guests, deal.cards, strict=True)}
    return yaml_text({"players": players, **_rest(deal.table, deal.spare), "moves": list(moves)})


def _rest(table: Table, spare: Sequence[str]) -> dict[str, object]:
    entries: dict[str, object] = {
        "spare": list(spare),
        "rules": _rules(table.rules),
        "cards": table.roles.entries,
        "aliases": {guest.name: own for guest in table.guests if (own := list(written_aliases(guest)))},
        "say": {guest.name: guest.say for guest in table.guests if guest.say},
    }
    return {key: value for key, value in entries.items() if value}


def _rules(rules: Rules) -> dict[str, object]:
    """The first release knows two rules, and reads a file that has no others."""
    usual = asdict(Rules())
    return {
        key: str(value) if isinstance(value, str) else value
        for key, value in asdict(rules).items()
        if key in FIRST_RULES or value != usual[key]
    }
