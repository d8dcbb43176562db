"""The styles of deck, from `styles.yaml`, and the decks that each allows at a table."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.base.yamltext import read_plain
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.protocol.guests import Guest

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

    def count(self, bound: str, players: int) -> int:
        base, step = map(int, self.specials[bound])
        return base + players // step


_DATA = read_plain(Path(__file__).with_name("styles.yaml"))
STYLES: dict[str, DeckStyle] = {
    key: DeckStyle(
        key, entry["name"], entry["about"], tuple(entry["core"]), tuple(entry["pool"]), entry["specials"]
    )
    for key, entry in _DATA["styles"].items()
}


def pull(cards: Iterable[str]) -> float:
    return sum(float(_DATA["pulls"].get(card, 0)) for card in sorted(cards))


def _with_needs(cards: Iterable[str]) -> Specials:
    return frozenset(other for card in cards for other in (card, *BUILT_IN[card].limits.needs))


def _names(cards: Iterable[str]) -> str:
    return ", ".join(sorted(BUILT_IN[card].name for card in cards))


class Choices:
    """The decks of one style that fit a table and the host's wishes."""

    def __init__(
        self, players: int, style: DeckStyle, include: Iterable[str] = (), ban: Iterable[str] = ()
    ) -> None:
        self.players, self.style, self.banned = players, style, frozenset(ban)
        self.required = _with_needs(include)
        self._vet_wishes()
        self._warnings = self._warned(self.required)
        if self.allows(self.required | set(style.core)):
            self.required |= set(style.core)

    def _vet_wishes(self) -> None:
        players, wanted = self.players, self.required
        if not setup.FEWEST <= players <= setup.MOST:
            raise VoicemodError(f"A game needs {setup.FEWEST} to {setup.MOST} players, not {players}.")
        if plain := [card for card in wanted | self.banned if not BUILT_IN[card].special]:
            raise VoicemodError(
                f"Only special cards can be included or banned. These fill every deck: {_names(plain)}."
            )
        if both := wanted & self.banned:
            raise VoicemodError(f"Banned, but also included or needed by an included card: {_names(both)}.")
        for wolf, side in ((True, "wolves"), (False, "non-wolves")):
            cards = [card for card in wanted if BUILT_IN[card].wolf == wolf]
            if len(cards) > self._room(wolf):
                raise VoicemodError(
                    f"Too many {side} for {players} players, who have room for {self._room(wolf)}: "
                    f"{_names(cards)}. Include fewer."
                )

    def _room(self, wolf: bool) -> int:
        wolves = setup.wolves_for(self.players)
        return wolves if wolf else self.players - wolves

    def table(self, cards: Specials) -> Table:
        spare: tuple[str, ...] = ()
        if any(BUILT_IN[card].limits.draws for card in cards):
            free = [card for card in _DATA["spare"] if card not in cards | self.banned]
            spare = (*free[:2], BUILT_IN.plain(wolf=True))
        guests = tuple(Guest(f"Bot {seat}") for seat in range(1, self.players + 1))
        return Table(guests, setup.fill_deck(cards, self.players), spare)

    def _warned(self, cards: Specials) -> set[setup.Problem]:
        return set(setup.warnings(self.table(cards)))

    def allows(self, cards: Specials) -> bool:
        """Whether it is a deck by the rules, which brings no warning that the host did not ask for."""
        if cards & self.banned or setup.refusals(self.table(cards)):
            return False
        return self._warned(cards) <= self._warnings

    def nearest(self, wish: Iterable[str]) -> Specials:
        """The required cards, as much of `wish` as fits, and more from the pool if the style wants more."""
        cards = self.required
        for bound, more in (("most", wish), ("least", self.style.pool)):
            for card in sorted(more, key=lambda card: bool(BUILT_IN[card].limits.needs)):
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
