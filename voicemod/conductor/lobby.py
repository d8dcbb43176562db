"""Between the games of an evening: the room is told of each change, and a number pad can set a game up."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from voicemod.conductor.conductor import Conductor
from voicemod.conductor.public.asking import ask, confirm
from voicemod.conductor.public.flow import NEVER, Flow, Superseded, TypedMove, Wait
from voicemod.conductor.public.offers import ALWAYS
from voicemod.conductor.public.status import deck, deck_in_words
from voicemod.conductor.room import Room
from voicemod.game import setup
from voicemod.game.records import History
from voicemod.game.table import Table
from voicemod.protocol.evening import Order, Verb
from voicemod.protocol.guests import Guest, Seat
from voicemod.protocol.inputs import Act, Component
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Choice, Kind, Offer, Prompt, Slot
from voicemod.protocol.views import Scene, SeatView, TableView
from voicemod.words.narrator import Narrator
from voicemod.words.script import Script

_KEYS = {"deal": "1", "players": "2", "style": "3", "table": "4", "address": "5", "help": "0"}
_MOST_NOTICES = 30
_LONGEST_WAIT = 30.0
"""Seconds for which a deal waits for the notices. Whoever keeps making new ones must not hold it up."""
_REMINDERS, _REMIND_AFTER = 10, 45.0
"""With no screen, the invitation is repeated until somebody takes charge."""


@dataclass(frozen=True)
class Notice:
    """A change that the room has yet to hear of. A later one with the same key and topic takes its place."""

    key: str
    topic: str = ""
    names: tuple[str, ...] = ()
    """Guests at the table. Those of two notices add up."""
    text: str = ""
    other: str = ""
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Invitation:
    address: str = ""
    local_address: str = ""
    code: str = ""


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
        self._styles, self._flow = styles, self._attend()
        self._notices: dict[tuple[str, str], Notice] = {}
        self._invitation, self._invited, self._reminders = Invitation(), Invitation(), 0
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
        earlier = self._notices.get((notice.key, notice.topic))
        names = tuple(dict.fromkeys((*(earlier.names if earlier else ()), *notice.names)))[-setup.MOST :]
        if earlier or len(self._notices) < _MOST_NOTICES:
            self._notices[notice.key, notice.topic] = replace(notice, names=names)

    def invite(self, invitation: Invitation) -> None:
        self._invitation = invitation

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
        labels = {command: talk.narrator.text(f"evening.key.{command}") for command in _KEYS}
        offers = tuple(Offer(command, labels[command], key) for command, key in _KEYS.items())
        talk.say(talk.room.greeting)
        self._say_invitation()
        act: Act | None = None
        while True:
            stage.pose(Prompt(offers=(*offers, ALWAYS[0])))
            act = act or (yield from self._next_command())
            self.taken_in_hand()
            try:
                yield from self._obey_key(act)
                act = None
            except Superseded as other:
                act = other.act

    def _next_command(self) -> Flow[Act]:
        stage, remind_at = self._stage, NEVER
        while True:
            while not (stage.backlog or self._silent) and self._notices:
                stage.say(*self._lines_of(self._notices.pop(next(iter(self._notices)))))
            busy = stage.backlog or self._silent
            if self._deal_by < NEVER and (not busy or stage.now >= self._deal_by):
                self._deal_by = NEVER
                stage.effects.append(Order(Verb.DEAL))
            elif busy:
                remind_at = NEVER
            elif self._invitation != self._invited or stage.now >= remind_at:
                self._reminders += 1
                self._say_invitation()
                remind_at = NEVER
            elif remind_at == NEVER and self._talk.room.by_ear and self._reminders < _REMINDERS:
                remind_at = stage.now + _REMIND_AFTER
            heard = yield Wait(min(remind_at, self._deal_by), idle=True)
            remind_at = remind_at if self._reminders < _REMINDERS else NEVER
            if isinstance(heard, TypedMove):
                heard.take()
            elif isinstance(heard, Act) and heard.command in _KEYS and not self._silent:
                return heard

    def _lines_of(self, notice: Notice) -> list[Line]:
        talk = self._talk
        seats = [seat for seat in talk.table.seats if talk.table.name(seat) in notice.names]
        if (notice.names and not seats) or (self._deal_by < NEVER and notice.key == "joined"):
            return []
        if notice.key == "code":
            return [self._code_line()]
        line = talk.line(
            f"evening.{notice.key}", *seats, numbers=notice.numbers, text=notice.text, other=notice.other
        )
        by_pad = talk.room.by_ear and notice.key in ("players", "style") and not self._notices
        return [line, *[talk.line("evening.keys")] * by_pad]

    def _say_invitation(self) -> None:
        talk, self._invited = self._talk, self._invitation
        self._stage.say(*self._invitation_lines(with_code=talk.room.by_ear))
        if talk.room.by_ear:
            self._stage.say(*self._size(), talk.line("evening.keys"))

    def _invitation_lines(self, *, with_code: bool) -> Iterator[Line]:
        talk, invitation = self._talk, self._invitation
        if not invitation.address:
            yield from [talk.line("evening.no_network")] * talk.room.phones
            return
        dot, colon = talk.narrator.text("evening.dot"), talk.narrator.text("evening.colon")
        for key, address in (("address", invitation.address), ("address.local", invitation.local_address)):
            spoken = address.replace(".", f" {dot} ").replace(":", f", {colon}, ")
            written, said = (talk.line(f"evening.{key}", text=text) for text in (address, spoken))
            yield from [Line(written.text, said.phrases)] * bool(address)
        if with_code:
            yield self._code_line()

    def _code_line(self) -> Line:
        """Captions reach everyone on the network, and the code is for those in the room."""
        line = self._talk.line("evening.code", text=", ".join(self._invitation.code))
        return Line(self._talk.narrator.text("evening.code.caption"), line.phrases)

    def _size(self) -> list[Line]:
        count = len(self._talk.table.guests)
        return [self._talk.line("evening.size", numbers=(count,))] * (count >= setup.FEWEST)

    def _obey_key(self, act: Act) -> Flow[None]:
        talk, stage = self._talk, self._stage
        match act.command:
            case "deal" if len(talk.table.guests) < setup.FEWEST:
                stage.say(talk.line("evening.too_few", numbers=(setup.FEWEST,)))
            case "deal" if setup.refusals(talk.table):
                talk.say("evening.bad_deck")
            case "deal":
                if (
                    yield from confirm(
                        talk, act, talk.line("confirm.deal", numbers=(len(talk.table.guests),))
                    )
                ):
                    self.deal()
            case "players":
                counts = talk.offers.numbers(setup.MOST, "ask.who").choices
                question = talk.line("evening.ask.players", numbers=(setup.FEWEST, setup.MOST))
                yield from self._order(Verb.PLAYERS, question, Kind.NUMBER, counts)
            case "style":
                styles = [
                    Choice(key, talk.narrator.own(name), n)
                    for n, (key, name) in enumerate(self._styles.items(), 1)
                ]
                yield from self._order(Verb.STYLE, talk.line("evening.ask.style"), Kind.ITEM, styles)
            case "table":
                seats = (talk.line("seats.one", seat, numbers=(seat,)) for seat in talk.table.seats)
                named = (line for line in seats if not self._goes_by_seat(line.seats[0]))
                stage.say(
                    *self._size(), *named, *(deck(talk) if self._size() else [talk.line("evening.keys")])
                )
            case "address":
                stage.say(*self._invitation_lines(with_code=True))
            case _:
                talk.say("evening.keys")

    def _goes_by_seat(self, seat: Seat) -> bool:
        return self._talk.table.name(seat) == self._talk.narrator.text("evening.seat", numbers=(seat,))

    def _order(self, verb: Verb, question: Line, kind: Kind, choices: Iterable[Choice]) -> Flow[None]:
        talk, slot = self._talk, Slot(kind, question.text, tuple(choices))
        while (values := (yield from ask(talk, question, slot))) and verb is Verb.PLAYERS:
            if int(values[0]) >= setup.FEWEST:
                break
            talk.say("refused.too_few")
        if values:
            self._stage.effects.append(Order(verb, values))
        else:
            talk.say("ask.dropped")
