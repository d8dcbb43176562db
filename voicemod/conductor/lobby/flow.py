"""Between the games of an evening: the room is told of each change, and a number pad can set a game up."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from voicemod.conductor.conductor import Conductor
from voicemod.conductor.lobby.notices import Crier, Invitation, Notice
from voicemod.conductor.lobby.pad import KEYS, LobbyPad
from voicemod.conductor.public.flow import NEVER, Flow, Superseded, TypedMove, Wait
from voicemod.conductor.public.status import deck_in_words
from voicemod.conductor.room import Room
from voicemod.game import setup
from voicemod.game.records import History
from voicemod.game.table import Table
from voicemod.protocol.evening import Order, Verb
from voicemod.protocol.guests import Guest, Seat
from voicemod.protocol.inputs import Act, Component
from voicemod.protocol.views import Scene, SeatView, TableView
from voicemod.words.narrator import Narrator
from voicemod.words.script import Script

_LONGEST_WAIT = 30.0
"""Seconds for which a deal waits for the notices. Whoever keeps making new ones must not hold it up."""
_REMINDERS, _REMIND_AFTER = 10, 45.0
"""With no screen, the invitation is repeated until somebody takes charge."""


class Lobby(Conductor):
    """A conductor with no game. What the pad asks for comes out of `step` as an `Order`."""

    def __init__(
        self,
        table: Table,
        room: Room,
        script: Script,
        styles: Mapping[str, str],
        faulty: Iterable[Component] = (),
    ) -> None:
        """`styles` are the suggested decks' names, by id."""
        super().__init__(History(table), room, script, faulty=faulty)
        self._talk.display.show_scene(Scene.LOBBY)
        self._crier = Crier(self._talk)
        self._pad, self._flow = LobbyPad(self._talk, self._crier, styles, self.deal), self._attend()
        self._invited, self._reminders = Invitation(), 0
        self._deal_by = NEVER
        self._silent = self._parting = False
        self.interrupted = True  # With no game to save, the first Ctrl-C stops.
        # The script can be rendered while the guests arrive, with seats to stand in for them.
        seats = range(len(table.guests) + 1, setup.FEWEST + 1)
        absent = (Guest(self._talk.narrator.text("evening.seat", numbers=(seat,))) for seat in seats)
        self.phrases = Narrator(script, replace(table, guests=(*table.guests, *absent))).phrases

    def seat(self, table: Table, renames: Mapping[str, str]) -> None:
        """The table has changed."""
        talk = self._talk
        on_phones = {renames.get(name, name) for name in map(talk.table.name, talk.equipment.phones)}
        talk.table = talk.narrator.table = table
        talk.equipment.phones = {seat for seat in table.seats if table.name(seat) in on_phones}
        talk.equipment.look_round()
        talk.display.show_scene(Scene.LOBBY)

    def tell(self, notice: Notice) -> None:
        self._crier.add(notice)

    def invite(self, invitation: Invitation) -> None:
        self._crier.invitation = invitation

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
        self._talk.equipment.faulty[:] = [each for each in self.faulty if each not in gone]

    def say_goodbye(self) -> None:
        self._parting = True
        super().say_goodbye()

    def table_view(self) -> TableView:
        table = self._talk.table
        cards = deck_in_words(self._talk) if len(table.deck) == len(table.guests) else ()
        return replace(super().table_view(), deck=cards, settled=self._parting)

    def seat_view(self, seat: Seat) -> SeatView:
        """No phone can answer the pad's questions, for anyone on the network may have a seat."""
        return SeatView(seat)

    def _halt(self, cause: Component | None, *lines: str) -> None:
        self._stage.say(*map(self._talk.line, lines))

    def _attend(self) -> Flow[None]:
        talk, stage = self._talk, self._stage
        talk.say(talk.room.greeting)
        self._say_invitation()
        act: Act | None = None
        while True:
            stage.pose(self._pad.prompt())
            act = act or (yield from self._next_command())
            self.taken_in_hand()
            try:
                yield from self._pad.obey(act)
                act = None
            except Superseded as other:
                act = other.act

    def _next_command(self) -> Flow[Act]:
        stage, remind_at = self._stage, NEVER
        while True:
            while not (stage.backlog or self._silent) and self._crier.untold:
                stage.say(*self._crier.next_notice(hurried=self._deal_by < NEVER))
            busy = stage.backlog or self._silent
            if self._deal_by < NEVER and (not busy or stage.now >= self._deal_by):
                self._deal_by = NEVER
                stage.effects.append(Order(Verb.DEAL))
            elif busy:
                remind_at = NEVER
            elif self._crier.invitation != self._invited or stage.now >= remind_at:
                self._reminders += 1
                self._say_invitation()
                remind_at = NEVER
            elif remind_at == NEVER and self._talk.room.by_ear and self._reminders < _REMINDERS:
                remind_at = stage.now + _REMIND_AFTER
            heard = yield Wait(min(remind_at, self._deal_by), idle=True)
            remind_at = remind_at if self._reminders < _REMINDERS else NEVER
            if isinstance(heard, TypedMove):
                heard.take()
            elif isinstance(heard, Act) and heard.command in KEYS and not self._silent:
                return heard

    def _say_invitation(self) -> None:
        talk, self._invited = self._talk, self._crier.invitation
        self._stage.say(*self._crier.addresses(with_code=talk.room.by_ear))
        if talk.room.by_ear:
            self._stage.say(*self._crier.size(), talk.line("evening.keys"))
