"""The `players`, `aliases` and `say` of a game file."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from voicemod.base.source import SourceFile, quote
from voicemod.base.yamltext import Items, Node, Pairs, Text
from voicemod.files.doubts import Settle
from voicemod.files.firstnames import with_first_names
from voicemod.files.guestlist import add_listed, read_roster
from voicemod.files.roster import Roster


def read_players(
    source: SourceFile, given: Mapping[str, Node], folder: Path, settle: Settle | None
) -> tuple[Roster, list[Text]]:
    """The guests, and each one's card as written if the deal is fixed."""
    roster, node = Roster(source), given["players"]
    cards: list[Text] = []
    if isinstance(node, Text):
        roster = _listed(source, node, folder, settle)
    elif isinstance(node, Items) and not any(isinstance(item, Pairs) for item in node.items):
        for name in source.texts(node, "players"):
            # YAML does not know the commas of a Chinese or Japanese keyboard.
            for part in [name.text] if name.quoted else re.split("[，、]", name.text):
                _seat(roster, replace(name, text=part))
    else:
        for name, card in source.pairs(node, "with a fixed deal, all the players", "Ana: seer"):
            _seat(roster, name)
            cards.append(source.text(card, f"the card of {quote(name.text)}"))
            if not cards[-1].text.strip():
                cure = 'Write "Name: card" for every player, or "- Name" for every player.'
                raise source.error(name.line, f"{quote(name.text)} has no card. {cure}")
    for index, value in _by_guest(roster, given, "aliases", "Robert: [Bob, Rob]"):
        for alias in source.texts(value, "aliases"):
            roster.add_alias(index, alias.text, alias.line)
    for index, value in _by_guest(roster, given, "say", "Siobhan: Shiv-awn"):
        roster.respell(index, source.text(value, "a respelling").text, value.line)
    if isinstance(node, Text):
        # Last, so that the file's own aliases come first.
        roster.guests[:] = with_first_names(tuple(roster.guests))
    return roster, cards


def _seat(roster: Roster, name: Text) -> None:
    if name.wrapped and " - " in name.text:
        raise roster.source.error(
            name.line + 1, "this name is indented too far. Line its dash up with the rest."
        )
    # YAML knows only straight quotes, and a word processor curls them.
    roster.add(name.text if name.quoted else re.sub(r"^“([^“”]*)”$", r"\1", name.text), name.line)
    if name.wrapped or (not name.quoted and re.search("[,;:]", name.text)):
        cause = f"all of {quote(name.text)} is read as one name. If that is right, put it in quotes."
        roster.source.warn(name.line, cause)


def _listed(source: SourceFile, node: Text, folder: Path, settle: Settle | None) -> Roster:
    """Names parted by commas, or the name of a guest list that lies beside the game file."""
    text = node.text.strip()
    path = folder / os.path.expanduser(text[:1000].replace("\0", ""))  # noqa: PTH111 (Path's own can raise)
    if os.path.isfile(path):  # noqa: PTH113 (likewise)
        roster = read_roster(path, settle)
        source.warnings += roster.source.warnings
        roster.source = source
        return roster
    if node.wrapped:
        raise source.error(node.line, 'each name needs a line of its own that starts with "- ".')
    if not re.search("[,;\n]", text):
        cure = (
            'Name a file beside this one, or list the players, as in "players: [Ana, Ben, Cleo, Dev, Eli]".'
        )
        raise source.error(node.line, f"there is no guest list called {quote(text)}. {cure}")
    roster = Roster(source)
    # Blank lines in front make the list's line numbers those of the game file.
    add_listed(roster, "\n" * (node.line - ("\n" not in text)) + text, settle)
    return roster


def _by_guest(
    roster: Roster, given: Mapping[str, Node], key: str, example: str
) -> Iterator[tuple[int, Node]]:
    lines: dict[int, int] = {}
    for name, value in roster.source.pairs(given[key], key, example) if key in given else ():
        index = roster.find(name.text, name.line)
        if index in lines:
            raise roster.source.error(
                name.line, f"{quote(name.text)} is repeated from line {lines[index]}. Keep one."
            )
        lines[index] = name.line
        yield index, value
