"""A quick night: several calls share one window, in which everyone taps on their own phone.

Every phone has the same buttons, and only its pane tells whether they count. When the window closes, the
calls are made one by one, so the moves and the journal are those of any night.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from voicemod.base.catalogue import Action, Call, Takes
from voicemod.base.mechanics import Deed, Whom
from voicemod.conductor.night.picks import Picks
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow
from voicemod.conductor.public.offers import YES
from voicemod.conductor.public.windows import Take, attend, window
from voicemod.game.board import Board
from voicemod.game.events import CALL_CLOSES, CALL_OPENS, Event
from voicemod.game.moves import OPEN_CALL
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.line import Line, joined
from voicemod.protocol.prompts import Choice, Offer, Slot

_CHOOSING, _READING = 1.5, 0.6
"""In paces. A choice takes longer than in a call, for its question has to be read."""
_YES = "\tyes"
"""The value of a Yes that stands among the names. No guest can be called so."""


def next_wave(board: Board) -> list[Call]:
    """The calls ahead, up to the first that must know what one of them comes to."""
    calls = [call for id in board.ahead if (call := board.table.roles.calls[id].call)]
    wave = calls[:1]
    for call in calls[1:]:
        if any(_waits_for(call, earlier, board.round) for earlier in wave):
            break
        wave.append(call)
    return wave


def _waits_for(call: Call, earlier: Call, night: int) -> bool:
    # Any card's holder may be a wolf, and a phone asks one thing at a time, so the pack is a wave by itself.
    if call.always or earlier.always:
        return True
    actions = call.due(night)
    of_victim = call.hunts or any(each.whom is Whom.VICTIM for each in actions)
    of_sides = any(each.whom is Whom.NON_WOLVES or each.does is Deed.MEET for each in actions)
    moves_victim = earlier.hunts and not any(each.does for each in earlier.actions)
    converts = any(each.does is Deed.CONVERT for each in earlier.due(night))
    return (of_victim and moves_victim) or (of_sides and converts)


class Wave:
    def __init__(self, talk: Conversation, referee: Referee, channels: PrivateChannels, coin: Random) -> None:
        self._coin = coin
        self._talk, self._referee, self._channels, self._board = talk, referee, channels, referee.board
        self.calls = next_wave(self._board)
        self.picks: list[Picks] = []
        self._asked: list[Picks] = []
        channels.clear()
        channels.tell(referee.openings(len(self.calls)))
        self._known = dict(channels.told)
        """What the calls tell their wakers as they open."""

    def _choices(self, call: Call) -> list[Action]:
        hunting = self._board.may_attack or not call.always
        return [each for each in call.due(self._board.round) if hunting and each.takes is not Takes.NOTHING]

    def ask(self, take: Take, pose: Callable[[tuple[Slot, ...], Line], Sequence[Offer]]) -> Flow[None]:
        """One window, and one more for each further action of a call. `pose` gives the offers beside it."""
        talk, channels, board = self._talk, self._channels, self._board
        for turn in range(max(len(self._choices(call)) for call in self.calls)):
            due = {call: each[turn] for call in self.calls if len(each := self._choices(call)) > turn}
            line = self._line(list(due))
            talk.stage.reprise = (line,)
            talk.stage.say(line)
            slots = self._slots(list(due.values()))
            asides = pose(slots[:1], line)
            channels.told = dict(self._known)
            if not turn:
                self.picks = [Picks(talk, self._referee.game, channels, call) for call in self.calls]
            self._asked = [picks for picks in self.picks if picks.call in due]
            # Some of the others tap two names as well, or two taps would show who makes a pair.
            channels.pairs = {
                seat for seat in sorted(board.living) if slots[1:] and self._coin.random() < 0.5
            }
            for seat in board.living:
                pretend = "night.pretend.pair" if seat in channels.pairs else "night.pretend"
                channels.told[seat] = (*self._known.get(seat, ()), talk.narrator.text(pretend))
            for picks in self._asked:
                action = due[picks.call]
                question = talk.line(f"{action.key}.ask", turn=board.round - 1)
                picks.ask(action, question)
                channels.pairs -= set(picks.wakers)
                channels.pairs.update(picks.wakers if action.takes is Takes.PAIR else ())
            channels.buzz(board.living)
            paces = max(_CHOOSING, *(call.window for call in due))
            reminder = talk.line("night.hurry") if board.round == 1 else None
            yield from window(talk, take, talk.room.paces(paces), asides, reminder=reminder, reach=slots)
        channels.pairs = set()

    def _line(self, calls: list[Call]) -> Line:
        talk = self._talk
        if calls[0].always:
            return talk.line("night.wave.pack")
        cards = (talk.table.roles.calls[call.id].id for call in calls)
        return joined([*(talk.line("night.wave.card", card=card) for card in cards), talk.line("night.wave")])

    def _slots(self, actions: list[Action]) -> tuple[Slot, ...]:
        """The buttons of every phone, as often as the longest choice takes them."""
        talk, most = self._talk, max(each.takes.players for each in actions)
        if not most:
            return (talk.offers.yes_or_no("ask.night"),)
        slot = talk.offers.players(self._board.living)
        if any(each.takes is Takes.YESNO for each in actions):
            slot = replace(slot, choices=(*slot.choices, Choice(_YES, talk.narrator.text("choice.yes"), 0)))
        return (slot,) * most

    def take(self, act: Act) -> None:
        talk, channels, seat = self._talk, self._channels, act.sender
        if seat is None:
            return
        picks = next((picks for picks in self._asked if seat in picks.wakers), None)
        if picks and act.command == ANSWER and picks.action.takes is Takes.YESNO:
            picks.take(replace(act, args=(YES,)) if act.args == (_YES,) else act)
            if act.args == (_YES,) and channels.picked[seat]:
                channels.picked[seat] = act.args
            elif act.args and len(talk.stage.prompt.slots[0].choices) > 2:
                channels.picked[seat] = ()  # A name is a no, and must not look like a choice.
        elif picks:
            picks.take(act)
        elif act.command == ANSWER and seat in self._board.living:
            channels.picked[seat] = act.args
            channels.told[seat] = (*self._known.get(seat, ()), talk.narrator.text("night.pretended"))

    def close(self, take: Take) -> Flow[None]:
        """Make the calls, and leave time to read what they have told."""
        talk, referee, channels, board = self._talk, self._referee, self._channels, self._board
        told: dict[Seat, tuple[str, ...]] = {} if self.picks else self._known
        news: list[Event] = []
        for call in self.calls:
            picks = next((picks for picks in self.picks if picks.call == call), None)
            if board.ahead[:1] == [call.id]:
                board.awake = False  # A game file may have left the call open.
                referee.apply(OPEN_CALL)
                events = picks.close(referee.close_call) if picks else referee.close_call()
                news += [event for event in events if event.key not in (CALL_OPENS, CALL_CLOSES)]
                told |= {seat: told.get(seat, ()) + lines for seat, lines in channels.told.items()}
        channels.clear()
        talk.stage.say(*talk.lines(news))
        talk.stage.reprise, seconds = (), 0.0
        if any(map(self._tells, self.calls)):
            nothing = (talk.narrator.text("night.no_news"),)
            channels.told = {seat: told.get(seat, nothing) for seat in board.living}
            talk.stage.reprise, seconds = (talk.line("night.read"),), talk.room.paces(_READING)
            talk.stage.say(*talk.stage.reprise)
            channels.buzz(board.living)
        yield from attend(talk, take, seconds)
        talk.stage.reprise = ()
        channels.clear()

    def _tells(self, call: Call) -> bool:
        only_meets = call.window and not self._choices(call)
        return bool(only_meets) or any(each.answer or each.news for each in call.due(self._board.round))
