"""The table that everyone can see, and the deal that nobody can."""

import random
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from voicemod.base.catalogue import Catalogue, Role
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.protocol.guests import Guest, Seat


class Reveal(StrEnum):
    """What is announced of a player who goes out."""

    ROLE = "role"
    TEAM = "team"
    NONE = "none"


RULE_VALUES: dict[str, tuple[Any, ...]] = {"reveal": tuple(Reveal), "first_night_kill": (True, False)}


@dataclass(frozen=True)
class Rules:
    reveal: Reveal = Reveal.ROLE
    first_night_kill: bool = True

    def written(self) -> dict[str, str]:
        """Each rule's value as a game file writes it."""
        return {rule.name: str(getattr(self, rule.name)).lower() for rule in fields(self)}

    def having(self, key: str, written: str) -> "Rules":
        """With one rule changed. Raises `ValueError` unless that is a rule, and one of its values."""
        values = {str(value).lower(): value for value in RULE_VALUES.get(key, ())}
        if written not in values:
            raise ValueError(f"{key} cannot be {written}")
        return replace(self, **{key: values[written]})


@dataclass(frozen=True)
class Table:
    """The public facts that a game starts from."""

    guests: tuple[Guest, ...]
    deck: tuple[str, ...]
    spare: tuple[str, ...] = ()
    rules: Rules = Rules()
    roles: Catalogue = BUILT_IN

    def __post_init__(self) -> None:
        # Sorted, so that the order in which cards were written down can never give a deal away.
        object.__setattr__(self, "deck", tuple(sorted(self.deck)))
        object.__setattr__(self, "spare", tuple(sorted(self.spare)))

    @property
    def seats(self) -> range:
        return range(1, len(self.guests) + 1)

    @cached_property
    def in_play(self) -> tuple[Role, ...]:
        """Each kind of card in deck and spare, in the catalogue's order."""
        present = {*self.deck, *self.spare}
        return tuple(role for role in self.roles.values() if role.id in present)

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
