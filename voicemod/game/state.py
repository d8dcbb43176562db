"""All that is true of one game, secrets included, and the events that its changes give rise to."""

from collections.abc import Iterable

from voicemod.base.catalogue import Ending
from voicemod.game.behaviours import Behaviours
from voicemod.game.board import Board
from voicemod.game.card import Attack, Card
from voicemod.game.events import Event, EventKind
from voicemod.game.table import Deal
from voicemod.protocol.guests import Seat

NOBODY, VILLAGE, WOLVES = Ending("nobody", 20), Ending("village", 60), Ending("wolves", 70)


class GameState:
    """What the night, the court and the endings work on. It knows none of them."""

    def __init__(self, deal: Deal) -> None:
        self.table = deal.table
        self.roles = deal.table.roles
        self.board = Board(deal.table, set(deal.table.seats))
        self.cards: dict[Seat, str] = dict(enumerate(deal.cards, 1))
        self.holders = {card: seat for seat, card in self.cards.items() if self.roles[card].limits.most == 1}
        self.wolves = {seat for seat, card in self.cards.items() if self.roles[card].wolf}
        self.spare = list(deal.spare)
        own = [(role.ending, role.id) for role in deal.table.in_play if role.ending]
        self.endings = sorted(
            [(NOBODY, ""), (VILLAGE, ""), (WOLVES, ""), *own], key=lambda each: each[0].rank
        )
        """Each with the card that brings it, if one does. The first that holds ends the game."""
        self.attack = Attack()
        self.answers: list[tuple[Seat, Seat, bool]] = []
        self.breaches: set[Seat] = set()
        self.behaviours: dict[str, Behaviours] = {}
        self.hooks: list[Card] = []
        """Those of all the cards."""
        self._events: list[Event] = []

    def behaviours_of(self, seat: Seat) -> list[Card]:
        return self.behaviours[self.cards[seat]].all

    def living_with(self, card: str) -> tuple[Seat, ...]:
        if seat := self.holders.get(card):
            return (seat,) if seat in self.board.living else ()
        return tuple(seat for seat, held in self.cards.items() if held == card and seat in self.board.living)

    def wakers_of(self, card: str) -> tuple[Seat, ...]:
        return self.behaviours[card].own.wakers() if card in self.behaviours else ()

    def show(self, seat: Seat) -> str:
        self.board.shown[seat] = self.cards[seat]
        return self.cards[seat]

    def announce(
        self,
        key: str,
        *seats: Seat,
        card: str = "",
        numbers: tuple[int, ...] = (),
        kind: EventKind = EventKind.OTHER,
    ) -> None:
        self._events.append(Event(key, self.board.round, seats, card, numbers, public=True, kind=kind))

    def tell(self, audience: Iterable[Seat], key: str, *seats: Seat, card: str = "") -> None:
        self._events.append(Event(key, self.board.round, seats, card, audience=tuple(audience)))

    def note(
        self, key: str, *seats: Seat, card: str = "", numbers: tuple[int, ...] = (), letter: str = ""
    ) -> None:
        """Put something down for the recap. Nobody is told."""
        self._events.append(Event(f"note.{key}", self.board.round, seats, card, numbers, letter=letter))

    def answer(self, askers: tuple[Seat, ...], target: Seat, key: str, truth: bool) -> None:
        self.answers.append((askers[0], target, truth))
        self.tell(askers, f"{key}.{'yes' if truth else 'no'}", target)

    def breach(self, seat: Seat) -> None:
        self.breaches.add(seat)
        self.note("breach", seat, card=self.cards[seat])
