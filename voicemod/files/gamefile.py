"""Reads a game file: a table, perhaps a deal, perhaps moves."""

import os
import re
from collections import Counter
from dataclasses import dataclass, fields
from pathlib import Path

from voicemod.base.catalogue import Catalogue, Origin
from voicemod.base.source import SourceFile, is_blank, keyword, quote, suggest
from voicemod.base.textfile import read_text, tidy
from voicemod.base.yamltext import Items, Node, Pairs, Text, parse
from voicemod.cardfiles import own
from voicemod.files.doubts import Settle
from voicemod.files.firstnames import with_first_names
from voicemod.files.guestlist import read_roster
from voicemod.files.listwords import card_named
from voicemod.files.players import read_players
from voicemod.files.problems import describe
from voicemod.files.settings import Settings, settings_path
from voicemod.files.spreadsheet import SUFFIXES
from voicemod.game import setup
from voicemod.game.table import EDITION, RULE_VALUES, Deal, Rules, Table, shuffle
from voicemod.protocol.guests import Guest

MAX_MOVES = 50_000
MAX_MOVE_LENGTH = 4_000
NO_MOVE = "?"
"""Stands for an entry that is not a line of text. It keeps its number, and the game refuses it."""

_TABLE_KEYS = ("players", "deck", "spare", "cards", "rules", "edition", "aliases", "say")
_KEYS = (*_TABLE_KEYS, "seed", "moves", "about", "expect")
_CARDS_CURE = '"cards" names a file beside this one. The cards to deal go under "deck".'


@dataclass(frozen=True)
class GameFile:
    table: Table
    deal: Deal | None = None
    """`None` if the moderator is to deal."""
    moves: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    seen: bool = False
    """Whether there is a `moves` key, even an empty one. It means that the players have seen their cards."""

    def dealt(self) -> Deal:
        """The file's own deal, or else a new one at each call."""
        return self.deal or shuffle(self.table)


def read_game(path: Path, settle: Settle | None = None) -> GameFile:
    """The game in a game file, or a plain game for a guest list. Raises `FileError`."""
    decoded = read_text(path)
    source = SourceFile(str(path), list(decoded.warnings))
    suffix = path.suffix.lower()
    # Notepad turns party.yaml into party.yaml.txt.
    if suffix in SUFFIXES or (suffix == ".txt" and not re.search(r"(?m)^players *:", decoded.text)):
        roster = read_roster(path, settle)
        guests = with_first_names(tuple(roster.guests))
        roles = own.host_catalogue(roster.source.warnings)
        table = Table(guests, setup.fill_deck((), len(guests)), roles=roles)
        _check(roster.source, table, {}, [])
        return GameFile(table, warnings=tuple(roster.source.warnings))
    return _game(source, parse(decoded.text, source.name), path.parent, settle)


def parse_game(text: str, source: str = "the game") -> GameFile:
    return _game(SourceFile(source), parse(tidy(text), source), Path())


def _game(source: SourceFile, document: Node, folder: Path, settle: Settle | None = None) -> GameFile:
    pairs = source.pairs(document, "a game file", "players: [Ana, Ben, Cleo, Dev, Eli]")
    for key, value in pairs:
        if keyword(key.text) not in _KEYS and _is_a_card(value):
            cure = 'Keep cards in a file of their own, and name it under "cards:" in a game file.'
            raise source.error(key.line, f"{quote(key.text)} is a card, and no key of a game file. {cure}")
        if keyword(key.text) in RULE_VALUES:
            raise source.error(key.line, f'{quote(key.text)} is a house rule. Indent it under "rules:".')
        if keyword(key.text) in (setting.name for setting in fields(Settings)):
            raise source.error(key.line, f"{quote(key.text)} is a setting. Put it in {settings_path()}.")
    entries = source.keyed(pairs, _KEYS, "a key of a game file")
    given = {word: value for word, (_, value) in entries.items() if not is_blank(value)}
    lines = {word: key.line for word, (key, _) in entries.items()}
    if "players" not in given:
        cause = 'there are no players. List them, as in "players: [Ana, Ben, Cleo, Dev, Eli]".'
        raise source.error(lines.get("players"), cause)

    roster, held = read_players(source, given, folder, settle)
    guests = tuple(roster.guests)
    roles = _catalogue(source, given.get("cards"), folder)
    listed, drawn = (source.texts(given[key], key) if key in given else [] for key in ("deck", "spare"))
    dealt, deck, spare = (
        tuple(_card(source, text, roles) for text in pile) for pile in (held, listed, drawn)
    )
    if dealt and Counter(deck) - Counter(dealt):
        cause = "the deck is not what the players are given. With a fixed deal, leave the deck out."
        raise source.error(lines["deck"], cause)
    if "cards" in given and not (dealt or deck) and any(role.origin is Origin.OWN for role in roles.values()):
        source.warn(lines["cards"], 'none of your own cards is dealt. List those that you want under "deck".')
    rules = _rules(source, given.get("rules"))
    edition = int(source.choice(given["edition"], ("1", "2"), "edition")) if "edition" in given else EDITION
    table = Table(guests, dealt or setup.fill_deck(deck, len(guests), roles), spare, rules, roles, edition)
    _check(source, table, lines, [*(held or listed), *drawn])

    deal = Deal(table, dealt, spare) if dealt else None
    if "seed" in given and deal:
        source.warn(lines["seed"], "the seed is not used, because the players' cards are fixed.")
    elif "seed" in given:
        deal = shuffle(table, source.text(given["seed"], "the seed").text.strip())
    moves = _moves(source, given["moves"], guests) if "moves" in given else ()
    if moves and not deal:
        source.warn(lines["moves"], "with no seed and no fixed deal, these moves meet a new deal each time.")
    return GameFile(table, deal, moves, tuple(source.warnings), "moves" in entries)


