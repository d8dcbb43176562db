"""Writes game files."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from voicemod.files.firstnames import written_aliases
from voicemod.files.saving import save_text, yaml_text
from voicemod.game.replay import play_out
from voicemod.game.table import EDITION, Deal, Table


def save_table(path: Path, table: Table) -> None:
    """Save a table for another game. A `Table` has no deal in it, so neither can the file."""
    players = [guest.name for guest in table.guests]
    save_text(path, yaml_text({"players": players, "deck": list(table.deck), **_rest(table, table.spare)}))


def export_text(deal: Deal, moves: Sequence[str]) -> str:
    """A game file with every secret in it."""
    players = {guest.name: card for guest, card in zip(deal.table.guests, deal.cards, strict=True)}
    entries = {"players": players, **_rest(deal.table, deal.spare)}
    by_todays_rules = replace(deal, table=replace(deal.table, edition=EDITION))
    if deal != by_todays_rules and play_out(deal, moves).events != play_out(by_todays_rules, moves).events:
        entries["edition"] = deal.table.edition
    return yaml_text({**entries, "moves": list(moves)})


def _rest(table: Table, spare: Sequence[str]) -> dict[str, object]:
    entries: dict[str, object] = {
        "spare": list(spare),
        "rules": {
            key: str(rule) if isinstance(rule, str) else rule for key, rule in asdict(table.rules).items()
        },
        "cards": table.roles.entries,
        "aliases": {guest.name: own for guest in table.guests if (own := list(written_aliases(guest)))},
        "say": {guest.name: guest.say for guest in table.guests if guest.say},
    }
    return {key: value for key, value in entries.items() if value}
