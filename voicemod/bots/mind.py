"""What one seat has been told in private."""

from dataclasses import dataclass, field

from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.game.events import Event
from voicemod.protocol.guests import Seat


@dataclass
class Mind:
    seat: Seat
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
    latest: dict[str, tuple[int, tuple[Seat, ...]]] = field(default_factory=dict)
    """For each kind of news, the round in which it last came and whom it named."""

    def learn(self, event: Event) -> None:
        self.latest[event.key] = event.round, event.seats
        match event.key:
            case "dealt" | "actress.drawn":
                self.card, self.wolf = event.card, BUILT_IN[event.card].wolf
            case "preacher.converted" | "ai.turned":
                self.wolf = True
            case "werewolf.pack":
                self.pack = event.seats
            case "seer.yes" | "seer.no":
                self.known[event.seats[0]] = event.key == "seer.yes"
            case "russian_spy.yes":
                self.known[event.seats[0]] = False
            case "bride.groom" | "bride.bride" | "ring_bearer.bound":
                self.dear.add(event.seats[0])
            case "nemesis.enemy":
                self.enemy = event.seats[0]
            case "copycat.owe":
                self.owed.append(event.card)

    def told(self, key: str, in_round: int) -> tuple[Seat, ...]:
        when, seats = self.latest.get(key, (0, ()))
        return seats if when == in_round else ()
