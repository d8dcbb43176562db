"""Which tables may be played, and which deserve a warning."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from voicemod.base.catalogue import ROLES, plain_card
from voicemod.game.table import Table
from voicemod.protocol.guests import Seat

FEWEST, MOST = 5, 30
PRINTED_SIZES = range(6, 26)
_FIRST_SIZE_WITH_ANOTHER_WOLF = (9, 12, 16, 21, 26)


@dataclass(frozen=True)
class Problem:
    key: str
    cards: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()


def wolves_for(players: int) -> int:
    return 1 + sum(players >= size for size in _FIRST_SIZE_WITH_ANOTHER_WOLF)


def _wolves_in(cards: Iterable[str]) -> int:
    return sum(ROLES[card].wolf for card in cards)


def fill_deck(cards: Iterable[str], players: int) -> tuple[str, ...]:
    """`cards`, then werewolves up to the usual number of wolves, then villagers."""
    deck = list(cards)
    deck += [plain_card(wolf=True)] * min(wolves_for(players) - _wolves_in(deck), players - len(deck))
    return (*deck, *[plain_card(wolf=False)] * (players - len(deck)))


def without(table: Table, seat: Seat) -> Table | None:
    """The table with a guest and a card fewer, the plainest that can go; `None` if that cannot be played."""
    guests = table.guests[: seat - 1] + table.guests[seat:]
    wolf = _wolves_in(table.deck) > wolves_for(len(guests)) < wolves_for(len(table.guests))
    for card in sorted(
        set(table.deck), key=lambda card: (ROLES[card].wolf != wolf, ROLES[card].special, card)
    ):
        at = table.deck.index(card)
        smaller = replace(table, guests=guests, deck=table.deck[:at] + table.deck[at + 1 :])
        if not refusals(smaller):
            return smaller
    return None


def refusals(table: Table) -> list[Problem]:
    return list(_refusals(table))


def warnings(table: Table) -> list[Problem]:
    return list(_warnings(table))


def _refusals(table: Table) -> Iterator[Problem]:
    players = len(table.guests)
    if not FEWEST <= players <= MOST:
        yield Problem("players", numbers=(players, FEWEST, MOST))
    if len(table.deck) != players:
        yield Problem("deck_size", numbers=(len(table.deck), players))
    if _wolves_in(table.deck) == 0:
        yield Problem("no_wolf")
    elif _wolves_in(table.deck) == len(table.deck):
        yield Problem("only_wolves")
    for card, copies in Counter(table.deck + table.spare).items():
        limits = ROLES[card].limits
        if copies > 1 and ROLES[card].special:
            yield Problem("twice", (card,))
        if card in table.spare and not limits.spare:
            yield Problem("not_spare", (card,))
            continue
        yield from (Problem("needs", (card, other)) for other in limits.needs if other not in table.deck)
        if limits.draws and not table.spare:
            yield Problem("no_spare", (card,))


def _warnings(table: Table) -> Iterator[Problem]:
    players, wolves = len(table.guests), _wolves_in(table.deck)
    if players not in PRINTED_SIZES:
        yield Problem("size", numbers=(players, wolves_for(players)))
    if wolves != wolves_for(players):
        yield Problem("wolves", numbers=(wolves, wolves_for(players), players))
    for card in dict.fromkeys(table.deck):
        limits = ROLES[card].limits
        if limits.clashes and all(other in table.deck for other in limits.clashes):
            yield Problem("clash", (card, *limits.clashes))
        if limits.early and table.rules.first_night_kill:
            yield Problem("early", (card,))
    if table.spare and _wolves_in(table.spare) in (0, len(table.spare)):
        yield Problem("one_side")
