"""The printable page. It is made from a `Table`, which holds no secret."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from voicemod.base.catalogue import Catalogue, Origin, Role, When
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.wording import BLANK
from voicemod.game.table import USUAL_RULES, Table
from voicemod.pages.render import WORDS, write_page
from voicemod.words.commands import COMMANDS, ENGLISH, WAKE
from voicemod.words.listing import GROUPS

_WORDS = WORDS["sheet"]


@dataclass(frozen=True)
class Saying:
    label: str
    parts: tuple[str, ...]
    """Words and the names of blanks, by turns."""
    key: str


@dataclass(frozen=True)
class Pile:
    role: Role
    copies: int
    spare: int
    saying: Saying | None


def _saying(command: str, label: str, wording: str, key: str) -> Saying:
    blanks, parts = _WORDS["blanks"].get(command), BLANK.split(wording)
    parts[1::2] = [blanks[int(slot)] if blanks else "name" for slot in parts[1::2]]
    return Saying(label, tuple(parts), key)


def _pile(role: Role, copies: int, spare: int) -> Pile:
    power, saying = role.power, None
    if power and power.when not in (When.NIGHT, When.CALL):
        saying = _saying(role.module, power.label, ENGLISH.power_wordings(role)[0], power.key)
    return Pile(role, copies, spare, saying)


def _piles(table: Table | None, roles: Catalogue) -> dict[str, list[Pile]]:
    """By heading. The printed cards come first, and need none."""
    deck, spare = Counter(table.deck if table else list(roles)), Counter(table.spare if table else ())
    groups = {
        GROUPS[origin] * (origin is not Origin.PRINTED): [
            _pile(role, deck[role.id], spare[role.id]) for role in group if role.id in deck + spare
        ]
        for origin, group in roles.groups().items()
    }
    return {heading: piles for heading, piles in groups.items() if piles}


def _labels_by_key(labels: Iterable[tuple[str, str]]) -> dict[str, str]:
    keys: dict[str, list[str]] = {}
    for key, label in labels:
        keys.setdefault(key, []).append(label)
    return {key: " / ".join(labels) for key, labels in keys.items() if key}


def write_sheet(table: Table | None, path: Path, roles: Catalogue = BUILT_IN) -> None:
    """With no table, the page has every card of `roles`."""
    groups = _piles(table, table.roles if table else roles)
    piles = [pile for group in groups.values() for pile in group]
    in_play = {name: command for name, command in COMMANDS.items() if name not in _WORDS["left_out"]}
    write_page(
        path,
        "sheet.html",
        table=table,
        wake=WAKE,
        groups=groups,
        rules=table.rules if table else USUAL_RULES,
        sayings=[_saying(name, c.label, c.wordings[0], c.key) for name, c in in_play.items() if c.wordings],
        day_keys=_labels_by_key((command.key, command.label) for command in in_play.values()),
        night_keys=_labels_by_key((p.role.power.key, p.role.power.label) for p in piles if p.role.power),
        pause=COMMANDS["pause"],
        menu=COMMANDS["menu"],
    )
