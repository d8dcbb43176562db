"""The hidden game and its history. Every move is made here, and kept before anything is said of it."""

from collections import Counter
from collections.abc import Callable

from voicemod.base.catalogue import Catalogue, When
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.public.answers.record import VOTES
from voicemod.conductor.public.game import LastMove
from voicemod.game.board import Board
from voicemod.game.events import Event
from voicemod.game.game import Game
from voicemod.game.moves import CLOSE_CALL, OPEN_CALL, PLEAD, Move
from voicemod.game.records import Dealt, History, Noted, Played, Record, Undone
from voicemod.game.replay import play_out
from voicemod.game.table import Deal

PAPER = "deal.paper"


class Referee:
    """Public flows get it as a `PublicGame`."""

    game: Game
    """There is none before the deal."""

    def __init__(self, history: History, channels: PrivateChannels, keep: Callable[[Record], None]) -> None:
        self.history, self._channels, self._keep = history, channels, keep
        self.events: list[Event] = []
        self._times: Counter[str] = Counter()
        if history.deal:
            self._rebuild()

    @property
    def board(self) -> Board:
        table = self.history.table
        return self.game.board if self.history.deal else Board(table, set(table.seats))

    @property
    def told(self) -> list[Event]:
        return [event for event in self.events if event.public]

    @property
    def record(self) -> list[Event]:
        return [event for event in self.events if event.public or event.key in VOTES]

    @property
    def paper(self) -> bool:
        return bool(self.history.notes.get(PAPER))

    def note(self, key: str, value: str) -> None:
        self._record(Noted(key, value))

    def deal(self, deal: Deal) -> None:
        self._record(Dealt(deal.cards, deal.spare))
        self._rebuild()

    def apply(self, move: Move) -> list[Event]:
        """Make a move that the journal can do without."""
        return self._remember(self.game.apply(move))

    def commit(self, *moves: Move) -> list[Event]:
        events = [event for move in moves for event in self.apply(move)]
        return [event for event in self._kept(moves, events) if event.public]

    def close_call(self, *picks: Move) -> list[Event]:
        """Make the open call's picks, and end it. It gives the private events too.

        A pick that an earlier one rules out is a pass.
        """
        moves: list[Move] = []
        events: list[Event] = []
        for move in (*picks, CLOSE_CALL):
            if self.board.awake and (move == CLOSE_CALL or self.game.allows(move)):
                events += self.apply(move)
                moves.append(move)
        return self._kept(tuple(moves), events)

    def openings(self, calls: int) -> list[Event]:
        """What so many of the calls ahead would tell their wakers on opening, if all passed."""
        assert self.history.deal
        game, events = play_out(self.history.deal, self.history.moves).game, []
        for _ in range(calls):
            game.board.awake = False  # A game file may have left the call open.
            events += game.apply(OPEN_CALL)
            game.apply(CLOSE_CALL)
        return events

    def _kept(self, moves: tuple[Move, ...], events: list[Event]) -> list[Event]:
        self._record(Played(moves))
        self._channels.clear()
        self._channels.tell(events)
        return events

    def times(self, key: str) -> int:
        return self._times[key]

    def last_move(self) -> LastMove | None:
        history = self.history
        if (
            not history.deal
            or not history.played
            or any(_by_night(move, history.table.roles) for move in history.played[-1].moves)
        ):
            return None
        count = self._last_records
        game = play_out(history.deal, [move for each in history.played[:-count] for move in each.moves]).game
        known = dict(game.board.shown), dict(game.board.told_wolf)
        moves = [move for each in history.played[-count:] for move in each.moves]
        events = [event for move in moves for event in game.apply(move) if event.public]
        shown = known != (game.board.shown, game.board.told_wolf)
        return LastMove(events[0], revealing=shown or bool(game.board.ending))

    def undo(self) -> None:
        for _ in range(self._last_records):
            self._record(Undone())
        self._rebuild()

    @property
    def _last_records(self) -> int:
        """A plea is taken back together with its vote."""
        return 2 if self.history.played[-1].moves[0].verb == PLEAD else 1

    def _record(self, record: Record) -> None:
        self.history.add(record)
        self._keep(record)

    def _rebuild(self) -> None:
        """Make the game anew from its history, and tell nobody anything."""
        assert self.history.deal
        self.game, self.events, self._times = Game(self.history.deal), [], Counter()
        self._channels.forget()
        self._remember([event for event in self.game.opening if event.public])
        for move in self.history.moves:
            self.apply(move)

    def _remember(self, events: list[Event]) -> list[Event]:
        self.events += events
        self._times.update(event.key for event in events if event.public)
        self._channels.notes.take(self.game, events)
        return events


def _by_night(move: Move, roles: Catalogue) -> bool:
    power = roles.power(move.verb)
    in_a_call = move.verb in (*roles.actions, CLOSE_CALL.verb, "dawn")
    return in_a_call or bool(power and power.when in (When.NIGHT, When.CALL))
