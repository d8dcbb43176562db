"""Speaking to the room, and waiting for it. Every flow is given this."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from voicemod.conductor.public.countdown import Countdown
from voicemod.conductor.public.display import BoardDisplay
from voicemod.conductor.public.equipment import Equipment
from voicemod.conductor.public.flow import NEVER, NOBODY_ANSWERS, Admitted, Flow, Wait
from voicemod.conductor.public.moments import staged
from voicemod.conductor.public.offers import ALWAYS, Offers
from voicemod.conductor.public.stage import Question, Stage
from voicemod.conductor.room import Room
from voicemod.game.board import Board
from voicemod.game.events import Event, EventKind
from voicemod.game.table import Table
from voicemod.protocol.effects import Tune
from voicemod.protocol.evening import Score
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Act, Component
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Offer, Prompt
from voicemod.protocol.views import Scene
from voicemod.words.narrator import Narrator
from voicemod.words.script import Script
from voicemod.words.storyteller import Storyteller

TRIES = 3
"""How often a question that must be answered is asked, before the moderator pauses."""
_LIGHT = (EventKind.BUSINESS, EventKind.NOMINATION, EventKind.OFFER, EventKind.DAYBREAK)
"""The table may go on while these are still being said. Anything else is heard out first."""


class Conversation:
    def __init__(self, room: Room, script: Script, table: Table, faulty: Iterable[Component] = ()) -> None:
        """`faulty` are the devices that the room already knows to be out of order."""
        script = replace(script, hands_free=room.hands_free)
        self.room, self.table, self.script = room, table, script
        narrator = self.narrator = Narrator(script, table, lambda: self.all_on_phones)
        self.line = narrator.line
        self.teller = Storyteller(narrator, room.occasion)
        self.offers = Offers(narrator)
        self.stage = Stage(self.offers)
        self.equipment = Equipment(room)
        self.equipment.faulty += faulty
        self.display = BoardDisplay(narrator, Scene.DEAL)
        self.answer: Callable[[Act], bool] = lambda _: False
        """Answers an act that is a whole question, and says whether it was one. It poses nothing."""
        self.clock: Callable[[], tuple[str, int]] = lambda: ("", 0)
        """What the day's timer is for, and the seconds on it."""
        self.scores: Callable[[], Sequence[Score]] = tuple
        self.tune = Tune()
        self.interruptions = 0
        """How often the table has asked something in place of answering."""
        self.answered_by: Seat | None = None
        """The phone that answered the latest of the moderator's own questions."""

    @property
    def all_on_phones(self) -> bool:
        """Nobody needs the shared keys or the screen."""
        return bool(self.equipment.phones_seen) and self.equipment.phones_seen >= self.display.living

    def seat(self, name: str) -> Seat:
        return next(seat for seat in self.table.seats if self.table.name(seat) == name)

    def say(self, key: str, *seats: Seat) -> None:
        self.stage.say(self.teller.line(key, *seats))

    def retune(self, tune: Tune) -> None:
        if tune != self.tune:
            guests = (replace(guest, say=tune.says.get(guest.name, guest.say)) for guest in self.table.guests)
            self.tune, self.narrator.table = tune, replace(self.table, guests=tuple(guests))
            self.stage.effects.append(tune)

    def name_sender(self, act: Act) -> None:
        """The table sees who speaks or keys, but not who taps. At night that would tell who is awake."""
        if act.sender and not self.stage.dark:
            self.say(f"by.{act.command}", act.sender)

    def lines(self, events: Iterable[Event], board: Board | None = None) -> list[Line]:
        """Of the public ones, as they are told when they happen. An ending needs the `board`."""
        told = ((event, line) for event in events if event.public for line in self.teller.lines(event))
        return [staged(self.narrator, line, event, board) for event, line in told]

    def as_statement(self, event: Event) -> Event:
        """An event whose line ends in a question has a plainer one, for when nobody is to answer."""
        key = f"undo.{event.key}"
        return replace(event, key=key) if key in self.narrator.script.lines else event

    def narrate(
        self, board: Board, events: Sequence[Event], offers: tuple[Offer, ...] = ()
    ) -> Flow[Act | None]:
        """Tell what has happened, and then show it. A nightfall is left to the night, with the lights.

        It breaks off if one of `offers` is taken, and gives that act.
        """
        told = [event for event in events if event.kind is not EventKind.NIGHTFALL]
        night_falls = len(told) < len(events)
        self.stage.say(*self.lines(told, board))
        light = 0
        while not night_falls and light < len(told) and told[-1 - light].kind in _LIGHT:
            light += 1
        first_out = 0 < sum(event.kind is EventKind.OUT for event in told) == len(board.out)
        if advice := self.room.phones and first_out and not (board.ending or board.shooter):
            self.say("out.advice")
        if light < len(told):
            self.stage.timer = None
            if act := (yield from self.hold(leaving=light if night_falls else light + advice, offers=offers)):
                return act
        if not night_falls:
            self.display.post(board)
        return None

    def give_up(self) -> Flow[None]:
        """Nobody answers, so pause."""
        yield NOBODY_ANSWERS

    def countdown(self, label: str, seconds: float) -> Countdown:
        return Countdown(self.narrator.text(f"timer.{label}"), seconds, self.stage.now + seconds)

    def hold(self, seconds: float = 0, leaving: int = 0, offers: tuple[Offer, ...] = ()) -> Flow[Act | None]:
        """Keep the floor until all but the last `leaving` lines have been said, and some time has passed.

        It breaks off if one of `offers` is taken, and gives that act.
        """
        stage, until = self.stage, NEVER
        stage.pose(Question(Prompt(offers=(*offers, *ALWAYS)), busy=True))
        while True:
            if until == NEVER and stage.backlog <= leaving:
                until = stage.now + seconds
            if stage.now >= until:
                return None
            if isinstance(heard := (yield Wait(until)), Act):
                return heard

    def listen(self, seconds: float = NEVER, *, idle: bool = False) -> Flow[Admitted | None]:
        """What comes next; `None` if nothing has, so many seconds after the lines have been said."""
        until, interruptions = NEVER, self.interruptions
        while True:
            if interruptions != self.interruptions:
                until, interruptions = NEVER, self.interruptions
            if until == NEVER and not self.stage.backlog:
                until = self.stage.now + seconds
            if self.stage.now >= until:
                return None
            if heard := (yield Wait(until, idle)):
                return heard
