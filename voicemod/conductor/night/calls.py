"""One call with eyes shut: its questions, its windows, its answer and its news."""

import random

from voicemod.base.catalogue import Action, Call, Takes, When
from voicemod.conductor.night.listener import BETWEEN, NightListener
from voicemod.conductor.night.picks import BACK, Picks
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Admitted, Flow
from voicemod.conductor.public.offers import YES
from voicemod.conductor.public.windows import attend, crowding, window
from voicemod.game.events import CALL_CLOSES, Event
from voicemod.game.moves import OPEN_CALL
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.line import Line, joined
from voicemod.protocol.prompts import Offer, Slot

# In paces.
_ANSWER, _TAP, _SITTING_DOWN, _LATE_KEY = 0.4, 0.6, 0.4, 0.4
_GLANCE = 0.5
"""For wakers who only meet, and are then told on their phones whom they have met."""


class Calls:
    def __init__(
        self,
        talk: Conversation,
        referee: Referee,
        channels: PrivateChannels,
        listener: NightListener,
        coin: random.Random,
    ) -> None:
        self._talk, self._stage, self._channels, self._coin = talk, talk.stage, channels, coin
        self._referee, self._game, self._board = referee, referee.game, referee.board
        self._listener, self._roles = listener, talk.table.roles
        self._guessing = False

    def make(self, call: Call | None) -> Flow[None]:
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
                self._listener.pose(())
                yield from attend(talk, self._listener.take, talk.room.paces(_LATE_KEY))
            asides = self._ask(call, action, actions[at - 1] if at else None, waking, question)
            if not self._listener.picks:
                self._channels.tell(opening)
                self._listener.picks = Picks(talk, self._game, self._channels, call)
                self._channels.buzz(self._listener.picks.wakers if call.window else ())
            self._listener.picks.ask(action)
            paces: float = call.window if self._is_hunting(call) else 1
            if self._listener.all_on_phones and action.takes is Takes.NOTHING and not action.does:
                paces = min(paces, _GLANCE)
            seconds = talk.room.paces(paces) * self._crowding
            # A table's first hunt may come on night 2.
            is_new = board.round == 1 or (
                board.round == 2 and call.always and not talk.table.rules.first_night_kill
            )
            reminder = joined([waking, talk.line("night.hurry")]) if is_new else None
            yield from window(talk, self._listener.take, seconds, asides, reminder=reminder)
        picks, answers = self._listener.picks, len(self._game.answers)
        assert picks
        self._listener.picks, stage.reprise = None, (waking,)
        events = picks.close(self._referee.close_call)
        self._listener.pose(())
        self._listener.may_cut = False
        if any(
            each.answer or (call.window and each.takes is Takes.NOTHING and not each.does) for each in actions
        ):
            picks.show_answer()
            if self._guessing:
                self._judge(picks.guess, [truth for _, _, truth in self._game.answers[answers:]])
            yield from attend(talk, self._listener.take, talk.room.paces(_ANSWER) * self._crowding)
        if not self._guessing and self._is_guessed(call):  # A phone was lost after the question.
            for action in (each for each in actions if each.answer):
                yield from self._answer_again(call, action)
        if any(action.news for action in actions):
            told = [seat for event in events for seat in event.audience]
            yield from self._news(call, (*picks.wakers, *told))
        yield from self._close(events)

    def _is_hunting(self, call: Call) -> bool:
        return self._board.may_attack or not call.always

    @property
    def _crowding(self) -> float:
        """Nobody on a phone has to reach the keys."""
        return 1 if self._listener.all_on_phones else crowding(self._talk.table)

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
        slots = self._slots(action) if self._is_hunting(call) else ()
        if guessing:
            slots += (talk.offers.yes_or_no("ask.guess"),)
        asides, back = self._listener.powers(When.CALL), []
        if before and self._slots(before) and not before.answer:
            back = [Offer(before.verb, talk.narrator.text(f"{before.key}.label"), BACK, self._slots(before))]
        self._listener.pose(slots, *asides, *back, question=question, guessing=guessing)
        stage.reprise = (
            (waking, question, talk.line(f"{action.key}.guess")) if guessing else (waking, question)
        )
        stage.say(*stage.reprise[1:])
        return [*self._listener.powers(When.NIGHT), *asides] if slots else []

    def _news(self, call: Call, concerned: tuple[Seat, ...]) -> Flow[None]:
        talk = self._talk
        self._channels.pane = ()  # Others are about to open their eyes.
        if self._all_reached:
            self._stage.reprise = (talk.line("night.news"),)
            self._stage.say(*self._stage.reprise)
            self._channels.buzz(self._board.living)
            yield from attend(talk, self._listener.take, talk.room.paces(_TAP))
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
                yield from attend(
                    talk, self._listener.take, talk.room.paces(_TAP) * shoulders * self._crowding
                )

    def _close(self, events: list[Event]) -> Flow[None]:
        talk = self._talk
        self._channels.clear()
        self._channels.buzz()
        self._stage.reprise = ()
        # What the room is told of a call is heard out. Its last line alone may be cut.
        *news, closing = talk.lines(events)
        self._stage.say(*news)
        walk = talk.room.paces(_SITTING_DOWN) * (self._crowding - 1)
        yield from attend(talk, self._listener.take, walk)
        self._listener.may_cut = True
        self._listener.take(None)
        self._stage.say(closing)

    def retell(self, card: str) -> Flow[None]:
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
        yield from self._listener.rest(BETWEEN)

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
            self._listener.pose((talk.offers.yes_or_no("ask.guess"),), question=question, guessing=True)
            yield from window(talk, take, talk.room.paces(1) * self._crowding)
            self._judge(next(iter(guesses), None), [truths[event.key] for event in told])
        lines = (line.text for event in told for line in talk.narrator.lines(event))
        self._channels.pane = tuple(lines) or (talk.narrator.text("night.no_answer"),)
        yield from attend(talk, take, talk.room.paces(_ANSWER) * self._crowding)
