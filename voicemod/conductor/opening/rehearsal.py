"""A first game's rehearsal: everyone tries a night's choice, and the table holds one trial.

It comes before the deal, so it has no secret to keep, and it leaves nothing in the journal.
"""

from collections.abc import Callable
from dataclasses import replace

from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.public.asking import ask, fill
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import NEVER, Admitted, Flow, Superseded, TypedMove, Wait
from voicemod.conductor.public.offers import ALWAYS, YES, offer
from voicemod.conductor.public.stage import Question
from voicemod.conductor.public.windows import GROUPED_FROM, window
from voicemod.game.setup import FEWEST
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, PRESS, Act, Missed, Unsure
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Offer, Prompt, Slot

_SKIP, _HELP = offer("end_rehearsal"), offer("help", phones=())
_CHOSEN = FEWEST
"""Every table has this seat, and no longer number begins with its digit."""
_NIGHT_BY, _NOMINATED_BY, _SECONDED_BY, _COUNTED_BY = 54, 76, 90, 106
"""Seconds from the start at which it goes on by itself, so that a silent table is done in two minutes."""
_A_TRY, _A_STEP = 5.0, 4.0
"""Seconds for one guest at the keys, and the fewest for a step of the trial."""


class _Skipped(Exception):
    pass


class Rehearsal:
    def __init__(self, talk: Conversation, channels: PrivateChannels) -> None:
        self._talk, self._stage, self._channels = talk, talk.stage, channels
        self._began = talk.stage.now
        self._on_phones: dict[Seat, tuple[str, ...]] = {}
        """What each phone has answered to the open question."""
        self._how: tuple[Line, ...] = ()
        """What the table was told to do at this step, and then the ways to do it, by voice first."""

    def run(self) -> Flow[None]:
        talk = self._talk
        try:
            talk.say("intro.story")
            talk.say("intro.goal.parity" if talk.table.rules.parity else "intro.goal")
            talk.say("rehearsal")
            yield from self._night()
            yield from self._trial()
            talk.say("practice.done")
        except _Skipped:
            self._stage.cut(captioned=False)
        self._wake()
        talk.say("intro.more")

    def _night(self) -> Flow[None]:
        talk, stage, seats = self._talk, self._stage, self._talk.table.seats
        self._pose(Prompt())
        yield from self._next(0)
        line, chosen = talk.line("rehearsal.night", _CHOSEN), (talk.table.name(_CHOSEN),)
        stage.darken(True)
        self._explain(line)
        slots = (talk.offers.players(seats),)
        self._pose(Prompt(0, line.text, slots, (_HELP,), secret=True, aloud=talk.room.night_voice))
        self._channels.buzz(seats)
        if talk.equipment.phones:
            self._explain(talk.line("rehearsal.night.phones", _CHOSEN))
        if at_the_keys := [seat for seat in seats if seat not in talk.equipment.phones]:
            yield from self._shared_tries(at_the_keys, chosen)

        how = talk.line("rehearsal.night.phones", _CHOSEN)
        yield from self._phones_try(lambda seat: self._on_phones.get(seat) == chosen, _NIGHT_BY, how)
        self._wake()

    def _phones_try(self, has_tried: Callable[[Seat], bool], by: float, how: Line) -> Flow[Act | None]:
        """Wait for every phone, and name the slow ones once."""

        def untried() -> list[Seat]:
            return sorted(seat for seat in self._talk.equipment.phones if not has_tried(seat))

        act = yield from self._next(2 * _A_TRY, by, lambda: not untried())
        if act or not untried() or not self._left(by):
            return act
        if self._left(by) > _A_TRY:
            self._stage.say(self._talk.line("rehearsal.waiting", *untried()), how)
        return (yield from self._next(self._left(by), by, lambda: not untried()))

    def _explain(self, line: Line) -> None:
        self._how += (line,)
        self._stage.say(line)

    def _shared_tries(self, seats: list[Seat], chosen: tuple[str, ...]) -> Flow[None]:
        """Those with no phone, in turn. Unlike at night, each is told how it went."""
        talk, stage = self._talk, self._stage
        if talk.room.scan:
            talk.say("night.switch.groups" if len(talk.table.guests) >= GROUPED_FROM else "night.switch")
            return (yield from window(talk, self._tell_press, 0))
        self._explain(talk.line("rehearsal.night.keys", _CHOSEN, numbers=(_CHOSEN,)))
        for seat in seats:
            if not self._left(_NIGHT_BY):
                return None
            stage.say(talk.narrator.label(talk.table.name(seat)))
            act = yield from self._next(_A_TRY)
            if act and act.args != chosen:
                stage.say(talk.line("rehearsal.wrong", _CHOSEN, numbers=(_CHOSEN,)))
                act = yield from self._next(_A_TRY)
            if act and act.args == chosen:
                stage.cut()
                talk.say("rehearsal.right")
        return None

    def _tell_press(self, heard: Admitted | None) -> None:
        if (act := self._take(heard)) and act.args and self._stage.prompt.slots[0].choice(act.args[0]):
            self._stage.say_next(self._talk.line("night.picked", self._talk.seat(act.args[0])))

    def _trial(self) -> Flow[None]:
        talk, offers, seats = self._talk, self._talk.offers, self._talk.table.seats
        named = yield from self._step(offers.nominate(seats), _NOMINATED_BY, _CHOSEN)
        accused = talk.seat(named[1]) if named else _CHOSEN
        talk.say("undo.nominated.unnamed" if named else "rehearsal.pretend.nominated", accused)
        seconder = replace(offers.players(seats, "ask.seconder"), unnamed=True)
        others = (seat for seat in seats if not named or talk.table.name(seat) != named[0])
        seconded = yield from self._step(offer("second", seconder, own=True, phones=others), _SECONDED_BY)
        talk.say("trial.begins" if seconded else "rehearsal.pretend.trial", accused)
        ballot = offers.yes_or_no("ask.ballot", "choice.guilty", "choice.spare")
        hands = offer("hands", offers.numbers(len(seats), "ask.hands"), phones=())
        by_name = offer("vote", offers.players(seats, "ask.voters", many=True), phones=())
        counted = yield from self._step(hands, _COUNTED_BY, on_phones=(ballot,), also=(by_name,))
        guilty = int(counted[0] if counted else 0) + [*self._on_phones.values()].count((YES,))
        key = "rehearsal.convicts" if 2 * guilty > len(seats) else "rehearsal.spares"
        key = key if counted or self._on_phones else "rehearsal.no_count"
        self._stage.say(talk.line(key, accused, numbers=(min(guilty, len(seats)), len(seats))))

    def _step(
        self,
        wanted: Offer,
        by: float,
        *seats: Seat,
        on_phones: tuple[Slot, ...] | None = None,
        also: tuple[Offer, ...] = (),
    ) -> Flow[tuple[str, ...] | None]:
        """Say how to give one command, and wait for it. Gives its values; `None` if nobody gave it."""
        talk, key = self._talk, f"rehearsal.{wanted.command}"
        ways = {
            "voice": talk.equipment.hears and not (on_phones and talk.all_on_phones),
            "keys": not (talk.all_on_phones or talk.room.hands_free),
            "phones": bool(talk.equipment.phones),
        }
        line = talk.line(key, *seats)
        self._how = (line, *(talk.line(f"{key}.{way}", *seats) for way, used in ways.items() if used))
        self._stage.say(*self._how)
        self._pose(Prompt(0, line.text, offers=(wanted, *also, _HELP), expects=(wanted.command,)), on_phones)
        if on_phones and talk.all_on_phones:
            act = yield from self._phones_try(lambda seat: seat in self._on_phones, by, self._how[-1])
        else:
            act = yield from self._next(NEVER, by)
        try:
            if act and act.command == PRESS:
                chosen = yield from ask(talk, talk.line("ask.command"), talk.offers.items((wanted, _SKIP)))
                act = self._take(Act(chosen[0])) if chosen else None
            if act and act.command == "vote":
                act = Act("hands", (str(len(act.args)) if any(act.args) else "",), source=act.source)
            if act:
                self._stage.cut()
                if (values := (yield from fill(talk, wanted, act))) or self._left(by) < _A_STEP:
                    return values
                return (yield from self._step(wanted, by, *seats, on_phones=on_phones, also=also))
        except Superseded as other:
            self._take(other.act)
        return None

    def _pose(self, prompt: Prompt, on_phones: tuple[Slot, ...] | None = None) -> None:
        self._on_phones = {}
        self._channels.clear()
        offers = (*prompt.offers, _SKIP, *ALWAYS)
        self._stage.pose(Question(replace(prompt, offers=offers), on_phones=on_phones))

    def _next(self, seconds: float, by: float = NEVER, done: Callable[[], bool] = bool) -> Flow[Act | None]:
        """The next act that is no phone's answer. `None` once `done`, or so many seconds after the lines.

        It waits past `by` only for long enough that somebody could have answered.
        """
        stage, until = self._stage, NEVER
        while not done():
            if until == NEVER and not stage.backlog:
                until = stage.now + min(seconds * self._talk.room.stretch, max(self._left(by), _A_STEP))
            if stage.now >= until:
                break
            if act := self._take((yield Wait(until))):
                return act
        return None

    def _take(self, heard: Admitted | None) -> Act | None:
        if isinstance(heard, TypedMove) or (isinstance(heard, Act) and heard.command == _SKIP.command):
            raise _Skipped  # A typed move is meant for the game.
        if isinstance(heard, Missed | Unsure):
            self._stage.answer(self._talk.line("ask.again"), *self._how[1:2])
        if not isinstance(heard, Act):
            return None
        if heard.command == _HELP.command:
            self._stage.answer(*self._how)
            return None
        if heard.command == ANSWER and heard.sender:
            self._on_phones[heard.sender] = self._channels.picked[heard.sender] = heard.args
            return None
        return heard

    def _left(self, by: float) -> float:
        return max(self._began + by * self._talk.room.stretch - self._stage.now, 0)

    def _wake(self) -> None:
        self._stage.darken(False)
        self._stage.timer = None
        self._channels.clear()
