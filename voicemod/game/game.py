"""A game in progress: its secrets, and the one door through which moves come in."""

import importlib
import importlib.util
from collections.abc import Callable, Iterable
from functools import cache

from voicemod.base.catalogue import CALLS, POWERS, ROLES, Takes, When
from voicemod.game.board import Board, Phase
from voicemod.game.card import Card
from voicemod.game.court import Court
from voicemod.game.deaths import Deaths
from voicemod.game.events import Event
from voicemod.game.moves import CLOSE_CALL, OPEN_CALL, PLEAD, TOP_SPARE, Move, Refused, require
from voicemod.game.night import Night
from voicemod.game.phases import Phases
from voicemod.game.table import Deal
from voicemod.protocol.guests import Seat

_ALWAYS = [role.id for role in ROLES.values() if role.call and role.call.always]


@cache
def _behaviour(card: str) -> type[Card]:
    name = f"voicemod.game.cards.{card}"
    if importlib.util.find_spec(name) is None:
        return Card
    found: type[Card] = getattr(importlib.import_module(name), card.title().replace("_", ""))
    return found


class Game:
    def __init__(self, deal: Deal) -> None:
        self.table = deal.table
        self.board = Board(deal.table, set(deal.table.seats))
        self.cards: dict[Seat, str] = dict(enumerate(deal.cards, 1))
        self.holders = {card: seat for seat, card in self.cards.items() if ROLES[card].special}
        self.wolves = {seat for seat, card in self.cards.items() if ROLES[card].wolf}
        self.spare = list(deal.spare)
        self.answers: list[tuple[Seat, Seat, bool]] = []
        self.breaches: set[Seat] = set()
        # In the catalogue's order, for an order taken from the deal could be heard.
        present = {*deal.cards, *deal.spare, *_ALWAYS}
        self.behaviours = {
            card: _behaviour(card)(role, self) for card, role in ROLES.items() if card in present
        }
        self.night, self.court, self.deaths = Night(self), Court(self), Deaths(self)
        self.phases = Phases(self)
        self._events: list[Event] = []
        for seat, card in self.cards.items():
            self.tell((seat,), "dealt", card=card)
        self.night.fall()
        self.opening = self._events
        """What happened before the first move."""

    def apply(self, move: Move) -> list[Event]:
        """Make a move whole and return what happened, or raise `Refused` and change nothing."""
        board = self.board
        day, phase = board.day, board.phase
        require(not day.pleading or move.verb == PLEAD, "not_now")
        self._events = []
        self._handler(move.verb)(move)
        if phase in (Phase.DAY, Phase.TRIAL):
            day.moved = True
        return self._events

    def _handler(self, verb: str) -> Callable[[Move], None]:
        if verb in CALLS:
            return self.night.choose
        if verb in POWERS:
            return self._use_power
        match verb:
            case "nominate" | "second" | "vote" | "claim" | "lapse" | "leave" | "dusk" | "plead":
                handler: Callable[[Move], None] = getattr(self.court, verb)
                return handler
            case "hands":
                return self.court.vote
            case "dawn":
                return self.night.pass_to_dawn
            case OPEN_CALL.verb:
                return self.night.open_call
            case CLOSE_CALL.verb:
                return self.night.close_call
        require(verb == TOP_SPARE, "garbled")
        return self._put_on_top

    def vet_power(self, move: Move) -> Card:
        role, board = POWERS[move.verb], self.board
        power = role.power
        assert power
        require(board.is_time_for(power.when) and role.id in self.behaviours, "not_now")
        require(role.id not in board.used, "spent")
        card, targets = self.behaviours[role.id], move.seats
        if power.when is When.CALL:
            self.night.vet_reach(power.call)
        elif power.when is When.SHOT:
            require(card.holder == board.shooter, "not_yours")
        else:
            require(card.holder is not None and (card.holder in board.living) != power.out, "not_yours")
        if power.when.names_user:
            user, targets = move.seats[0], move.seats[1:]
            require(user == card.holder, "not_yours")
            require(power.self or user not in targets, "self")
        require(power.takes is not Takes.LETTER or len(move.word) == 1, "garbled")
        self.vet_living(*targets)
        card.vet_power(move)
        for target in targets:
            card.vet_target(target)
        return card

    def _use_power(self, move: Move) -> None:
        card = self.vet_power(move)
        power = card.role.power
        assert power
        if not power.again:
            self.board.used.add(card.role.id)
        if power.when is When.CALL:
            self.night.reach(power.call)
        elif power.when.names_user:
            self.show(move.seats[0])
        card.use(move)

    def _put_on_top(self, move: Move) -> None:
        require(move.word in self.spare and self.board.drew is None, "garbled")
        self.spare.remove(move.word)
        self.spare.insert(0, move.word)

    def allows(self, move: Move) -> bool:
        """Whether a call's choice or a power would be accepted. The answer is a secret."""
        try:
            self.night.vet_choice(move) if move.verb in CALLS else self.vet_power(move)
        except Refused:
            return False
        return True

    # For the night, the court and the cards

    def behaviour_of(self, seat: Seat) -> Card:
        return self.behaviours[self.cards[seat]]

    def vet_living(self, *seats: Seat) -> None:
        require(self.board.living.issuperset(seats), "not_living")

    def show(self, seat: Seat) -> str:
        self.board.shown[seat] = self.cards[seat]
        return self.cards[seat]

    def settle(self) -> None:
        self.deaths.announce()
        self.phases.trigger("settle")

    def announce(self, key: str, *seats: Seat, card: str = "", numbers: tuple[int, ...] = ()) -> None:
        self._events.append(Event(key, self.board.round, seats, card, numbers, public=True))

    def tell(self, audience: Iterable[Seat], key: str, *seats: Seat, card: str = "") -> None:
        self._events.append(Event(key, self.board.round, seats, card, audience=tuple(audience)))

    def note(self, key: str, *seats: Seat, card: str = "", numbers: tuple[int, ...] = ()) -> None:
        """Put something down for the recap. Nobody is told."""
        self._events.append(Event(f"note.{key}", self.board.round, seats, card, numbers))

    def answer(self, asker: Seat, target: Seat, card: str, truth: bool) -> None:
        self.answers.append((asker, target, truth))
        self.tell((asker,), f"{card}.{'yes' if truth else 'no'}", target)

    def breach(self, seat: Seat) -> None:
        self.breaches.add(seat)
        self.note("breach", seat, card=self.cards[seat])
