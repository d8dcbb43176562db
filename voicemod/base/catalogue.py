"""What a card is, and the catalogue of the cards that a table knows."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Origin(StrEnum):
    PRINTED = "printed"
    EXTRA = "extra"
    """It comes with voicemod, but not with the printed game."""
    OWN = "own"
    """A host wrote it."""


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
    wordings: tuple[str, ...] = ()
    """Plain ones of its own, beside those that every power has."""
    deeds: tuple[str, ...] = ()
    """Everyday words for what it does."""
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
    origin: Origin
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
    lines: Mapping[str, str | list[str]] = field(hash=False)

    def counted(self, copies: int) -> str:
        return f"{copies} {self.plural}" if copies > 1 else self.name


def _folded(text: str) -> str:
    return re.sub(r"[\s_'’-]", "", unicodedata.normalize("NFKC", text).casefold())


class Catalogue(Mapping[str, Role]):
    """The cards that a table knows, by id."""

    def __init__(self, roles: Iterable[Role]) -> None:
        self._roles = {role.id: role for role in roles}
        self.calls = {role.call.id: role for role in self.values() if role.call}
        self.powers = {role.power.verb: role for role in self.values() if role.power}
        self._spellings = {_folded(text): role.id for role in self.values() for text in (role.id, role.name)}

    def __getitem__(self, card: str) -> Role:
        return self._roles[card]

    def __iter__(self) -> Iterator[str]:
        return iter(self._roles)

    def __len__(self) -> int:
        return len(self._roles)

    def __hash__(self) -> int:
        return hash(tuple(self._roles))

    def __repr__(self) -> str:
        return f"<{len(self)} cards>"

    @property
    def spellings(self) -> tuple[str, ...]:
        """Every id and name, for "did you mean"."""
        return (*self, *(role.name for role in self.values()))

    def find(self, text: str) -> str | None:
        """The id of the card with this id or name, in any letter case."""
        return self._spellings.get(_folded(text))

    def plain(self, wolf: bool) -> str:
        """The card that fills a deck up on that side."""
        return next(role.id for role in self.values() if not role.special and role.wolf == wolf)

    def power(self, verb: str) -> Power | None:
        return self.powers[verb].power if verb in self.powers else None

    def groups(self) -> dict[Origin, list[Role]]:
        """For a list of cards: the groups that have any, each with its wolves first."""
        roles = sorted(self.values(), key=lambda role: (not role.wolf, role.special, role.name))
        groups = {origin: [role for role in roles if role.origin is origin] for origin in Origin}
        return {origin: group for origin, group in groups.items() if group}
