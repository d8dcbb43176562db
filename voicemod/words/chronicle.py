"""What the table has been told so far, and what of it is worth recalling beside the next event."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from voicemod.game.events import AT_NIGHT, CONVICTED, Event, EventKind
from voicemod.game.table import Table
from voicemod.protocol.guests import Seat

FEW = 5


class Recalled(NamedTuple):
    """Something that is true, by the name of its remarks, with what fills their blanks."""

    name: str
    who: Seat = 0
    number: int = 0
    claim: str = ""


@dataclass
class _Day:
    """From one dawn to the next."""

    nominees: dict[Seat, Seat] = field(default_factory=dict)
    """Each nominator's latest."""
    trials: int = 0
    spared: list[Seat] = field(default_factory=list)
    convict: Seat = 0
    lost_at_night: int = 0


class Chronicle:
    """It is given public events alone, so nothing that it recalls can be a secret."""

    def __init__(self, table: Table, last_game: Mapping[str, Seat]) -> None:
        """`last_game` is how that ended, by the name of its remarks, with its winner if there was but one."""
        self._table, self._last_game = table, last_game
        self._today, self._yesterday = _Day(), _Day()
        self._days = self._quiet_nights = 0
        self._fates: dict[Seat, str] = {}
        self._wolves: dict[Seat, bool] = {}
        self._nominations: set[tuple[Seat, ...]] = set()
        self._open: dict[Seat, Seat] = {}
        """The nominator of each nominee who waits for a second."""
        self._accusers: dict[Seat, Seat] = {}
        """Who brought about each player's latest trial, if the table knows."""
        self._trials: Counter[Seat] = Counter()
        self._spared: set[Seat] = set()
        self._claims: dict[Seat, list[str]] = {}
        self._previous = ""

    def add(self, event: Event) -> None:
        assert event.public
        key, today, seat = event.key, self._today, next(iter(event.seats), 0)
        if event.kind is EventKind.DAWN:
            self._today, self._yesterday, self._open = _Day(), today, {}
        elif event.kind is EventKind.DAYBREAK:
            self._days += 1
        elif event.kind is EventKind.OUT:
            self._fates[seat] = key
            if key == AT_NIGHT:
                self._quiet_nights = 0
                today.lost_at_night += 1
        elif key == "dawn.quiet":
            self._quiet_nights += 1
        elif key == "nominated":
            self._nominations.add(event.seats)
            today.nominees[seat], self._open[event.seats[1]] = event.seats[1], seat
        elif key == "trial.begins":
            seconded = self._previous.startswith("seconded")
            self._accusers[seat], self._open = self._open.get(seat, 0) if seconded else 0, {}
            self._trials[seat] += 1
            today.trials += 1
        elif key == "vote.spared":
            self._spared.add(seat)
            today.spared.append(seat)
        elif key == "vote.convicted":
            today.convict = seat
        elif key == "claimed":
            self._claims.setdefault(seat, []).append(event.card)
        elif key.startswith("reveal.") and (wolf := _is_wolf(event)) is not None:
            self._wolves[seat] = wolf
        elif key.endswith(".used") and self._draws(key.removesuffix(".used")):
            self._claims.pop(seat, None)  # They were about the card that has been traded.
        self._previous = key

    def recall(self, event: Event) -> Iterator[Recalled]:
        """What holds as this event is told, the most telling first. It has not been added yet."""
        key, seat = event.key, event.seats[-1] if event.seats else 0
        if key.startswith("reveal."):
            yield from self._at_a_reveal(event, seat)
        elif key in ("vote.convicted", "vote.spared"):
            yield from map(Recalled, _margins(*event.numbers))
        elif key == "day.begins":
            yield from self._at_daybreak()
        elif key == "dawn.quiet" and self._quiet_nights:
            yield Recalled("again", number=self._quiet_nights + 1)
        elif key == "night.falls" and not self._today.convict:
            yield Recalled("nobody")
        elif key == "night.falls" and self._fates.get(convict := self._today.convict) == CONVICTED:
            if convict in self._wolves:
                yield Recalled("wolf" if self._wolves[convict] else "innocent")
        elif key == AT_NIGHT:
            yield from self._at_a_loss(seat)
        elif key == CONVICTED:
            yield from _those(spared=seat in self._spared, accuser=seat in self._accusers.values())
        elif event.kind is EventKind.NOMINATION:
            revenge, again = (pair in self._nominations for pair in (event.seats[::-1], event.seats))
            yield from _those(revenge=revenge, again=again, spared=seat in self._spared)
        elif key == "trial.begins":
            if claims := self._claims.get(seat):
                yield Recalled("claimed", claim=claims[-1])
            yield from _those(again=seat in self._trials, second=self._today.trials == 1)

    def _at_daybreak(self) -> Iterator[Recalled]:
        seats, living = len(self._table.seats), len(self._table.seats) - len(self._fates)
        if not self._days:
            yield from (Recalled(name, who) for name, who in self._last_game.items())
        if self._fates and 2 < living <= FEW:
            yield Recalled("few", number=living)
        yield from (Recalled("spared", seat) for seat in self._yesterday.spared if seat not in self._fates)
        yield from _those(half=seats - 2 <= 2 * living <= seats)

    def _at_a_loss(self, seat: Seat) -> Iterator[Recalled]:
        yield from _those(first=not self._fates, another=self._today.lost_at_night > 0)
        yield from _those(spared=seat in self._yesterday.spared and seat != self._yesterday.convict)
        if seat in self._yesterday.nominees:
            yield Recalled("accuser", self._yesterday.nominees[seat])

    def _at_a_reveal(self, event: Event, seat: Seat) -> Iterator[Recalled]:
        wolf, role = _is_wolf(event), self._table.roles.get(event.card)
        claims = self._claims.get(seat, []) if role else []
        if role and wolf and not role.wolf:
            yield Recalled("turned")
        if claims and claims[-1] != event.card:
            yield Recalled("lied", claim=claims[-1])
        if role and role.special:
            yield Recalled(role.id)
        yield from _those(truthful={*claims} == {event.card}, spared=bool(wolf) and seat in self._spared)
        accuser = self._accusers.get(seat, 0) if self._fates.get(seat) == CONVICTED else 0
        if wolf is not None and accuser and accuser not in self._fates:
            yield Recalled("caught" if wolf else "wronged", accuser)
        if role and not role.special and role.wolf == bool(wolf):
            yield Recalled(role.id)
        if wolf is not None:
            yield Recalled("wolf" if wolf else "innocent")

    def _draws(self, card: str) -> bool:
        return card in self._table.roles and bool(self._table.roles[card].limits.draws)


def _those(**holds: bool) -> Iterator[Recalled]:
    return (Recalled(name) for name, true in holds.items() if true)


def _is_wolf(reveal: Event) -> bool | None:
    """`None` if no side was told."""
    return None if reveal.key == "reveal.card" else reveal.key.endswith("wolf")


def _margins(guilty: int, votes: int) -> Iterator[str]:
    needed = votes // 2 + 1
    if guilty in (0, votes):
        yield "all" if guilty else "none"
    elif guilty in (needed, needed - 1):
        yield "close"
    else:
        if guilty == votes - 1:
            yield "all_but_one"
        if not votes < 4 * guilty < 3 * votes:
            yield "wide"
