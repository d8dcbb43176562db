"""The printable page. It is made from a `Table`, which holds no secret."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from voicemod.base.catalogue import Catalogue, Origin, Role, When
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.wording import BLANK
from voicemod.game.table import USUAL_RULES, Table
from voicemod.pages.render import page_text, save_page
from voicemod.protocol.translatable import translated
from voicemod.words.language import SHAPES, Language, load_language, slot_kinds
from voicemod.words.listing import GROUPS

_LEFT_OUT = {
    *(name for name, shape in SHAPES.items() if "set_up" in shape),
    *("again", "recap", "goodbye", "skip_look", "redeal"),
    *("time", "out", "last_night", "accused", "majority", "deck", "wolves"),
}


@dataclass(frozen=True)
class Saying:
    label: str
    parts: tuple[str, ...]
    """Words and the kinds of blanks, by turns."""
    key: str


@dataclass(frozen=True)
class Pile:
    role: Role
    copies: int
    spare: int
    saying: Saying | None


def _saying(kinds: Sequence[str], label: str, wording: str, key: str) -> Saying:
    parts = BLANK.split(wording)
    parts[1::2] = [kinds[int(slot)] for slot in parts[1::2]]
    return Saying(label, tuple(parts), key)


def _pile(role: Role, copies: int, spare: int, language: Language) -> Pile:
    power, saying = role.power, None
    if power and power.when not in (When.NIGHT, When.CALL):
        saying = _saying(slot_kinds(power), power.label, language.power_wordings(role)[0], power.key)
    return Pile(role, copies, spare, saying)


def _piles(table: Table | None, roles: Catalogue, language: Language) -> dict[str, list[Pile]]:
    """By heading. The printed cards come first, and need none."""
    deck, spare = Counter(table.deck if table else list(roles)), Counter(table.spare if table else ())
    groups = {
        (translated(GROUPS[origin], language.id) if origin is not Origin.PRINTED else ""): [
            _pile(role, deck[role.id], spare[role.id], language) for role in group if role.id in deck + spare
        ]
        for origin, group in language.cards(roles).groups().items()
    }
    return {heading: piles for heading, piles in groups.items() if piles}


def _labels_by_key(labels: Iterable[tuple[str, str]]) -> dict[str, str]:
    keys: dict[str, list[str]] = {}
    for key, label in labels:
        keys.setdefault(key, []).append(label)
    return {key: " / ".join(labels) for key, labels in keys.items() if key}


def write_sheet(table: Table | None, path: Path, language: str, roles: Catalogue = BUILT_IN) -> None:
    """With no table, the page has every card of `roles`."""
    spoken = load_language(language)
    groups = _piles(table, table.roles if table else roles, spoken)
    piles = [pile for group in groups.values() for pile in group]
    in_play = {name: command for name, command in spoken.commands.items() if name not in _LEFT_OUT}
    text = page_text(
        "sheet",
        spoken,
        table=table,
        wake=spoken.wake,
        groups=groups,
        rules=table.rules if table else USUAL_RULES,
        sayings=[
            _saying(SHAPES[name].get("slots", ()), c.label, c.wordings[0], c.key)
            for name, c in in_play.items()
            if c.wordings
        ],
        day_keys=_labels_by_key((command.key, command.label) for command in in_play.values()),
        night_keys=_labels_by_key((p.role.power.key, p.role.power.label) for p in piles if p.role.power),
        pause=spoken.commands["pause"],
        menu=spoken.commands["menu"],
    )
    save_page(path, text)