def _is_a_card(node: Node) -> bool:
    return isinstance(node, Pairs) and any(keyword(key.text) in ("side", "like") for key, _ in node.pairs)


def _catalogue(source: SourceFile, node: Node | None, folder: Path) -> Catalogue:
    """The cards of the config folder, and over them those that the game file has, or names a file of."""
    entries = own.usual_entries(source.warnings)
    if isinstance(node, Text):
        name = node.text.strip()
        path = folder / os.path.expanduser(name[:1000].replace("\0", ""))  # noqa: PTH111 (Path's own can raise)
        if not os.path.isfile(path):  # noqa: PTH113 (likewise)
            raise source.error(node.line, f"there is no card file called {quote(name)}. {_CARDS_CURE}")
        entries |= own.entries_in_file(path, source.warnings)
    elif isinstance(node, Items) and not all(isinstance(item, Pairs) for item in node.items):
        raise source.error(node.line, f"this is a list, and no card file. {_CARDS_CURE}")
    elif node:
        entries |= own.entries_in(source, node)
    return own.catalogue_with(entries)


def _card(source: SourceFile, node: Text, roles: Catalogue) -> str:
    card = card_named(node.text[:100].strip(" “”"), roles)
    if card is None:
        names = roles.spellings
        cure = suggest(
            node.text, names, 'The command "voicemod roles" lists them. Your own need a "cards:" line.'
        )
        raise source.error(node.line, f"{quote(node.text.strip())} is not a card. {cure}")
    return card


def _rules(source: SourceFile, node: Node | None) -> Rules:
    pairs, rules = source.pairs(node, "rules", "reveal: team") if node else (), Rules()
    for key, (_, value) in source.keyed(pairs, RULE_VALUES, "a house rule").items():
        values = RULE_VALUES[key]
        read = (
            source.flag(value, key)
            if isinstance(values[0], bool)
            else source.choice(value, [*map(str, values)], key)
        )
        rules = rules.having(key, str(read).lower())
    return rules


def _check(source: SourceFile, table: Table, lines: dict[str, int], cards: list[Text]) -> None:
    for problem in setup.refusals(table):
        at_fault = [
            text.line
            for text in cards
            if card_named(text.text, table.roles) in [role.id for role in problem.cards[:1]]
        ]
        line = lines.get("players") if problem.key == "players" else lines.get("deck", lines.get("players"))
        raise source.error(max(at_fault, default=line), describe(problem))
    # A warning is shown at the table, where a line of a fixed deal would point at a card's holder.
    for problem in setup.warnings(table):
        source.warn(None, describe(problem))


def _moves(source: SourceFile, node: Node, guests: tuple[Guest, ...]) -> tuple[str, ...]:
    if not isinstance(node, Items):
        raise source.error(node.line, 'moves must be a list: start each move\'s line with "- ".')
    if len(node.items) > MAX_MOVES:
        raise source.error(
            node.items[MAX_MOVES].line, f"there are more moves than the limit of {MAX_MOVES:,}."
        )
    # A word processor curls the quotes round a name of two words.
    curled = {ord(mark): '"' for mark in "“”" if not any(mark in guest.name for guest in guests)}
    moves = []
    for item in node.items:
        if isinstance(item, Items | Pairs):
            moves.append(NO_MOVE)
            continue
        if len(item.text) > MAX_MOVE_LENGTH:
            raise source.error(
                item.line, f"this move is longer than the limit of {MAX_MOVE_LENGTH:,} characters."
            )
        if item.wrapped and " - " in item.text:
            source.warn(item.line, "the next line is indented too far, and is read as part of this move.")
        moves.append(item.text.translate(curled))
    return tuple(moves)
