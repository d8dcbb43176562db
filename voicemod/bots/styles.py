"""The styles of deck, from `styles.yaml`, and the decks that each allows at a table."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from voicemod.base.catalogue import Catalogue
from voicemod.base.errors import VoicemodError
from voicemod.base.yamltext import read_plain
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.files.problems import describe
from voicemod.game import setup
from voicemod.game.table import USUAL_RULES, Rules, Table
from voicemod.protocol.guests import Guest
from voicemod.words.listing import listed

Specials = frozenset[str]
"""A deck's special cards. Werewolves and villagers fill it up."""


@dataclass(frozen=True)
class DeckStyle:
    id: str
    name: str
    about: str
    core: tuple[str, ...]
    pool: tuple[str, ...]
    specials: Mapping[str, list[str]]
    plain_wolf: bool
    even: bool

    def count(self, bound: str, players: int) -> int:
        base, step = map(int, self.specials[bound])
        return base + players // step


_DATA = read_plain(Path(__file__).with_name("styles.yaml"))
STYLES: dict[str, DeckStyle] = {
    key: DeckStyle(
        key,
        listed("styles", key, "name"),
        listed("styles", key, "about"),
        tuple(entry["core"]),
        tuple(entry["pool"]),
        entry["specials"],
        "plain_wolf" in entry,
        "even" in entry,
    )
    for key, entry in _DATA["styles"].items()
}


def rules_for(players: int) -> Rules:
    """Those that go with a suggested deck."""
    return replace(USUAL_RULES, first_night_kill=players > int(_DATA["small"]["players"]))


def pull(cards: Iterable[str]) -> float:
    return sum(float(_DATA["pulls"].get(card, 0)) for card in sorted(cards))


class Choices:
    """The decks of one style that fit a table and the host's wishes."""

    def __init__(
        self,
        players: int,
        style: DeckStyle,
        include: Iterable[str] = (),
        ban: Iterable[str] = (),
        roles: Catalogue = BUILT_IN,
        rules: Rules | None = None,
    ) -> None:
        self.players, self.style, self.roles = players, style, roles
        self.banned, self.rules = frozenset(ban), rules or rules_for(players)
        self.required = frozenset(include)
        while more := {other for card in self.required for other in roles[card].limits.needs} - self.required:
            self.required |= more
        self._vet_wishes()
        self._warnings = self._warned(self.required)
        if self.allows(self.required | set(style.core)):
            self.required |= set(style.core)

    def _names(self, cards: Iterable[str]) -> str:
        return ", ".join(sorted(self.roles[card].name for card in set(cards)))

    def _copies(self, cards: Iterable[str]) -> list[str]:
        return [card for card in cards for _ in range(self.roles[card].limits.fewest)]

    def _vet_wishes(self) -> None:
        players, wanted = self.players, self.required
        if not setup.FEWEST <= players <= setup.MOST:
            raise VoicemodError(f"A game needs {setup.FEWEST} to {setup.MOST} players, not {players}.")
        if plain := [card for card in wanted | self.banned if not self.roles[card].special]:
            raise VoicemodError(
                f"Only special cards can be included or banned. These fill every deck: {self._names(plain)}."
            )
        if both := wanted & self.banned:
            raise VoicemodError(
                f"Banned, but also included or needed by an included card: {self._names(both)}."
            )
        for wolf, side in ((True, "wolves"), (False, "non-wolves")):
            cards = [card for card in self._copies(wanted) if self.roles[card].wolf == wolf]
            if len(cards) > self._room(wolf):
                raise VoicemodError(
                    f"Too many {side} for {players} players, who have room for {self._room(wolf)}: "
                    f"{self._names(cards)}. Include fewer."
                )
        if problems := setup.refusals(self.table(wanted)):
            raise VoicemodError(f"No such deck can be played: {describe(problems[0])}")

    def _room(self, wolf: bool) -> int:
        wolves = setup.wolves_for(self.players)
        return wolves if wolf else self.players - wolves

    def table(self, cards: Specials) -> Table:
        spare: tuple[str, ...] = ()
        if any(self.roles[card].limits.draws for card in cards):
            free = [card for card in _DATA["spare"] if card not in cards | self.banned]
            spare = (*free[:2], self.roles.plain(wolf=True))
        guests = tuple(Guest(f"Bot {seat}") for seat in range(1, self.players + 1))
        deck = setup.fill_deck(self._copies(cards), self.players, self.roles)
        return Table(guests, deck, spare, self.rules, self.roles)

    def _warned(self, cards: Specials) -> set[setup.Problem]:
        return set(setup.warnings(self.table(cards)))

    def allows(self, cards: Specials) -> bool:
        """Whether it is a deck by the rules, which brings no warning that the host did not ask for."""
        if cards & self.banned or setup.refusals(self.table(cards)):
            return False
        wished = cards - self.required
        if not rules_for(self.players).first_night_kill and wished & {*_DATA["small"]["without"]}:
            return False
        has_plain_wolf = self.roles.plain(wolf=True) in self.table(cards).deck
        if self.style.plain_wolf and not has_plain_wolf and any(self.roles[card].wolf for card in wished):
            return False
        return self._warned(cards) <= self._warnings

    def nearest(self, wish: Iterable[str]) -> Specials:
        """The required cards, as much of `wish` as fits, and more from the pool if the style wants more."""
        cards = self.required
        for bound, more in (("most", wish), ("least", self.style.pool)):
            for card in sorted(more, key=lambda card: bool(self.roles[card].limits.needs)):
                if len(cards) < self.style.count(bound, self.players) and self.allows(cards | {card}):
                    cards |= {card}
        return cards

    def neighbours(self, cards: Specials) -> Iterator[Specials]:
        """With one card added, dropped or swapped. They may yet break a rule."""
        least, most = (self.style.count(bound, self.players) for bound in ("least", "most"))
        new = [card for card in self.style.pool if card not in cards]
        if len(cards) < most:
            yield from (cards | {card} for card in new)
        for old in reversed(self.style.pool):
            if old in cards - self.required:
                if len(cards) > least:
                    yield cards - {old}
                yield from (cards - {old} | {card} for card in new)
