"""The cards as `roles.yaml` describes them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from voicemod.base.folders import packaged
from voicemod.base.yamltext import read_plain


class Takes(StrEnum):
    NOTHING = "nothing"
    YESNO = "yesno"
    PLAYER = "player"
    PAIR = "pair"
    LETTER = "letter"

    @property
    def players(self) -> int:
        return {Takes.PLAYER: 1, Takes.PAIR: 2}.get(self, 0)


class When(StrEnum):
    DAY = "day"
    """Outside a trial."""
    TRIAL = "trial"
    ANY = "any"
    """By day, in or outside a trial."""
    DAWN = "dawn"
    """Before the day's first move."""
    DEFENCE = "defence"
    """In a trial; the moderator offers it before the final defence."""
    NIGHT = "night"
    """At any moment of the night, which it ends."""
    CALL = "call"
    """During another card's call, which stays open."""
    SHOT = "shot"
    """On going out, before anything else may happen."""

    @property
    def names_user(self) -> bool:
        """Whether the move says who makes it, and so proves that player's card."""
        return self not in (When.NIGHT, When.CALL, When.SHOT)


@dataclass(frozen=True)
class Call:
    id: str
    order: int
    takes: Takes
    window: int = 1
    """Its length, in paces."""
    always: bool = False
    first_night: bool = False
    hunts: bool = False
    """Not made on a night when the house rules forbid an attack."""
    answer: bool = False
    """The holder gets a yes or a no."""
    news: bool = False
    """The chosen players are told."""


@dataclass(frozen=True)
class Power:
    verb: str
    when: When
    takes: Takes
    label: str
    wordings: tuple[str, ...]
    key: str = ""
    call: str = ""
    out: bool = False
    """Its user must be out, not living."""
    again: bool = False
    self: bool = False
    """Its user may be its target."""


@dataclass(frozen=True)
class DeckLimits:
    spare: bool = True
    needs: tuple[str, ...] = ()
    draws: bool = False
    clashes: tuple[str, ...] = ()
    early: bool = False
    """It can end the game at the first dawn."""


@dataclass(frozen=True)
class Ending:
    id: str
    rank: int
    absolute: bool = False
    """No card can strike out its winners."""


@dataclass(frozen=True)
class Role:
    id: str
    name: str
    plural: str
    wolf: bool
    special: bool
    description: str
    limits: DeckLimits
    call: Call | None
    power: Power | None
    ending: Ending | None
    no_share: tuple[str, ...]
    """The endings in which its holder does not win with their side."""
    survivor: bool
    converts: bool
    """It can bring another card's holder to the wolves' side."""
    plea: int
    """How many numbers a convicted player may call out while this card may be in play."""
    clock: int
    """Seconds from the latest claim to the lapse."""
    lines: Mapping[str, str | list[str]]

    def counted(self, copies: int) -> str:
        return f"{copies} {self.plural}" if copies > 1 else self.name


def _typed(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The loader keeps all scalars as text; here flags and numbers get their types."""

    def value(text: Any) -> Any:
        if isinstance(text, list):
            return tuple(text)
        if text in ("true", "false"):
            return text == "true"
        return int(text) if text.isdigit() else text

    return {key: value(text) for key, text in fields.items()}


def _role(card: str, entry: Mapping[str, Any]) -> Role:
    call = power = ending = None
    if "call" in entry:
        fields = {"id": card, **_typed(entry["call"])}
        call = Call(**{**fields, "takes": Takes(fields["takes"])})
    if "power" in entry:
        fields = {"verb": card, "takes": "nothing", **_typed(entry["power"])}
        power = Power(**{**fields, "takes": Takes(fields["takes"]), "when": When(fields["when"])})
    if "ending" in entry:
        ending = Ending(**_typed(entry["ending"]))
    return Role(
        id=card,
        name=entry["name"],
        plural=entry.get("plural", entry["name"]),
        wolf=entry["side"] == "wolf",
        special=entry.get("plain") != "true",
        description=entry["description"],
        limits=DeckLimits(**_typed(entry.get("limits", {}))),
        call=call,
        power=power,
        ending=ending,
        no_share=tuple(entry.get("no_share", ())),
        survivor=entry.get("survivor") == "true",
        converts=entry.get("converts") == "true",
        plea=int(entry.get("plea", 0)),
        clock=int(entry.get("clock", 0)),
        lines=entry.get("lines", {}),
    )


def _folded(text: str) -> str:
    return re.sub(r"[\s_'’-]", "", unicodedata.normalize("NFKC", text).casefold())


ROLES: dict[str, Role] = {
    card: _role(card, entry) for card, entry in read_plain(packaged("roles.yaml")).items()
}
CALLS: dict[str, Role] = {role.call.id: role for role in ROLES.values() if role.call}
POWERS: dict[str, Role] = {role.power.verb: role for role in ROLES.values() if role.power}
_SPELLINGS = {_folded(text): role.id for role in ROLES.values() for text in (role.id, role.name)}


def find_card(text: str) -> str | None:
    """The id of the card with this id or printed name, in any letter case."""
    return _SPELLINGS.get(_folded(text))


def plain_card(wolf: bool) -> str:
    """The card that fills a deck up on that side."""
    return next(role.id for role in ROLES.values() if not role.special and role.wolf == wolf)
