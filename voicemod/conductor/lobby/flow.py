"""Between the games of an evening: the room is told of each change, and keys or voices set a game up."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from voicemod.conductor.admission import Admission
from voicemod.conductor.lobby.commands import LobbyCommands
from voicemod.conductor.lobby.introducing import JOINS, LEAVES, Introducing
from voicemod.conductor.lobby.notices import Invitation, Notice, NoticeQueue
from voicemod.conductor.output import Finish
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import NEVER, Flow, Superseded, TypedMove, Wait
from voicemod.conductor.public.questions import Questions
from voicemod.conductor.public.stage import FRESH, Question
from voicemod.conductor.room import Room
from voicemod.game import setup
from voicemod.game.table import Table
from voicemod.protocol.evening import Order, Score, Verb
from voicemod.protocol.guests import Guest, Seat
from voicemod.protocol.inputs import Act, Asked, Component, Missed
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Kind, Prompt
from voicemod.protocol.views import Pane, Scene, SeatView
from voicemod.words.narrator import Narrator
from voicemod.words.script import Script

_LONGEST_WAIT = 30.0
"""Seconds for which a deal waits for the notices. Whoever keeps making new ones must not hold it up."""
_REMINDERS, _REMIND_AFTER = 10, 45.0
"""With no screen, the invitation is repeated until somebody takes charge."""


class Lobby:
    """What the keys or a voice ask for comes out of the conductor's step as an `Order`."""

    def __init__(
        self,
        table: Table,
        room: Room,
        script: Script,
        styles: Mapping[str, str],
        faulty: Iterable[Component] = (),
    ) -> None:
        """`styles` are the suggested decks' names, by id."""
        talk = self.talk = Conversation(room, script, table, faulty)
        self.admission, self._stage = Admission(talk), talk.stage
        self._notices, self.questions = NoticeQueue(talk), Questions(talk)
        self._commands = LobbyCommands(talk, self._notices, styles, self.deal)
        self._introducing = Introducing(talk)
        self._invited, self._reminders = Invitation(), 0
        self._deal_by = NEVER
        self._silent = self.settled = False
        self.moves = 0
        self._scores: tuple[Score, ...] = ()
        self.hosted = False
        """A host deals from their page. Otherwise anyone at the table may say that all are ready."""
        self.seat(table, ())

    def seat(self, table: Table, scores: tuple[Score, ...]) -> None:
        """The table has changed."""
        talk, self._scores = self.talk, scores
        talk.table = talk.narrator.table = table
        talk.display.show_scene(Scene.LOBBY)
        talk.display.show_points({score.name: score.points for score in scores if not score.away})

    def tell(self, notice: Notice) -> None:
        self._notices.add(notice)

    def invite(self, invitation: Invitation) -> None:
        self._notices.invitation = invitation

    def taken_in_hand(self) -> None:
        self._reminders = _REMINDERS

    def deal(self) -> None:
        """A `DEAL` comes out once the room has heard of every change."""
        self._deal_by = min(self._deal_by, self._stage.now + _LONGEST_WAIT)

    def fall_silent(self, silent: bool) -> None:
        """For as long as the speaker is in other use."""
        self._silent = silent
        self._stage.cut()

    def forget_faults(self, devices: Iterable[Component]) -> None:
        """They have been opened anew, and will report any fault again."""
        gone = set(devices)
        self.talk.equipment.faulty[:] = [each for each in self.talk.equipment.faulty if each not in gone]

    def pause(self) -> None:
        return None

    def take_aside(self, act: Act) -> bool:
        return False

    def read(self, asked: Asked) -> Act | None:
        return None if self.settled else self._introducing.read(asked)

    def pane(self, *, paused: bool) -> Pane:
        return ()

    def seat_view(self, seat: Seat, *, paused: bool) -> SeatView:
        """No phone can answer the pad's questions, for anyone on the network may have a seat."""
        prompt = self._stage.prompt
        if prompt.slots and prompt.slots[0].kind is Kind.GO:
            return SeatView(seat, prompt=replace(prompt, offers=()))
        return SeatView(seat)

    def phrases(self) -> list[str]:
        """The script can be rendered while the guests arrive, with seats to stand in for them."""
        table, text = self.talk.table, self.talk.narrator.text
        absent = (
            Guest(text("evening.seat", numbers=(n,))) for n in range(len(table.guests) + 1, setup.FEWEST + 1)
        )
        return Narrator(self.talk.script, replace(table, guests=(*table.guests, *absent))).phrases()

    def run(self) -> Flow[None]:
        talk, stage = self.talk, self._stage
        talk.say(talk.room.greeting)
        stage.say(*self._leaders("evening.leads"))
        self._say_invitation()
        act: Act | None = None
        while True:
            self._pose()
            act = act or (yield from self._next_command())
            self.taken_in_hand()
            try:
                if act.command in (JOINS, LEAVES, "undo"):
                    yield from self._introducing.obey(act, self._scores)
                else:
                    yield from self._commands.obey(act)
                act = None
            except Superseded as other:
                act = other.act

    def abandon(self) -> Flow[None]:
        """The evening's end."""
        talk, self.settled = self.talk, True
        lines = self._leaders("evening.won")
        talk.display.show_scene(Scene.FAREWELL)
        if lines:
            talk.display.title = lines[0].text
        self._stage.say(*lines, talk.teller.line("over.goodbye"))
        yield from talk.hold()
        self._stage.effects.append(Finish(again=False))

    def _leaders(self, key: str) -> list[Line]:
        best = max((score.points for score in self._scores), default=0)
        if not best:
            return []
        names = [score.name for score in self._scores if score.points == best]
        key += ".tie" if len(names) > 1 else ""
        return [self.talk.narrator.naming(key, names, numbers=(best,))]

    def _pose(self) -> None:
        prompt = Prompt(offers=(*self._commands.offers(), *self._introducing.offers()))
        if self.hosted:
            self._stage.pose(prompt)
        else:
            prompt = replace(
                prompt, question=self.talk.narrator.text("lobby"), slots=(self.talk.offers.go(),)
            )
            self._stage.pose(Question(prompt, fresh_after=FRESH))

    def _next_command(self) -> Flow[Act]:
        stage, remind_at = self._stage, NEVER
        while True:
            while not (stage.backlog or self._silent) and self._notices.untold:
                stage.say(*self._notices.next_notice(hurried=self._deal_by < NEVER))
            busy = stage.backlog or self._silent
            if self._deal_by < NEVER and (not busy or stage.now >= self._deal_by):
                self._deal_by = NEVER
                stage.effects.append(Order(Verb.DEAL))
            elif busy:
                remind_at = NEVER
            elif self._notices.invitation != self._invited or stage.now >= remind_at:
                self._reminders += 1
                self._say_invitation()
                remind_at = NEVER
            elif (
                remind_at == NEVER and self.hosted and self.talk.room.by_ear and self._reminders < _REMINDERS
            ):
                remind_at = stage.now + _REMIND_AFTER
            heard = yield Wait(min(remind_at, self._deal_by), idle=True)
            remind_at = remind_at if self._reminders < _REMINDERS else NEVER
            if self.hosted == bool(stage.prompt.slots):
                self._pose()
            if isinstance(heard, TypedMove):
                if self.hosted or not heard.move:
                    heard.take()
                # With no host, any typed line says that all are ready, and a move waits for the game.
                if not self.hosted and self._deal_by == NEVER and not setup.refusals(self.talk.table):
                    self.deal()
            elif isinstance(heard, Missed) and not (heard.withdrawn or self._silent):
                seated = len(self.talk.table.guests) >= setup.FEWEST
                stage.answer(self.talk.line("ask.again" if seated else "evening.by_seat"))
            elif isinstance(heard, Act) and not self._silent:
                return heard

    def _say_invitation(self) -> None:
        talk, self._invited = self.talk, self._notices.invitation
        if self.hosted or talk.room.by_ear:
            self._stage.say(*self._notices.addresses(with_code=talk.room.by_ear and self.hosted))
        if talk.room.hands_free or (talk.room.by_ear and self.hosted):
            self._stage.say(*self._notices.size(), talk.line("evening.keys"))
            if talk.equipment.hears and not talk.room.hands_free:
                talk.say("evening.by_voice")
        elif not self.hosted and talk.room.phones:
            talk.say("lobby")
