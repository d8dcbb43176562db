"""Everything that the whole table knows. Whatever is decided from a `Board` alone cannot leak."""

from dataclasses import dataclass, field
from enum import StrEnum

from voicemod.base.catalogue import Role, When
from voicemod.base.mechanics import Deed
from voicemod.game.moves import require
from voicemod.game.table import Reveal, Start, Table
from voicemod.protocol.guests import Seat


class Phase(StrEnum):
    NIGHT = "night"
    DAY = "day"
    TRIAL = "trial"
    SHOT = "shot"
    OVER = "over"


_PHASES = {
    When.DAY: (Phase.DAY,),
    When.DAWN: (Phase.DAY,),
    When.TRIAL: (Phase.TRIAL,),
    When.DEFENCE: (Phase.TRIAL,),
    When.ANY: (Phase.DAY, Phase.TRIAL),
    When.NIGHT: (Phase.NIGHT,),
    When.CALL: (Phase.NIGHT,),
    When.SHOT: (Phase.SHOT,),
}


@dataclass
class DayState:
    """What is forgotten at nightfall."""

    begun: bool = False
    done: bool = False
    moved: bool = False
    """A move other than a shot has been made."""
    nominations: list[tuple[Seat, Seat]] = field(default_factory=list)
    """Nominator and nominee, the latest last."""
    accused: Seat | None = None
    pleading: bool = False
    """The accused is convicted, and the table waits for their last words."""
    failures: int = 0
    claimed: bool = False
    """A card has been claimed since the last lapse."""
    singer: Seat | None = None


@dataclass
class Board:
    table: Table
    living: set[Seat]
    phase: Phase = Phase.NIGHT
    round: int = 0
    calls: tuple[str, ...] = ()
    """Tonight's calls as drawn up."""
    ahead: list[str] = field(default_factory=list)
    """The calls that are not yet over."""
    awake: bool = False
    """The first call ahead has been opened."""
    day: DayState = field(default_factory=DayState)
    shown: dict[Seat, str] = field(default_factory=dict)
    told_wolf: dict[Seat, bool] = field(default_factory=dict)
    """The sides that were announced."""
    used: set[str] = field(default_factory=set)
    """Cards whose last use everyone has seen."""
    weights: dict[Seat, int] = field(default_factory=dict)
    """The votes that weigh more than one."""
    drew: Seat | None = None
    shooters: set[Seat] = field(default_factory=set)
    """Those who are out, and have a shot to come."""
    ending: str | None = None
    winners: tuple[Seat, ...] = ()

    def __post_init__(self) -> None:
        if self.table.rules.start is Start.DAY and not self.round and self.phase is Phase.NIGHT:
            self.phase = Phase.DAY

    @property
    def shooter(self) -> Seat | None:
        """Several shoot in seat order, for the order in which they fell would tell why."""
        return min(self.shooters, default=None)

    @property
    def out(self) -> list[Seat]:
        return [seat for seat in self.table.seats if seat not in self.living]

    @property
    def may_attack(self) -> bool:
        return self.round > 1 or self.table.rules.first_night_kill

    def weight(self, seat: Seat) -> int:
        return self.weights.get(seat, 1)

    def vet_living(self, *seats: Seat) -> None:
        require(self.living.issuperset(seats), "not_living")

    def possibly_in_play(self, card: str) -> bool:
        left = self.table.deck.count(card)
        if left and self.table.rules.reveal is Reveal.ROLE and card in self.shown.values():
            gone = self.shown.keys() - self.living - {self.drew}
            left -= sum(self.shown[seat] == card for seat in gone)
        return left > 0 or (self.drew in self.living and card in self.table.spare)

    def possibly_held(self, card: str, seat: Seat) -> bool:
        if self.shown.get(seat) == card:
            return True
        if [*self.shown.values()].count(card) >= (self.table.deck + self.table.spare).count(card):
            return False
        if seat == self.drew:
            return (
                card in self.table.spare
                and self.table.roles[self.shown[seat]].limits.draws
                and self._fits(card, seat)
            )
        return card in self.table.deck and seat not in self.shown and self._fits(card, seat)

    def _fits(self, card: str, seat: Seat) -> bool:
        """Whether the side announced for `seat`, if any, allows that card."""
        if self.told_wolf.get(seat, self.table.roles[card].wolf) == self.table.roles[card].wolf:
            return True
        return not self.table.roles[card].wolf and any(role.does(Deed.CONVERT) for role in self.table.in_play)

    def is_time_for(self, when: When) -> bool:
        return self.phase in _PHASES[when] and not (when is When.DAWN and self.day.moved)

    def possible_users(self, role: Role) -> list[Seat]:
        """Who could now be using this card's power by day, as far as the table knows."""
        power = role.power
        if power is None or not self.is_time_for(power.when) or role.id in self.used:
            return []
        return [
            seat
            for seat in self.table.seats
            if (seat in self.living) != power.out and self.possibly_held(role.id, seat)
        ]

    def open_powers(self, *whens: When) -> list[Role]:
        """The cards of these moments that somebody could be about to use."""
        roles = self.table.with_powers
        return [
            role for role in roles if role.power and role.power.when in whens and self.possible_users(role)
        ]
