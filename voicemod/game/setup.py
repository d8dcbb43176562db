"""Which tables may be played, and which deserve a warning."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from voicemod.base.catalogue import Catalogue, Role, When
from voicemod.base.mechanics import Aftermath, Feat, Peril, Whom
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game.table import Start, Table
from voicemod.protocol.guests import Seat

FEWEST, MOST = 5, 30
PRINTED_SIZES = range(6, 26)
_FIRST_SIZE_WITH_ANOTHER_WOLF = (9, 12, 16, 21, 26)


@dataclass(frozen=True)
class Problem:
    key: str
    cards: tuple[Role, ...] = ()
    numbers: tuple[int, ...] = ()


def wolves_for(players: int) -> int:
    return 1 + sum(players >= size for size in _FIRST_SIZE_WITH_ANOTHER_WOLF)


def _wolves_in(cards: Iterable[str], roles: Catalogue) -> int:
    return sum(roles[card].wolf for card in cards)


def fill_deck(cards: Iterable[str], players: int, roles: Catalogue = BUILT_IN) -> tuple[str, ...]:
    """`cards`, then werewolves up to the usual number of wolves, then villagers."""
    deck = list(cards)
    deck += [roles.plain(wolf=True)] * min(wolves_for(players) - _wolves_in(deck, roles), players - len(deck))
    return (*deck, *[roles.plain(wolf=False)] * (players - len(deck)))


def without(table: Table, seat: Seat) -> Table | None:
    """The table with a guest and a card fewer, the plainest that can go; `None` if that cannot be played."""
    guests = table.guests[: seat - 1] + table.guests[seat:]
    wolf = _wolves_in(table.deck, table.roles) > wolves_for(len(guests)) < wolves_for(len(table.guests))
    for card in sorted(
        set(table.deck), key=lambda card: (table.roles[card].wolf != wolf, table.roles[card].special, card)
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
    if _wolves_in(table.deck, table.roles) == 0:
        yield Problem("no_wolf")
    elif _wolves_in(table.deck, table.roles) == len(table.deck):
        yield Problem("only_wolves")
    elif table.rules.parity and 2 * _wolves_in(table.deck, table.roles) >= len(table.deck):
        yield Problem("parity")
    for card, copies in Counter(table.deck + table.spare).items():
        role = table.roles[card]
        limits = role.limits
        if copies > limits.most and role.special:
            yield Problem("twice" if limits.most == 1 else "too_many", (role,), (copies, limits.most))
        if 0 < table.deck.count(card) < limits.fewest:
            yield Problem("too_few", (role,), (table.deck.count(card), limits.fewest))
        if card in table.spare and not limits.spare:
            yield Problem("not_spare", (role,))
            continue
        yield from (
            Problem("needs", (role, table.roles[other])) for other in limits.needs if other not in table.deck
        )
        if limits.draws and not table.spare:
            yield Problem("no_spare", (role,))


def _warnings(table: Table) -> Iterator[Problem]:
    players, wolves = len(table.guests), _wolves_in(table.deck, table.roles)
    if players not in PRINTED_SIZES:
        yield Problem("size", numbers=(players, wolves_for(players)))
    if wolves != wolves_for(players):
        yield Problem("wolves", numbers=(wolves, wolves_for(players), players))
    for card in dict.fromkeys(table.deck):
        role = table.roles[card]
        limits = role.limits
        if limits.clashes and all(other in table.deck for other in limits.clashes):
            yield Problem("clash", (role, *(table.roles[other] for other in limits.clashes)))
        if role.feat is Feat.FIRST_OUT and table.rules.first_night_kill and table.rules.start is Start.NIGHT:
            yield Problem("early", (role,))
    if table.spare and _wolves_in(table.spare, table.roles) in (0, len(table.spare)):
        yield Problem("one_side")


def untold(table: Table, *, screen: bool) -> list[Role]:
    """The cards that miss a secret where a player has no phone or earbud. `screen` is one that they share."""

    def misses(role: Role) -> bool:
        survival = role.survival
        # Nobody is awake to see a screen, or to tap a shoulder, when an attack lands.
        turns = survival and survival.what is Peril.ATTACK and survival.then is not Aftermath.NOTHING
        return bool(turns) or (not screen and any(action.whom is Whom.VICTIM for action in role.actions))

    return list(filter(misses, table.in_play))


def peekers(table: Table) -> list[Role]:
    """The cards that watch another's call, and so need a night with eyes shut."""
    return [role for role in table.in_play if role.power and role.power.when is When.CALL]
