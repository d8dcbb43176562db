"""A game in progress. All moves come in through `Game.apply`."""

from collections import Counter
from collections.abc import Callable

from voicemod.base.catalogue import Takes, When
from voicemod.game.behaviours import Behaviours
from voicemod.game.board import Phase
from voicemod.game.card import Card
from voicemod.game.court import Court
from voicemod.game.deaths import Deaths
from voicemod.game.events import Event
from voicemod.game.moves import CLOSE_CALL, OPEN_CALL, PLEAD, TOP_SPARE, Move, Refused, require
from voicemod.game.night import Night
from voicemod.game.phases import Phases
from voicemod.game.state import GameState
from voicemod.game.table import Deal
from voicemod.protocol.guests import Seat


class Game(GameState):
    """It is also the `CardContext` of its cards."""

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        # In the catalogue's order, for an order taken from the deal could be heard.
        self.behaviours = {role.id: Behaviours(role, self) for role in self.table.in_play}
        self.hooks = [card for behaviours in self.behaviours.values() for card in behaviours.all]
        self.uses: Counter[str] = Counter()
        self.deaths = Deaths(self)
        self.night = Night(self, self.deaths, self._trigger)
        self.court = Court(self, self.deaths, self._trigger)
        self.phases = Phases(self, self.night.fall, self.court.begin_day)
        for seat, card in self.cards.items():
            self.tell((seat,), "dealt", card=card)
        self.court.begin_day() if self.board.phase is Phase.DAY else self.night.fall()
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
        if verb in self.roles.actions:
            return self.night.choose
        if verb in self.roles.powers:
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
        role, board = self.roles.powers[move.verb], self.board
        power = role.power
        assert power
        require(board.is_time_for(power.when) and role.id in self.behaviours, "not_now")
        require(role.id not in board.used, "spent")
        card, targets = self.behaviours[role.id].power, move.seats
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
        require(power.takes is not Takes.LETTER or len(move.letter) == 1, "garbled")
        self.board.vet_living(*targets)
        card.vet_power(move)
        for target in targets:
            card.vet_target(target)
        return card

    def _use_power(self, move: Move) -> None:
        card = self.vet_power(move)
        power = card.role.power
        assert power
        self.uses[power.verb] += 1
        if self.uses[power.verb] == power.uses:
            self.board.used.add(card.role.id)
        if power.when is When.CALL:
            self.night.reach(power.call)
        elif power.when.names_user:
            self.show(move.seats[0])
        card.use(move)

    def _put_on_top(self, move: Move) -> None:
        require(move.card in self.spare and self.board.drew is None, "garbled")
        self.spare.remove(move.card)
        self.spare.insert(0, move.card)

    def allows(self, move: Move) -> bool:
        """Whether a call's choice or a power would be accepted. The answer is a secret."""
        try:
            self.night.vet_choice(move) if move.verb in self.roles.actions else self.vet_power(move)
        except Refused:
            return False
        return True

    def _trigger(self, name: str) -> None:
        self.phases.trigger(name)

    # For the cards

    def put_out(self, seat: Seat, cause: str) -> None:
        self.deaths.fall(seat, cause)

    def strike(self, seat: Seat, cause: str) -> bool:
        return self.deaths.attack(seat, cause)

    def announce_survivor(self, seat: Seat) -> None:
        self.deaths.announce_survivor(seat)

    def halt_deaths(self) -> None:
        self.deaths.halted = True
        self.board.shooters.clear()

    def end_night(self) -> None:
        self.night.dawn()

    def open_trial(self, accused: Seat) -> None:
        self.court.open_trial(accused)

    def fail_trial(self) -> None:
        self.court.fail_trial()

    def settle(self) -> None:
        self.court.settle()
