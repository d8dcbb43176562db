"""The night, which runs by itself. How long each part of it lasts rests on public facts alone."""

import random
from contextlib import suppress
from dataclasses import replace

from voicemod.base.catalogue import Action, Call, Takes, When
from voicemod.conductor.day.undo import undo
from voicemod.conductor.night.picks import BACK, Picks
from voicemod.conductor.night.typed import TypedNight
from voicemod.conductor.night.waves import Wave
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Admitted, Flow, Superseded, TypedMove, Wait
from voicemod.conductor.public.offers import ALWAYS, YES
from voicemod.conductor.public.stage import Question
from voicemod.conductor.public.windows import attend, crowding, window
from voicemod.game.board import Phase
from voicemod.game.events import CALL_CLOSES, Event, EventKind
from voicemod.game.moves import DAWN, OPEN_CALL, Move
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.line import Line, joined
from voicemod.protocol.prompts import Offer, Prompt, Slot

# In paces.
_SETTLING, _BETWEEN, _ANSWER, _TAP, _CRY, _SITTING_DOWN = 0.3, 0.15, 0.4, 0.6, 0.4, 0.4
_LATE_KEY = 0.4
_GLANCE = 0.5
"""For wakers who only meet, and are then told on their phones whom they have met."""
_UNLOCKING, _GREETING = 15.0, 1.0
"""Seconds for which dusk waits for a phone, and in which one that is back tells of its switch."""


class _Cut(Exception):
    """A power has ended the night."""

    def __init__(self, move: Move) -> None:
        self.move = move


class _Undo(Exception):
    def __init__(self, act: Act) -> None:
        self.act = act


