"""The day: the moderator waits for the table's commands, and minds the timers."""

from dataclasses import replace

from voicemod.base.catalogue import When
from voicemod.conductor import clocks
from voicemod.conductor.asking import agreed, ask, clarify, drop, scan
from voicemod.conductor.clocks import Due, PhaseTimer, PhaseTimers
from voicemod.conductor.commands import obey, perform
from voicemod.conductor.offers import ALWAYS, MENUS
from voicemod.conductor.play import TRIES, Play
from voicemod.conductor.stage import NEVER, Flow
from voicemod.conductor.votes import by_name, plea
from voicemod.conductor.written import TypedLine
from voicemod.game.board import Phase
from voicemod.game.moves import Move, Refused
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, CANCEL, PRESS, Act, Heard, Missed, Source, Unsure
from voicemod.protocol.prompts import Prompt

SILENCE = 6.0
"""Seconds at the day's start that belong to a power of the dawn."""
_LAST_CLAIMS = 8.0


class DayFlow:
    def __init__(self, play: Play) -> None:
        self._play, self._stage = play, play.stage
        self._clocks = PhaseTimers(play)
        self._silence_held = 0
        """The round in which it last was."""
        self._misses = self._unanswered = 0
        self._counted: dict[Seat, bool] = {}
        """The ballots as they were last read back."""

    def run(self) -> Flow[None]:
        play = self._play
        while play.board.phase not in (Phase.NIGHT, Phase.OVER):
            self._clocks.follow()
            if play.board.phase is not Phase.TRIAL:
                play.ballots, self._counted = {}, {}
            try:
                yield from (plea(play) if play.board.day.pleading else self._turn())
            except Refused as refusal:
                play.say(f"refused.{refusal.reason}")
        self._clocks.follow()
        self._stage.timer, play.ballots = None, {}

    def _turn(self) -> Flow[None]:
        play, board = self._play, self._play.board
        if board.open_powers(When.DAWN) and self._silence_held != board.round:
            self._silence_held = board.round
            heard: Heard | TypedLine | PhaseTimer | None = yield from self._silence()
        else:
            heard = yield from self._wait()
        self._stage.timer = None
        if isinstance(heard, Unsure):
            standing = self._stage.prompt
            heard = yield from clarify(play, heard)
            self._stage.pose(standing)
        self._misses = (self._misses + 1) * isinstance(heard, Missed)
        match heard:
            case PhaseTimer():
                yield from self._run_out(heard)
            case Missed():
                play.say("ask.again" if self._misses == 1 else "ask.keys")
            case TypedLine():
                yield from self._read(play.entries.popleft())
            case Act():
                self._unanswered = 0
                yield from self._obey(heard)

    def _silence(self) -> Flow[Heard | None]:
        play, stage = self._play, self._stage
        stage.pose(Prompt(offers=(*play.offers.powers(play.board, When.DAWN), *ALWAYS)))
        while True:
            if not stage.backlog and not stage.timer:
                stage.timer = play.countdown("wait", SILENCE * play.room.stretch)
            if stage.timer and stage.now >= stage.timer.until:
                return None
            if heard := (yield stage.timer.until if stage.timer else NEVER):
                return heard

    def _pose(self) -> None:
        play, board = self._play, self._play.board
        prompt, only = Prompt(offers=play.offers.by_day(board)), None
        if board.phase is Phase.SHOT:
            assert board.shooter
            question = play.narrator.text(f"{board.shown[board.shooter]}.offer", board.shooter)
            prompt = replace(prompt, question=question, slots=prompt.offers[0].slots, optional=True)
            only = frozenset({board.shooter})
        elif self._clocks.main.due is Due.COUNT:
            slot = play.offers.hands(board)
            prompt, only = replace(prompt, question=slot.question, slots=(slot,)), frozenset[int]()
        self._stage.pose(prompt, only)
        play.post(ballots_open=self._clocks.main.due is Due.COUNT)

    def _wait(self) -> Flow[Heard | TypedLine | PhaseTimer]:
        play, stage = self._play, self._stage
        self._pose()
        while True:
            clock = self._clocks.soonest
            stage.timer = clock.countdown
            if play.entry_is_ready:
                return play.entries[0]
            if play.board.living <= set(play.ballots) and play.ballots != self._counted:
                return Act("ballot", source=Source.PHONE)
            waiting = bool(play.entries or play.relayed or stage.backlog)
            if stage.now >= clock.next and not waiting:
                return clock
            play.idle = True
            heard = yield NEVER if waiting and stage.now >= clock.next else clock.next
            play.idle = False
            if heard:
                return heard

    def _read(self, entry: TypedLine) -> Flow[None]:
        play = self._play
        if entry.move:
            yield from perform(play, Act(entry.move.verb, source=entry.source), entry.move)
        elif act := entry.act(self._stage.prompt):
            play.relayed.append(act)
        elif not (entry.source is Source.FILE and entry.act(Prompt(slots=(play.offers.yes_or_no(),)))):
            play.say(f"refused.{entry.refusal}")

    def _obey(self, act: Act) -> Flow[None]:
        play, prompt, due = self._play, self._stage.prompt, self._clocks.main.due
        if act.command == PRESS:
            yield from self._switch()
        elif act.command == CANCEL and due is Due.COUNT:
            self._clocks.set(Due.TRIAL, clocks.MORE)
            drop(play)
        elif act.command == CANCEL:
            yield from obey(play, replace(act, command="undo"))
        elif act.command == ANSWER and due is Due.SHOT and not act.args:
            yield from perform(play, act, Move(prompt.offers[0].command))
        elif act.command == ANSWER:
            yield from obey(
                play, replace(act, command=prompt.offers[0].command if due is Due.SHOT else "hands")
            )
        elif act.command == "more_time":
            self._clocks.extend()
            play.say("time.more")
        elif act.command == "call_vote":
            self._call_vote()
        elif act.command == "ballot":
            yield from self._count_ballots(act)
        else:
            yield from obey(play, act)

    def _count_ballots(self, act: Act) -> Flow[None]:
        """When everyone has voted on a phone, there are no hands to count."""
        play = self._play
        if play.board.living <= set(play.ballots):
            self._counted = dict(play.ballots)
            yield from by_name(play, replace(act, sender=None), ())

    def _switch(self) -> Flow[None]:
        """A press answers the standing question by scanning, or else opens the list of commands."""
        play, prompt = self._play, self._stage.prompt
        self._stage.cut()
        act = (yield from scan(play)) if prompt.slots else None
        if isinstance(act, Act) and act.command != CANCEL:
            yield from self._obey(act)
            return
        offers = [
            offer
            for offer in prompt.offers
            if offer.wordings and offer.command not in MENUS and not any(slot.many for slot in offer.slots)
        ]
        if values := (yield from ask(play, play.line("ask.command"), play.offers.items(offers))):
            play.relayed.append(Act(values[0]))

    def _call_vote(self) -> None:
        play, accused = self._play, self._play.board.day.accused
        assert accused
        if self._clocks.main.due is Due.TRIAL:
            for role in play.board.open_powers(When.DEFENCE):
                play.say(f"{role.id}.offer")
            play.say("vote.defence", accused)
            self._clocks.set(Due.DEFENCE, clocks.DEFENCE)
            return
        if play.confidences.phones:
            play.say("vote.phones")
        play.say("vote.countdown")
        play.say("ask.hands")
        self._clocks.set(Due.COUNT, clocks.COUNT)

    def _run_out(self, clock: PhaseTimer) -> Flow[None]:
        play = self._play
        if clock.warning:
            clock.warning = 0
            play.say(f"time.{clock.due}")
        elif clock.due is Due.CLAIMS:
            more = yield from agreed(play, play.line("time.claims"), patience=_LAST_CLAIMS)
            if more:
                play.relayed.append(Act("claim"))
            elif not play.relayed and not play.entries:
                yield from play.narrate(play.commit(Move("lapse")))
        elif clock.due is Due.SHOT:
            yield from play.narrate(play.commit(Move(self._stage.prompt.offers[0].command)))
        elif clock.due is Due.DAY:
            yield from self._sunset()
        elif clock.due is Due.COUNT:
            self._clocks.set(Due.COUNT, clocks.COUNT)
            play.say("ask.hands")
            self._count_unanswered()
        else:
            self._call_vote()

    def _sunset(self) -> Flow[None]:
        play = self._play
        ending = yield from agreed(play, play.line("time.day.over"))
        if ending:
            yield from play.narrate(play.commit(Move("dusk")))
            return
        self._clocks.extend()
        if ending is not None:
            play.say("time.more")
        elif not play.relayed:
            self._count_unanswered()

    def _count_unanswered(self) -> None:
        self._unanswered += 1
        if self._unanswered % TRIES == 0:
            self._play.give_up()
