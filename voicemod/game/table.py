"""The table that everyone can see, and the deal that nobody can."""

import random
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from voicemod.base.catalogue import Catalogue, Role
from voicemod.base.text import fold
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.own import narrowed
from voicemod.protocol.guests import Guest, Seat


class Reveal(StrEnum):
    """What is announced of a player who goes out."""

    ROLE = "role"
    TEAM = "team"
    NONE = "none"


class Start(StrEnum):
    NIGHT = "night"
    DAY = "day"


RULE_VALUES: dict[str, tuple[Any, ...]] = {
    "reveal": tuple(Reveal),
    "first_night_kill": (True, False),
    "parity": (False, True),
    "start": tuple(Start),
    "failed_trials": tuple(range(1, 10)),
}
EDITION = 2
"""Of the rules. Edition 1, by which stored games go on, knows no allies or lone killers in its endings, and
announces the later of two bound players who were both struck at night as a partner."""


@dataclass(frozen=True)
class Rules:
    reveal: Reveal = Reveal.ROLE
    first_night_kill: bool = True
    parity: bool = False
    """The wolves win as soon as they are half of the living."""
    start: Start = Start.NIGHT
    failed_trials: int = 2
    """That many end a day."""

    def written(self) -> dict[str, str]:
        """Each rule's value as a game file writes it."""
        return {rule.name: str(getattr(self, rule.name)).lower() for rule in fields(self)}

    def having(self, key: str, written: str) -> "Rules":
        """With one rule changed. Raises `ValueError` unless that is a rule, and one of its values."""
        values = {str(value).lower(): value for value in RULE_VALUES.get(key, ())}
        if written not in values:
            raise ValueError(f"{key} cannot be {written}")
        return replace(self, **{key: values[written]})


USUAL_RULES = Rules()


@dataclass(frozen=True)
class Table:
    """The public facts that a game starts from."""

    guests: tuple[Guest, ...]
    deck: tuple[str, ...]
    spare: tuple[str, ...] = ()
    rules: Rules = USUAL_RULES
    roles: Catalogue = BUILT_IN
    edition: int = EDITION

    def __post_init__(self) -> None:
        # Sorted, so that the order in which cards were written down can never give a deal away.
        object.__setattr__(self, "deck", tuple(sorted(self.deck)))
        object.__setattr__(self, "spare", tuple(sorted(self.spare)))
        if self.roles.entries:
            # A game is then the same whatever else the host's file holds, and so is its journal.
            object.__setattr__(self, "roles", narrowed(self.roles, self.deck + self.spare))

    @property
    def seats(self) -> range:
        return range(1, len(self.guests) + 1)

    @cached_property
    def in_play(self) -> tuple[Role, ...]:
        """Each kind of card in deck and spare, and the pack's, in the catalogue's order."""
        present = {*self.deck, *self.spare, self.roles.plain(wolf=True)}
        return tuple(role for role in self.roles.values() if role.id in present)

    @cached_property
    def with_powers(self) -> tuple[Role, ...]:
        roles = (self.roles[card] for card in dict.fromkeys(self.deck + self.spare))
        return tuple(role for role in roles if role.power)

    @cached_property
    def seats_by_name(self) -> dict[str, Seat]:
        """By the name as `fold` gives it."""
        return {fold(self.name(seat)): seat for seat in reversed(self.seats)}

    @cached_property
    def _heirs(self) -> dict[str, str]:
        return {role.heir_of: role.id for role in self.in_play if role.heir_of}

    def succession(self, card: str) -> tuple[str, ...]:
        """The cards whose holders answer this card's call, each once those before are out."""
        return (card, self._heirs[card]) if card in self._heirs else (card,)

    def name(self, seat: Seat) -> str:
        return self.guests[seat - 1].name


@dataclass(frozen=True)
class Deal:
    """Who holds what, in seat order, and the spare cards from the top."""

    table: Table
    cards: tuple[str, ...]
    spare: tuple[str, ...] = ()


def shuffle(table: Table, seed: int | str | None = None) -> Deal:
    """Deal from the system's randomness, or repeatably from a seed."""
    chance = random.SystemRandom() if seed is None else random.Random(str(seed))
    # Of all of `random`, only random() is promised to give the same numbers in every Python, and a seed in
    # a game file must keep its deal.
    cards, spare = (sorted(pile, key=lambda _: chance.random()) for pile in (table.deck, table.spare))
    return Deal(table, tuple(cards), tuple(spare))
