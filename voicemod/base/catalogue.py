"""What a card is, and the catalogue of the cards that a table knows."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, ValuesView
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Any

from voicemod.base.mechanics import Aftermath, Again, Camp, DayDeed, Deed, Feat, Nights, Peril, Whom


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
class Action:
    """One thing that may be done in a call."""

    verb: str
    """Its word in a move."""
    key: str
    """What the keys of its lines begin with."""
    takes: Takes
    does: Deed | None = None
    """`None` if the card's own module says."""
    whom: Whom = Whom.ANYONE
    again: Again = Again.ALWAYS
    nights: Nights = Nights.ALL
    uses: int = 0
    """In a game; 0 for no limit."""
    finds: str = ""
    """The card whose holders it inspects for, or meets; empty for the wolves."""
    dies_instead: bool = False
    news: bool = False
    """The chosen players are told."""

    @property
    def answer(self) -> bool:
        """The holder gets a yes or a no."""
        return self.does is Deed.INSPECT

    def is_due(self, night: int) -> bool:
        return self.nights is Nights.ALL or (self.nights is Nights.FIRST) == (night == 1)


@dataclass(frozen=True)
class Call:
    id: str
    order: tuple[int, tuple[str, ...]]
    """A place in the night, and the chain of cards by which this one wakes after it."""
    actions: tuple[Action, ...]
    window: int = 1
    """The length of each action's, in paces."""
    always: bool = False
    hunts: bool = False
    """Not made on a night when the house rules forbid an attack."""

    @property
    def stays_open(self) -> bool:
        """With several actions, no choice is the call's last move."""
        return len(self.actions) > 1

    def due(self, night: int) -> list[Action]:
        return [action for action in self.actions if action.is_due(night)]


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
    does: DayDeed | None = None
    """`None` if the card's own module says."""
    key: str = ""
    call: str = ""
    out: bool = False
    """Its user must be out, not living."""
    uses: int = 1
    """In a game; 0 for no limit."""
    self: bool = False
    """Its user may be its target."""


@dataclass(frozen=True)
class Survival:
    what: Peril
    times: int = 1
    then: Aftermath = Aftermath.NOTHING


@dataclass(frozen=True)
class DeckLimits:
    fewest: int = 1
    """Copies in a deck that has any."""
    most: int = 1
    """Copies in deck and spare together."""
    spare: bool = True
    needs: tuple[str, ...] = ()
    draws: bool = False
    clashes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ending:
    id: str
    rank: int
    absolute: bool = False
    """No card can strike out its winners."""


Lines = Mapping[str, tuple[str, ...]]
"""By key, the wordings that take turns."""


@dataclass(frozen=True)
class Role:
    id: str
    origin: Origin
    name: str
    plural: str
    description: str = ""
    wolf: bool = False
    special: bool = True
    limits: DeckLimits = DeckLimits()
    call: Call | None = None
    power: Power | None = None
    survival: Survival | None = None
    votes: int = 1
    """What its holder's vote weighs, once the card is shown."""
    seen_as_wolf: bool | None = None
    """`None` if an inspection gives the true side."""
    feat: Feat | None = None
    ending: Ending | None = None
    wins_with: Camp = Camp.SIDE
    module: str = ""
    """The name of its module in `game/cards`, if it has one."""
    unique: bool = False
    """Its module could not serve a second card."""
    heir_of: str = ""
    """Its holder answers that card's call once that card's holder is out."""
    plea: int = 0
    """How many numbers a convicted player may call out while this card may be in play."""
    clock: int = 0
    """Seconds from the latest claim to the lapse."""
    short: str = ""
    """What lines call it, where that is not its name."""
    gender: str = ""
    """Of its name, in a language that has genders."""
    articles: tuple[str, ...] = ()
    """The words in front of its name that show that gender."""
    lines: Lines = field(default_factory=dict, hash=False)
    """By their keys in the script."""
    written: frozenset[str] = frozenset()
    """The keys of the lines that its entry has itself."""
    mentions: frozenset[str] = frozenset()
    """The other cards that its entry names."""

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.call.actions if self.call else ()

    @property
    def shown_at_daybreak(self) -> bool:
        """A vote that weighed more in secret would show in every count."""
        return self.votes > 1 and not (self.power and self.power.does is DayDeed.SHOW)

    def does(self, deed: Deed) -> bool:
        return any(action.does is deed for action in self.actions)

    def counted(self, copies: int) -> str:
        return f"{copies} {self.plural}" if copies > 1 else self.name


@lru_cache(maxsize=512)
def folded(text: str) -> str:
    """A card's id or name, in the form in which two of them are compared."""
    return re.sub(r"[\s_'’-]", "", unicodedata.normalize("NFKC", text).casefold())


class Catalogue(Mapping[str, Role]):
    """The cards that a table knows, by id."""

    def __init__(self, roles: Iterable[Role], entries: Mapping[str, Any] | None = None) -> None:
        self._roles = {role.id: role for role in roles}
        self.entries = dict(entries or {})
        """What a host wrote, as plain data by id: their own cards, and their words for printed ones."""
        self.calls = {role.call.id: role for role in self.values() if role.call}
        self.powers = {role.power.verb: role for role in self.values() if role.power}
        self.actions = {
            action.verb: (role.call, action)
            for role in self.values()
            for action in role.actions
            if role.call and action.takes is not Takes.NOTHING
        }
        """The choices of the night, by their verbs."""
        self._spellings = {folded(text): role.id for role in self.values() for text in (role.id, role.name)}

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

    def values(self) -> ValuesView[Role]:
        return self._roles.values()

    @property
    def spellings(self) -> tuple[str, ...]:
        """Every id and name, for "did you mean"."""
        return (*self, *(role.name for role in self.values()))

    def find(self, text: str) -> str | None:
        """The id of the card with this id or name, in any letter case."""
        return self._spellings.get(folded(text))

    def plain(self, wolf: bool) -> str:
        """The card that fills a deck up on that side."""
        return next(role.id for role in self.values() if not role.special and role.wolf == wolf)

    def power(self, verb: str) -> Power | None:
        return self.powers[verb].power if verb in self.powers else None

    def call_of(self, verb: str) -> str:
        """The call in which this move is made; empty if in none."""
        if verb in self.actions:
            return self.actions[verb][0].id
        return power.call if (power := self.power(verb)) else ""

    def groups(self) -> dict[Origin, list[Role]]:
        """For a list of cards: the groups that have any, each with its wolves first."""
        roles = sorted(self.values(), key=lambda role: (not role.wolf, role.special, role.name))
        groups = {origin: [role for role in roles if role.origin is origin] for origin in Origin}
        return {origin: group for origin, group in groups.items() if group}