class NightFlow:
    def __init__(
        self, talk: Conversation, referee: Referee, channels: PrivateChannels, coin: random.Random
    ) -> None:
        self._talk, self._stage, self._channels, self._coin = talk, talk.stage, channels, coin
        self._referee, self._game, self._board = referee, referee.game, referee.board
        self._roles = talk.table.roles
        self._picks: Picks | None = None
        self._open_wave: Wave | None = None
        self._typed = TypedNight(self._game, self._try_cry)
        self._resting = False
        self._cry: Move | None = None
        self._may_cut = True
        self._guessing = False

    def run(self, *, just_fell: bool) -> Flow[None]:
        """`just_fell` is false for a night that goes on after a crash, or after a declined undo."""
        talk, stage = self._talk, self._stage
        try:
            yield from self._fall(just_fell)
            while self._board.ahead:
                if stage.eyes_on_phones:
                    yield from self._wave()
                else:
                    yield from self._call(self._roles.calls[self._board.ahead[0]].call)
                yield from self._rest(_BETWEEN)
            events = self._referee.commit(DAWN)
        except _Undo as asked:
            self._wake()
            with suppress(Superseded):
                yield from undo(talk, self._referee, asked.act)
            return
        except _Cut as cut:
            stage.cut(captioned=False)
            events = self._referee.commit(*filter(None, (picks.report for picks in self._open)), cut.move)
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

    @property
    def _open(self) -> list[Picks]:
        return self._open_wave.picks if self._open_wave else [self._picks] if self._picks else []

    @property
    def _all_on_phones(self) -> bool:
        return self._talk.equipment.phones >= self._board.living

    @property
    def _crowding(self) -> float:
        """Nobody on a phone has to reach the keys."""
        return 1 if self._all_on_phones else crowding(self._talk.table)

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
        stage.eyes_on_phones = talk.room.quick_night and self._all_on_phones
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
        yield from self._rest(
            _SETTLING, *[talk.offers.undo(board)] * (bool(self._referee.history.played) and not closed)
        )
        if closed and stage.eyes_on_phones:
            talk.say("night.read_card")
            yield from self._rest(_TAP)
        elif closed:
            yield from self._retell(closed[-1])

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

    def _retell(self, card: str) -> Flow[None]:
        """A crash may have come between a choice and its answer or its taps. A phone's card has both."""
        talk, board, call = self._talk, self._board, self._roles[card].call
        assert call
        actions = call.due(board.round)
        asking = [action for action in actions if action.answer and not self._all_reached]
        news = any(action.news for action in actions)
        if not (asking or news):
            return
        talk.say(f"{card}.open")
        wakers = self._game.night.wakers(call.id)
        self._channels.buzz(wakers)
        for action in asking:
            yield from self._answer_again(call, action)
        if news:
            yield from self._news(call, wakers)
        yield from self._close([Event(CALL_CLOSES, board.round, card=card, public=True)])
        yield from self._rest(_BETWEEN)

    def _answer_again(self, call: Call, action: Action) -> Flow[None]:
        talk, truths = self._talk, {f"{action.key}.yes": True, f"{action.key}.no": False}
        told = [e for e in self._referee.events if e.round == self._board.round and e.key in truths]
        guesses: list[bool] = []

        def take(heard: Admitted | None) -> None:
            if isinstance(heard, Act) and heard.command == ANSWER and not heard.sender:
                guesses[:] = [value == YES for value in heard.args]

        if self._is_guessed(call):
            question = talk.line("night.guess_again")
            self._stage.say(question)
            self._pose((talk.offers.yes_or_no("ask.guess"),), question=question, guessing=True)
            yield from window(talk, take, talk.room.paces(1) * self._crowding)
            self._judge(next(iter(guesses), None), [truths[event.key] for event in told])
        lines = (line.text for event in told for line in talk.narrator.lines(event))
        self._channels.pane = tuple(lines) or (talk.narrator.text("night.no_answer"),)
        yield from attend(talk, take, talk.room.paces(_ANSWER) * self._crowding)

    def _rest(self, paces: float, *offers: Offer) -> Flow[None]:
        self._pose((), *offers)
        yield from attend(self._talk, self._take)
        self._resting = True
        yield from attend(
            self._talk, self._take, self._talk.room.paces(paces), lambda: not self._typed.complete
        )
        self._resting = False

    def _powers(self, *whens: When) -> list[Offer]:
        talk, board = self._talk, self._board
        roles = [
            role
            for role in self._roles.powers.values()
            if role.power
            and role.power.when in whens
            and board.possibly_in_play(role.id)
            and role.id not in board.used
            and (
                role.power.when is not When.CALL or (board.may_attack and role.power.call in board.ahead[:1])
            )
        ]
        offers = [talk.offers.power(role, board) for role in roles]
        return offers if talk.room.night_voice else [replace(each, wordings=()) for each in offers]

    def _pose(
        self, slots: tuple[Slot, ...], *offers: Offer, question: Line | None = None, guessing: bool = False
    ) -> None:
        repeat, pause = ALWAYS
        text, on_phones = (question.text, question.on_phones) if question else ("", "")
        # A key that made the moderator speak would tell the room that somebody is awake.
        all_offers = (*offers, *self._powers(When.NIGHT), replace(repeat, key=""), pause)
        prompt = Prompt(0, text, slots, all_offers, True, True, self._talk.room.night_voice)
        self._stage.pose(Question(prompt, on_phones=slots[:-1] if guessing else None, phones_ask=on_phones))

    def _wave(self) -> Flow[None]:
        """A lost phone must not cost a choice, so then the wave is dropped and its calls are made singly."""
        made: list[Call] = []
        if self._all_on_phones:
            wave = self._open_wave = Wave(self._talk, self._referee, self._channels, self._coin)
            yield from wave.ask(self._take, self._pose_wave)
            self._open_wave = None
            self._pose(())
            if self._all_on_phones:
                self._may_cut, made = False, wave.calls
                yield from wave.close(self._take)
        if not self._all_on_phones:
            self._channels.clear()
            self._channels.buzz()
            self._stage.eyes_on_phones, self._stage.reprise = False, ()
            self._talk.say("night.phone_lost")
            yield from self._rest(_SETTLING)
            for call in made:
                yield from self._retell(self._roles.calls[call.id].id)
        self._may_cut = True

    def _pose_wave(self, slots: tuple[Slot, ...], line: Line) -> list[Offer]:
        asides = self._powers(When.CALL)
        self._pose(slots, *asides, question=line)
        return asides

    def _call(self, call: Call | None) -> Flow[None]:
        assert call
        talk, stage, board = self._talk, self._stage, self._board
        board.awake = False  # A game file may have left the call open.
        opening = self._referee.apply(OPEN_CALL)
        waking, *questions = talk.lines(opening)
        actions = call.due(board.round)
        self._channels.clear()
        self._guessing = self._is_guessed(call)
        stage.say(waking)
        for at, (action, question) in enumerate(zip(actions, questions, strict=True)):
            if at:
                # A key that comes too late for one question must not answer the next.
                self._pose(())
                yield from attend(talk, self._take, talk.room.paces(_LATE_KEY))
            asides = self._ask(call, action, actions[at - 1] if at else None, waking, question)
            if not self._picks:
                self._channels.tell(opening)
                self._picks = Picks(talk, self._game, self._channels, call)
                self._channels.buzz(self._picks.wakers if call.window else ())
            self._picks.ask(action)
            paces: float = call.window if self._is_hunting(call) else 1
            if self._all_on_phones and action.takes is Takes.NOTHING and not action.does:
                paces = min(paces, _GLANCE)
            seconds = talk.room.paces(paces) * self._crowding
            # A table's first hunt may come on night 2.
            is_new = board.round == 1 or (
                board.round == 2 and call.always and not talk.table.rules.first_night_kill
            )
            reminder = joined([waking, talk.line("night.hurry")]) if is_new else None
            yield from window(talk, self._take, seconds, asides, reminder=reminder)
        picks, answers = self._picks, len(self._game.answers)
        assert picks
        self._picks, stage.reprise = None, (waking,)
        events = picks.close(self._referee.close_call)
        self._pose(())
        self._may_cut = False
        if any(
            each.answer or (call.window and each.takes is Takes.NOTHING and not each.does) for each in actions
        ):
            picks.show_answer()
            if self._guessing:
                self._judge(picks.guess, [truth for _, _, truth in self._game.answers[answers:]])
            yield from attend(talk, self._take, talk.room.paces(_ANSWER) * self._crowding)
        if any(action.news for action in actions):
            told = [seat for event in events for seat in event.audience]
            yield from self._news(call, (*picks.wakers, *told))
        yield from self._close(events)

    def _is_hunting(self, call: Call) -> bool:
        return self._board.may_attack or not call.always

    @property
    def _all_reached(self) -> bool:
        """The room may notice that a phone has locked, or its player would lose a secret; never whose."""
        return self._talk.equipment.reached >= self._board.living

    def _is_guessed(self, call: Call) -> bool:
        """Whether its answer has to go through the room, as "right" or "wrong"."""
        room, answers = self._talk.room, any(action.answer for action in call.due(self._board.round))
        return answers and (room.by_ear or room.eyes_stay_open) and not self._all_reached

    def _judge(self, guess: bool | None, truths: list[bool]) -> None:
        toss = self._coin.random() < 0.5  # Always, so that one call does not shift the next's.
        right = truths == [guess] if truths and guess is not None else toss
        self._stage.say(self._talk.line("night.right" if right else "night.wrong"))

    def _slots(self, action: Action) -> tuple[Slot, ...]:
        offers = self._talk.offers
        if action.takes is Takes.YESNO:
            return (offers.yes_or_no("ask.night"),)
        return (offers.players(self._board.living),) * action.takes.players

    def _ask(
        self, call: Call, action: Action, before: Action | None, waking: Line, question: Line
    ) -> list[Offer]:
        """Put one action's question. Gives the offers that a switch has to be read."""
        talk, stage, guessing = self._talk, self._stage, self._guessing and action.answer
        slots = (
            self._slots(action) * self._is_hunting(call) + (talk.offers.yes_or_no("ask.guess"),) * guessing
        )
        asides, back = self._powers(When.CALL), []
        if before and self._slots(before) and not before.answer:
            back = [Offer(before.verb, talk.narrator.text(f"{before.key}.label"), BACK, self._slots(before))]
        self._pose(slots, *asides, *back, question=question, guessing=guessing)
        stage.reprise = (
            (waking, question, talk.line(f"{action.key}.guess")) if guessing else (waking, question)
        )
        stage.say(*stage.reprise[1:])
        return [*self._powers(When.NIGHT), *asides] if slots else []

    def _news(self, call: Call, concerned: tuple[Seat, ...]) -> Flow[None]:
        talk = self._talk
        self._channels.pane = ()  # Others are about to open their eyes.
        if self._all_reached:
            self._stage.reprise = (talk.line("night.news"),)
            self._stage.say(*self._stage.reprise)
            self._channels.buzz(self._board.living)
            yield from attend(talk, self._take, talk.room.paces(_TAP))
            return
        for action in call.due(self._board.round):
            if action.news:
                yield from self._taps(self._roles.calls[call.id].id, action, concerned)

    def _taps(self, card: str, action: Action, concerned: tuple[Seat, ...]) -> Flow[None]:
        talk = self._talk
        for step in ("tap", "meet"):
            if (key := f"{action.key}.{step}") in talk.narrator.script.lines:
                self._stage.reprise = (talk.line(f"{card}.open"), talk.line(key))
                talk.say(key)
                if step == "meet":
                    self._channels.buzz(concerned)
                shoulders = action.takes.players if step == "tap" else 1
                yield from attend(talk, self._take, talk.room.paces(_TAP) * shoulders * self._crowding)

    def _close(self, events: list[Event]) -> Flow[None]:
        talk = self._talk
        self._channels.clear()
        self._channels.buzz()
        self._stage.reprise = ()
        # What the room is told of a call is heard out. Its last line alone may be cut.
        *news, closing = talk.lines(events)
        self._stage.say(*news)
        walk = talk.room.paces(_SITTING_DOWN) * (self._crowding - 1)
        yield from attend(talk, self._take, walk)
        self._may_cut = True
        self._take(None)
        self._stage.say(closing)

    def _take(self, heard: Admitted | None) -> None:
        if isinstance(heard, TypedMove) and self._may_cut and not self._cry:
            call = self._roles.call_of(heard.move.verb) if heard.move else ""
            picks = max(self._open, key=lambda each: (each.call.id == call, each.made), default=None)
            self._typed.read(heard, picks, resting=self._resting)
        act = heard if isinstance(heard, Act) else None
        if act and act.command == "undo":
            raise _Undo(act)
        power, taker = self._roles.power(act.command) if act else None, self._open_wave or self._picks
        if act and power and power.when is When.NIGHT:
            self._try_cry(Move(act.command), sender=act.sender)
        elif act and taker and (act.command == ANSWER or self._roles.call_of(act.command)):
            taker.take(act)
        if self._cry and self._may_cut:
            raise _Cut(self._cry)

    def _try_cry(self, move: Move, piped: bool = False, sender: Seat | None = None) -> None:
        holder = self._game.holders.get(self._roles.powers[move.verb].id)
        own = sender == holder if sender else piped or holder not in self._talk.equipment.phones
        if own and self._game.allows(move):
            self._cry = move
