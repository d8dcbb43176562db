"""The night, which runs by itself. How long each part of it lasts rests on public facts alone."""

import random
from contextlib import suppress
from dataclasses import replace

from voicemod.base.catalogue import Call, When
from voicemod.conductor.day.undo import undo
from voicemod.conductor.night.calls import Calls
from voicemod.conductor.night.listener import BETWEEN, NightCut, NightListener, UndoAsked
from voicemod.conductor.night.waves import Wave
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, Superseded, Wait
from voicemod.game.board import Phase
from voicemod.game.events import CALL_CLOSES, EventKind
from voicemod.game.moves import DAWN
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Offer, Slot

_SETTLING, _CRY, _READING = 0.3, 0.4, 0.6
"""In paces."""
_UNLOCKING, _GREETING = 15.0, 1.0
"""Seconds for which dusk waits for a phone, and in which one that is back tells of its switch."""


class NightFlow:
    def __init__(
        self, talk: Conversation, referee: Referee, channels: PrivateChannels, coin: random.Random
    ) -> None:
        self._talk, self._stage, self._channels, self._coin = talk, talk.stage, channels, coin
        self._referee, self._board, self._roles = referee, referee.board, talk.table.roles
        self.listener = NightListener(talk, referee.game)
        self._calls = Calls(talk, referee, channels, self.listener, coin)

    def run(self, *, just_fell: bool) -> Flow[None]:
        """`just_fell` is false for a night that goes on after a crash, or after a declined undo."""
        talk, stage = self._talk, self._stage
        try:
            yield from self._fall(just_fell)
            while self._board.ahead:
                if stage.eyes_on_phones:
                    yield from self._wave()
                else:
                    yield from self._calls.make(self._roles.calls[self._board.ahead[0]].call)
                yield from self.listener.rest(BETWEEN)
            events = self._referee.commit(DAWN)
        except UndoAsked as asked:
            self._wake()
            with suppress(Superseded):
                yield from undo(talk, self._referee, asked.act)
            return
        except NightCut as cut:
            stage.cut(captioned=False)
            events = self._referee.commit(
                *filter(None, (picks.report for picks in self.listener.open)), cut.move
            )
        finally:
            stage.timer, stage.reprise = None, ()
        dawn = next(at for at, event in enumerate(events) if event.kind is EventKind.DAWN)
        if lines := talk.lines(events[:dawn]):
            self._channels.clear()
            self._channels.buzz()
            stage.say(*lines)
            yield from talk.hold(talk.room.paces(_CRY))
        if stage.eyes_on_phones:
            events[dawn] = replace(events[dawn], key="dawn.quick")
        self._wake()
        yield from talk.narrate(self._board, events[dawn:])

    def _wake(self) -> None:
        talk = self._talk
        self._stage.eyes_on_phones = False
        self._stage.darken(False)
        self._channels.buzz(talk.table.seats)
        if self._board.phase is not Phase.NIGHT:
            talk.display.show_daylight(self._board.round)

    def _fall(self, just_fell: bool) -> Flow[None]:
        talk, stage, board = self._talk, self._stage, self._board
        falling = [event for event in self._referee.events if event.kind is EventKind.NIGHTFALL][-1]
        stage.timer = None
        if just_fell:
            yield from self._await_phones()
        talk.equipment.note_phones()
        talk.display.post(board)
        self._channels.clear()
        self._channels.buzz()
        stage.darken(True)
        stage.eyes_on_phones = talk.room.quick_night and self.listener.all_on_phones
        if talk.room.quick_night and not stage.eyes_on_phones:
            talk.say("night.by_calls")
        if stage.eyes_on_phones:
            stage.say(*talk.lines([replace(falling, key="night.quick")]))
        else:
            stage.say(
                *talk.lines([falling]) if just_fell else [talk.line("status.night", numbers=(board.round,))]
            )
        powers = (self._roles[card].power for card in talk.table.deck + talk.table.spare)
        if board.out and any(power and power.out for power in powers):
            talk.say("night.out_shut")
        closed = [e.card for e in self._referee.events if e.key == CALL_CLOSES and e.round == board.round]
        yield from self.listener.rest(
            _SETTLING,
            *([talk.offers.undo(board)] if self._referee.history.played and not closed else []),
        )
        if closed and stage.eyes_on_phones:
            talk.say("night.read_card")
            yield from self.listener.rest(_READING)
        elif closed:
            yield from self._calls.retell(closed[-1])

    def _await_phones(self) -> Flow[None]:
        """Only in daylight can the room be told whose phone is asleep."""
        talk, stage, equipment = self._talk, self._stage, self._talk.equipment

        def asleep() -> list[Seat]:
            return sorted((equipment.holders - equipment.phones) & self._board.living)

        if not asleep():
            return
        talk.say("night.wake_phones", *asleep())
        yield from talk.hold()
        until = stage.now + _UNLOCKING * talk.room.stretch
        while asleep() and stage.now < until:
            yield Wait(until)
        if asleep():
            talk.say("night.no_phones", *asleep())
        yield from talk.hold(_GREETING)

    def _wave(self) -> Flow[None]:
        """A lost phone must not cost a choice, so then the wave is dropped and its calls are made singly."""
        made: list[Call] = []
        if self.listener.all_on_phones:
            wave = self.listener.wave = Wave(self._talk, self._referee, self._channels, self._coin)
            yield from wave.ask(self.listener.take, self._pose_wave)
            self.listener.wave = None
            self.listener.pose(())
            if self.listener.all_on_phones:
                self.listener.may_cut, made = False, wave.calls
                yield from wave.close(self.listener.take)
        if not self.listener.all_on_phones:
            self._channels.clear()
            self._channels.buzz()
            self._stage.eyes_on_phones, self._stage.reprise = False, ()
            self._talk.say("night.phone_lost")
            yield from self.listener.rest(_SETTLING)
            for call in made:
                yield from self._calls.retell(self._roles.calls[call.id].id)
        self.listener.may_cut = True

    def _pose_wave(self, slots: tuple[Slot, ...], line: Line) -> list[Offer]:
        asides = self.listener.powers(When.CALL)
        self.listener.pose(slots, *asides, question=line)
        return asides
