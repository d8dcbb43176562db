"""What one seat has been told in private."""

from dataclasses import dataclass, field

from voicemod.base.catalogue import Catalogue
from voicemod.base.mechanics import Camp
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game.events import Event
from voicemod.protocol.guests import Seat


@dataclass
class Mind:
    seat: Seat
    roles: Catalogue = BUILT_IN
    card: str = ""
    wolf: bool = False
    pack: tuple[Seat, ...] = ()
    """The wolves when this player last woke with them."""
    known: dict[Seat, bool] = field(default_factory=dict)
    """Whether others are wolves, by this player's own sight."""
    dear: set[Seat] = field(default_factory=set)
    """Those whom this player cannot afford to lose."""
    enemy: Seat | None = None
    owed: list[str] = field(default_factory=list)
    picks: dict[str, dict[int, tuple[Seat, ...]]] = field(default_factory=dict)
    """Its own choices, by verb and night."""
    latest: dict[str, tuple[int, tuple[Seat, ...]]] = field(default_factory=dict)
    """For each kind of news, the round in which it last came and whom it named."""

    def learn(self, event: Event) -> None:
        self.latest[event.key] = event.round, event.seats
        owner, line = event.key.rpartition(".")[::2]
        match line:
            case "dealt" | "drawn":
                self.card, self.wolf = event.card, self.roles[event.card].wolf
            case "converted" | "turned":
                self.wolf = True
            case "pack":
                self.pack = event.seats
            case "yes" | "no":
                self._see(owner, event.seats, found=line == "yes")
            case "met":
                self._see(owner, event.seats, found=True)
                self.dear |= {seat for seat in event.seats if self._sides_with(seat) and seat != self.seat}
            case "groom" | "bride" | "bound":
                self.dear.add(event.seats[0])
            case "enemy":
                self.enemy = event.seats[0]
            case "owe":
                self.owed.append(event.card)

    def _see(self, key: str, seats: tuple[Seat, ...], *, found: bool) -> None:
        finds = next(each.finds for each in self.roles[key.split(".")[0]].actions if each.key == key)
        if found or not finds:
            wolf = self.roles[finds].wolf if finds else found
            self.known |= {seat: wolf for seat in seats if seat != self.seat}

    def _sides_with(self, seat: Seat) -> bool:
        return self.known.get(seat) == (self.wolf or self.roles[self.card].wins_with is Camp.WOLVES)

    def told(self, key: str, in_round: int) -> tuple[Seat, ...]:
        when, seats = self.latest.get(key, (0, ()))
        return seats if when == in_round else ()
