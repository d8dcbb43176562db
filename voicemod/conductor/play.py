"""One game at a live table: the game, its journal and its stage, as every flow needs them."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence

from voicemod.conductor.chairs import Scenery, scenery
from voicemod.conductor.confidences import Confidences
from voicemod.conductor.offers import ALWAYS, Offers
from voicemod.conductor.output import Keep
from voicemod.conductor.room import Room
from voicemod.conductor.stage import NEVER, Countdown, Flow, Stage
from voicemod.conductor.written import TypedLine
from voicemod.game.board import Board
from voicemod.game.events import Event
from voicemod.game.game import Game
from voicemod.game.moves import Move
from voicemod.game.records import History, Noted, Played, Record
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Act, Heard, Source
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Prompt
from voicemod.protocol.views import Scene
from voicemod.words.narrator import Narrator
from voicemod.words.script import Script

TRIES = 3
"""How often a question that must be answered is asked, before the moderator pauses."""
PAPER = "deal.paper"
NIGHTFALL = ("night.first", "night.falls")
_LIGHT = {"nominated", "seconded", "claimed", "lapsed", "day.begins", "trial.begins", "trial.failed"}
"""The table may go on while these are still being said. Anything else is heard out first."""


class Play:
    game: Game
    """There is none before the deal."""

    def __init__(self, history: History, room: Room, script: Script) -> None:
        self.history, self.table, self.room = history, history.table, room
        self.narrator = Narrator(script, self.table)
        self.line = self.narrator.line
        self.offers = Offers(self.narrator)
        self.stage = Stage()
        self.confidences = Confidences(room, self.stage)
        self.events: list[Event] = []
        self.tally: Counter[str] = Counter()
        """How often each event has happened."""
        self.nightfall: Event | None = None
        """Left for the night to say, as it puts out the lights."""
        self.entries: deque[TypedLine] = deque()
        self.relayed: deque[Act] = deque()
        """Acts that a flow hands back to the conductor, to be taken as if they had just been given."""
        self.ballots: dict[Seat, bool] = {}
        self.notices: dict[str, str] = {}
        self.idle = False
        """Nothing is under way that a further line of text would have to wait for."""
        self.keys_explained = False
        self.phones_shown: frozenset[Seat] = frozenset()
        self.scenery = Scenery.before(self.narrator, Scene.LOBBY if room.phones else Scene.DEAL)
        if history.deal:
            self.rebuild()

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def paper(self) -> bool:
        return bool(self.history.notes.get(PAPER))

    def seat(self, name: str) -> Seat:
        return next(seat for seat in self.table.seats if self.table.name(seat) == name)

    def keep(self, record: Record) -> None:
        self.history.add(record)
        self.stage.effects.append(Keep(record))

    def note(self, key: str, value: str) -> None:
        self.keep(Noted(key, value))

    def rebuild(self) -> None:
        """Make the game anew from its history, and tell nobody anything."""
        assert self.history.deal
        self.game, self.events, self.tally = Game(self.history.deal), [], Counter()
        self.confidences.notes.clear()
        self.confidences.clear()
        self._remember([event for event in self.game.opening if event.public])
        for move in self.history.moves:
            self._remember(self.game.apply(move))

    def apply(self, move: Move) -> list[Event]:
        """Make a move that the journal can do without."""
        return self._remember(self.game.apply(move))

    def commit(self, *moves: Move) -> list[Event]:
        """Make moves, and keep them as one record. Only the first may be refused."""
        events = [event for move in moves for event in self.apply(move)]
        self.keep(Played(moves))
        self.confidences.clear()
        self.confide(events)
        return events

    def _remember(self, events: list[Event]) -> list[Event]:
        self.events += events
        self.tally.update(event.key for event in events)
        for seat, line in self.private_lines(events):
            self.confidences.note(seat, line)
        return events

    def private_lines(self, events: Iterable[Event]) -> list[tuple[Seat, Line]]:
        return [(seat, line) for e in events for seat in e.audience for line in self.narrator.lines(e)]

    def confide(self, events: Iterable[Event]) -> None:
        for seat, line in self.private_lines(events):
            self.confidences.tell(seat, line)

    def public_lines(self, events: Iterable[Event]) -> list[Line]:
        return [line for event in events if event.public for line in self.narrator.lines(event)]

    def post(self, *, ballots_open: bool = False) -> None:
        """Bring the seats on the screens up to date. They lag, so that they never run ahead of the voice."""
        self.scenery = scenery(self.narrator, self.board, self.ballots, ballots_open)

    def narrate(self, events: Sequence[Event]) -> Flow[None]:
        public = [event for event in events if event.public]
        if public and public[-1].key in NIGHTFALL:
            self.nightfall = public.pop()
        self.stage.say(*self.public_lines(public))
        light = 0
        while not self.nightfall and light < len(public) and _is_light(public[-1 - light]):
            light += 1
        if light < len(public):
            self.stage.timer = None
            yield from self.hold(leaving=light)
        if not self.nightfall:
            self.post()

    def say(self, key: str, *seats: Seat) -> None:
        self.stage.say(self.line(key, *seats))

    def give_up(self) -> None:
        """Nobody answers, so pause."""
        self.relayed.append(Act("pause", ("unanswered",)))

    def countdown(self, label: str, seconds: float) -> Countdown:
        return Countdown(self.narrator.text(f"timer.{label}"), seconds, self.stage.now + seconds)

    def hold(self, seconds: float = 0, leaving: int = 0) -> Flow[None]:
        """Let the lines be said, and then some time pass, with nothing on offer."""
        self.stage.pose(Prompt(offers=ALWAYS))
        while self.stage.backlog > leaving:
            yield NEVER
        until = self.stage.now + seconds
        while self.stage.now < until:
            yield until

    def listen(self, seconds: float = NEVER) -> Flow[Heard | TypedLine | None]:
        """What comes next; `None` if nothing has, so many seconds after the lines have been said."""
        until = NEVER
        while True:
            if until == NEVER and not self.stage.backlog:
                until = self.stage.now + seconds
            if self.entry_is_ready:
                return self.entries[0]
            if self.stage.now >= until:
                return None
            if heard := (yield until):
                return heard

    @property
    def entry_is_ready(self) -> bool:
        """People may type over the moderator's voice, but a file's moves take turns with it."""
        if not self.entries or self.relayed:
            return False
        return self.entries[0].source is not Source.FILE or not self.stage.backlog


def _is_light(event: Event) -> bool:
    return event.key in _LIGHT or event.key.endswith(".offer")
