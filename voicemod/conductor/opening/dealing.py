"""What the table can do while cards are handed out: skip a player, or deal again, perhaps without a guest."""

from dataclasses import replace

from voicemod.conductor.private.looks import LATE, CardViewings
from voicemod.conductor.public.asking import confirm, fill, go_on
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, Superseded
from voicemod.conductor.public.offers import ALWAYS, offer
from voicemod.game.setup import without
from voicemod.game.table import Table
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Act
from voicemod.protocol.line import Line

_AWAY = 40.0
"""Seconds after which the table is told how to go on without a player."""


class Redeal(Exception):
    def __init__(self, table: Table) -> None:
        self.table = table


class Dealing:
    def __init__(self, talk: Conversation, looks: CardViewings) -> None:
        self._talk, self._looks = talk, looks
        seats = talk.table.seats
        self._leave = offer("leave", talk.offers.players(seats, "ask.leaver"), own=True)
        self._look = offer("look", talk.offers.players(seats, "ask.looker"), own=True)

    def show_card(self, seat: Seat) -> Flow[None]:
        """Until the player has had their look, has been skipped, or has joined on a phone."""
        talk = self._talk
        offers = talk.offers.with_menu((offer("skip_look"), offer("redeal"), self._leave, *ALWAYS))
        while seat not in talk.equipment.phones:
            try:
                if (yield from self._looks.look(seat, _AWAY * talk.room.stretch, offers)):
                    return
                if seat in talk.equipment.phones:
                    yield from talk.hold(LATE)
                else:
                    talk.say("deal.waiting", seat)
            except Superseded as other:
                if not other.act or (yield from self._obey(other.act, seat)):
                    return

    def go_on(self, line: Line, *, dealt: bool = False) -> Flow[None]:
        commands = (offer("redeal"), self._leave, self._look) if dealt else (self._leave,)
        offers = self._talk.offers.with_menu((*commands, *ALWAYS))
        while True:
            try:
                return (yield from go_on(self._talk, line, offers))
            except Superseded as other:
                if other.act:
                    yield from self._obey(other.act)

    def _obey(self, act: Act, waited_for: Seat = 0) -> Flow[bool]:
        """Whether the player who is waited for is skipped."""
        talk = self._talk
        try:
            chosen = talk.stage.prompt.offer(act.command)
            values = (yield from fill(talk, chosen, act)) if chosen else None
            if values is None:
                return False
            if act.command == "menu":
                return (yield from self._obey(replace(act, command=values[0], args=()), waited_for))
            if act.command == "skip_look":
                line = talk.line("confirm.skip_look", waited_for)
                return (yield from confirm(talk, act, line, seconded=True))
            if act.command == "look":
                yield from self._looks.on_request(act, talk.seat(values[0]))
            elif act.command == "leave":
                yield from self._deal_without(act, talk.seat(values[0]))
            elif (yield from confirm(talk, act, talk.line("confirm.redeal"), seconded=True)):
                raise Redeal(talk.table)
        except Superseded as other:
            return bool(other.act and (yield from self._obey(other.act, waited_for)))
        return False

    def _deal_without(self, act: Act, seat: Seat) -> Flow[None]:
        talk = self._talk
        if not (table := without(talk.table, seat)):
            talk.say("refused.too_few")
        elif (yield from confirm(talk, act, talk.line("confirm.redeal.without", seat))):
            raise Redeal(table)
