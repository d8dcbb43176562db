"""A host's own cards: from files, from a journal, and narrowed to those that a table uses."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from voicemod.base.catalogue import Catalogue
from voicemod.base.folders import config_folder
from voicemod.base.source import SourceFile
from voicemod.base.textfile import read_text
from voicemod.base.yamltext import Node, as_nodes, parse
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.compiling import compile_cards, read_entries
from voicemod.cardfiles.entry import WORDS, Entry


def cards_path() -> Path:
    """The card file that every game reads."""
    return config_folder() / "cards.yaml"


def entries_in(source: SourceFile, node: Node) -> dict[str, Entry]:
    return read_entries(source, node, BUILT_IN)


def entries_in_file(path: Path, warnings: list[str]) -> dict[str, Entry]:
    decoded = read_text(path)
    warnings += decoded.warnings
    return entries_in(SourceFile(str(path), warnings), parse(decoded.text, str(path)))


def entries_of(plain: Mapping[str, Any]) -> dict[str, Entry]:
    """From a catalogue's `entries`. Raises `ValueError` or `FileError` for anything else."""
    return entries_in(SourceFile("the kept cards"), as_nodes(plain))


def usual_entries(warnings: list[str]) -> dict[str, Entry]:
    return entries_in_file(cards_path(), warnings) if cards_path().exists() else {}


def catalogue_with(entries: Mapping[str, Entry]) -> Catalogue:
    """Raises `FileError` for any mistake in them."""
    if not entries:
        return BUILT_IN
    roles = Catalogue(compile_cards(entries, BUILT_IN))
    # The name may have come from the id as it was written, accents and all.
    plain = {card: {"name": roles[card].name, **entries[card].block.plain()} for card in sorted(entries)}
    return Catalogue(roles.values(), plain)


def host_catalogue(warnings: list[str], path: Path | None = None) -> Catalogue:
    """Every card that this host has: voicemod's, those of the config folder, and over them a file's."""
    return catalogue_with(usual_entries(warnings) | (entries_in_file(path, warnings) if path else {}))


def is_powerless(card: str, roles: Catalogue) -> bool:
    """Whether a host has given the card only a side, whatever its description promises."""
    return set(roles.entries.get(card, ())) - {*WORDS, "limits"} == {"side"}


def widened(roles: Catalogue, warnings: list[str]) -> Catalogue:
    """A table's cards with those of the config folder, to choose its next deck from."""
    return catalogue_with(usual_entries(warnings) | entries_of(roles.entries))


def narrowed(roles: Catalogue, cards: Iterable[str]) -> Catalogue:
    """Without what a host wrote for other cards than these, and than those that they name."""
    used = {*cards, roles.plain(wolf=True)}
    while more := {other for card in used for other in roles[card].mentions} - used:
        used |= more
    if roles.entries.keys() <= used:
        return roles
    return _from_json(json.dumps({card: entry for card, entry in roles.entries.items() if card in used}))


@lru_cache(maxsize=32)
def _from_json(text: str) -> Catalogue:
    return catalogue_with(entries_of(json.loads(text)))
