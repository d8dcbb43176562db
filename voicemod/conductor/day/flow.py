"""The day: the moderator waits for the table's commands, and minds the timers."""

from dataclasses import replace

from voicemod.base.catalogue import When
from voicemod.conductor.day import timers
from voicemod.conductor.day.ballots import Ballots
from voicemod.conductor.day.commands import DayCommands
from voicemod.conductor.day.timers import Due, PhaseTimer, PhaseTimers
from voicemod.conductor.day.votes import Votes
from voicemod.conductor.public.asking import agreed, ask, clarify, drop, scan, with_wake_word
from voicemod.conductor.public.conversation import TRIES, Conversation
from voicemod.conductor.public.flow import NEVER, Admitted, Flow, Superseded, TypedMove, Wait
from voicemod.conductor.public.game import PublicGame
from voicemod.conductor.public.offers import ALWAYS, MENUS
from voicemod.conductor.public.stage import Question
from voicemod.game.board import Phase
from voicemod.game.moves import Move, Refused
from voicemod.protocol.inputs import ANSWER, CANCEL, PRESS, Act, Heard, Missed, Source, Unsure
from voicemod.protocol.prompts import Prompt

SILENCE = 6.0
"""Seconds at the day's start that belong to a power of the dawn."""
_LAST_CLAIMS = 8.0
_LEAST_DEFENCE = 3.0
"""Seconds of the defence in which another call for the vote is a double tap, or a second guest's."""
_SECOND_THOUGHTS = 2.0
"""Seconds in which the last ballot can be changed."""
_BALLOTS_IN = "ballots_in"


class DayFlow:
    def __init__(
        self, talk: Conversation, game: PublicGame, commands: DayCommands, votes: Votes, ballots: Ballots
    ) -> None:
        self._talk, self._stage, self._game = talk, talk.stage, game
        self._commands, self._votes, self._ballots = commands, votes, ballots
        self._timers = PhaseTimers(talk, game)
        self._silence_held = 0
        """The round in which it last was."""
        self._misses = self._unanswered = 0
        self._nominations = 0
        self._vote_just_called = False
        talk.clock = self._timers.reading

    def run(self) -> Flow[None]:
        waiting: Act | None = None
        while (board := self._game.board).phase not in (Phase.NIGHT, Phase.OVER):
            self._timers.follow()
            self._follow_ballots()
            given, waiting = waiting, None
            try:
                yield from (self._votes.plea() if board.day.pleading else self._turn(given))
            except Refused as refusal:
                self._talk.say(f"refused.{refusal.reason}")
            except Superseded as other:
                waiting = other.act
        self._timers.follow()
        self._stage.timer = None
        self._ballots.close()

    def _follow_ballots(self) -> None:
        board = self._game.board
        back = self._ballots.follow(self._game.times("trial.begins"), under_way=bool(board.day.accused))
        if back and board.phase is Phase.TRIAL and not board.day.pleading:
            self._talk.say("vote.kept")
            if self._timers.main.due is not Due.TRIAL:
                self._timers.set(Due.TRIAL, timers.MORE)

    def _turn(self, given: Act | None) -> Flow[None]:
        """`given` is a command that the table gave in place of answering a question."""
        talk, board = self._talk, self._game.board
        if board.open_powers(When.DAWN) and self._silence_held != board.round:
            self._silence_held = board.round
            heard: Admitted | PhaseTimer | None = yield from self._silence()
        else:
            heard = yield from self._wait(given)
        self._stage.timer = None
        self._timers.run(False)
        if isinstance(heard, Act | Unsure | TypedMove):
            self._timers.give_back_the_shot()
        if isinstance(heard, Unsure):
            standing = self._stage.question
            heard = yield from clarify(talk, heard)
            self._stage.pose(standing)
        self._misses = self._misses + 1 if heard == Missed() else 0
        if heard == Missed(withdrawn=True) and self._vote_just_called and board.phase is Phase.TRIAL:
            self._timers.set(Due.TRIAL, timers.MORE)
        self._vote_just_called = isinstance(heard, Act) and heard.command == "call_vote"
        match heard:
            case PhaseTimer():
                yield from self._run_out(heard)
            case Missed(withdrawn=True):
                drop(talk)
            case Missed():
                talk.say(self._hint())
            case TypedMove():
                heard.take()
                if not heard.move:
                    raise Refused(heard.refusal)
                yield from self._commands.perform(Act(heard.move.verb, source=heard.source), heard.move)
            case Act():
                self._unanswered = 0
                yield from self._obey(heard)

    def _hint(self) -> str:
        """After a miss: a wording that would work now, then another, and the keys only after those."""
        board = self._game.board
        if self._misses >= TRIES:
            return "ask.keys"
        if board.phase is Phase.SHOT:
            return "ask.again.player"
        moment = "trial" if board.phase is Phase.TRIAL else "second" if board.day.nominations else "day"
        return f"hint.{moment}.{self._misses}"

    def _silence(self) -> Flow[Heard | None]:
        talk, stage = self._talk, self._stage
        prompt = Prompt(offers=(*talk.offers.powers(self._game.board, When.DAWN), *ALWAYS))
        stage.pose(Question(prompt, invites=self._verbs(When.DAWN)))
        while True:
            if not stage.backlog and not stage.timer:
                stage.timer = talk.countdown("wait", SILENCE * talk.room.stretch)
            if stage.timer and stage.now >= stage.timer.until:
                return None
            if isinstance(heard := (yield Wait(stage.timer.until if stage.timer else NEVER)), Heard):
                return heard

    def _verbs(self, when: When) -> tuple[str, ...]:
        return tuple(role.power.verb for role in self._game.board.open_powers(when) if role.power)

    def _pose(self) -> None:
        talk, board, due = self._talk, self._game.board, self._timers.main.due
        prompt = talk.offers.day_prompt(board)
        nominations = self._game.times("nominated") + self._game.times("nominated.unnamed")
        if board.day.nominations and nominations != self._nominations:
            prompt = replace(prompt, expects=("second",))
        self._nominations = nominations
        question = Question(prompt, invites=("second",))
        if board.shooter and due is Due.SHOT:
            text = talk.narrator.text(f"{board.shown[board.shooter]}.offer", board.shooter)
            prompt = replace(prompt, question=text, slots=prompt.offers[0].slots, optional=True)
            question = Question(prompt, frozenset({board.shooter}), whose=board.shooter)
        elif board.day.accused and due is Due.DEFENCE:
            # Of the phones, only the accused's can end the defence early.
            own = frozenset({board.day.accused})
            offers = tuple(replace(o, phones=own) if o.command == "call_vote" else o for o in prompt.offers)
            question = Question(replace(prompt, offers=offers), invites=self._verbs(When.DEFENCE))
        elif due is Due.COUNT:
            slot = talk.offers.hands(board)
            offers = tuple(
                replace(o, phones=frozenset()) if o.command == "call_vote" else o for o in prompt.offers
            )
            prompt = replace(prompt, question=slot.question, slots=(slot,), offers=offers)
            counters = board.living if self._hands_are_due() else ()
            question = Question(prompt, frozenset(counters), invites=("hands",))
        self._stage.pose(question)

    def _hands_are_due(self) -> bool:
        return not self._ballots.missing(self._game.board) <= self._talk.equipment.phones

    def _wait(self, given: Act | None) -> Flow[Admitted | PhaseTimer]:
        stage, board, timers = self._stage, self._game.board, self._timers
        self._pose()
        self._ballots.unfolded = timers.main.due is Due.COUNT
        heard = (yield given) if given else None
        posted = None
        while not heard:
            if posted != self._ballots.cast:
                posted = dict(self._ballots.cast)
                self._talk.display.post(board, ballots_open=self._ballots.unfolded)
            timers.run(not stage.backlog)
            timer = timers.soonest
            stage.timer = timer.countdown
            counted_at = self._ballots_settle_at()
            until = NEVER if stage.backlog else min(timer.next, counted_at)
            if stage.now >= until:
                return Act(_BALLOTS_IN) if stage.now >= counted_at else timer
            heard = yield Wait(until, idle=counted_at == NEVER)
        return heard

    def _ballots_settle_at(self) -> float:
        """With every ballot in, the trial goes on by itself, but never past the defence."""
        board = self._game.board
        if (
            board.phase is not Phase.TRIAL
            or self._ballots.missing(board)
            or self._timers.main.due is Due.DEFENCE
        ):
            return NEVER
        return self._ballots.changed_at + _SECOND_THOUGHTS

    def _obey(self, act: Act) -> Flow[None]:
        talk, prompt, due = self._talk, self._stage.prompt, self._timers.main.due
        if act.command == PRESS:
            yield from self._switch()
        elif act.command == CANCEL and due is Due.COUNT:
            self._timers.set(Due.TRIAL, timers.MORE)
            drop(talk)
        elif act.command == CANCEL:
            yield from self._commands.obey(replace(act, command="undo"))
        elif act.command == ANSWER and due is Due.SHOT and not act.args:
            yield from self._commands.perform(act, Move(prompt.offers[0].command))
        elif act.command == ANSWER:
            yield from self._commands.obey(
                replace(act, command=prompt.offers[0].command if due is Due.SHOT else "hands")
            )
        elif act.command == "more_time":
            self._timers.extend()
            talk.name_sender(act)
            talk.say("time.more")
        elif act.command == "call_vote" and act.then and act.then.command in ("hands", "vote"):
            raise Superseded(replace(act.then, source=act.source))  # The table has voted already.
        elif act.command == "call_vote" and act.source is not Source.FILE and self._defence_has_just_begun():
            talk.say("vote.defence", self._game.board.day.accused or 0)
        elif act.command == _BALLOTS_IN and due is Due.COUNT:
            yield from self._votes.by_ballots()
        elif act.command in ("call_vote", _BALLOTS_IN):
            talk.name_sender(act)
            self._call_vote()
        elif act.command == "ballot":
            talk.say("refused.not_now")  # Only a phone can cast one.
        else:
            yield from self._commands.obey(act)

    def _defence_has_just_begun(self) -> bool:
        main = self._timers.main
        return (
            main.due is Due.DEFENCE
            and main.countdown.total - main.countdown.left(self._stage.now) < _LEAST_DEFENCE
        )

    def _switch(self) -> Flow[None]:
        """A press answers the standing question by scanning, or else opens the list of commands."""
        talk, prompt = self._talk, self._stage.prompt
        self._stage.cut()
        act = (yield from scan(talk)) if prompt.slots else None
        if isinstance(act, Act) and act.command != CANCEL:
            yield from self._obey(act)
            return
        offers = [
            offer
            for offer in prompt.offers
            if offer.wordings and offer.command not in MENUS and not any(slot.many for slot in offer.slots)
        ]
        if values := (yield from ask(talk, talk.line("ask.command"), talk.offers.items(offers))):
            raise Superseded(Act(values[0]))

    def _call_vote(self) -> None:
        talk, accused = self._talk, self._game.board.day.accused
        assert accused
        if self._timers.main.due is Due.TRIAL:
            for role in self._game.board.open_powers(When.DEFENCE):
                talk.say(f"{role.id}.offer")
            talk.say("vote.defence", accused)
            self._timers.set(Due.DEFENCE, talk.room.defence_seconds)
            return
        if talk.equipment.phones and not talk.all_on_phones:
            talk.say("vote.phones")
        talk.say("vote.countdown")
        self._ask_for_votes()

    def _ask_for_votes(self, *, again: bool = False) -> None:
        talk, missing = self._talk, self._ballots.missing(self._game.board)
        self._timers.set(Due.COUNT, timers.COUNT)
        self._ballots.changed_at = min(self._ballots.changed_at, self._stage.now)
        if self._hands_are_due():
            question = talk.line("ask.hands")
            talk.stage.say(with_wake_word(talk, question) if again else question)
        elif missing:
            talk.say("vote.waiting", *sorted(missing))

    def _run_out(self, timer: PhaseTimer) -> Flow[None]:
        talk = self._talk
        if timer.warning:
            timer.warning = 0
            warning = talk.line(f"time.{timer.due}")
            talk.stage.say(with_wake_word(talk, warning) if timer.due is Due.SHOT else warning)
        elif timer.due is Due.CLAIMS:
            more = yield from agreed(talk, talk.line("time.claims"), patience=_LAST_CLAIMS)
            if more and (seat := talk.answered_by):
                raise Superseded(Act("claim", (talk.table.name(seat),), source=Source.PHONE, sender=seat))
            if more:
                raise Superseded(Act("claim"))
            yield from self._commands.play(Move("lapse"))
        elif timer.due is Due.SHOT:
            yield from self._commands.play(Move(self._stage.prompt.offers[0].command))
        elif timer.due is Due.DAY:
            yield from self._sunset()
        elif timer.due is Due.COUNT:
            self._ask_for_votes(again=True)
            yield from self._count_unanswered()
        else:
            self._call_vote()

    def _sunset(self) -> Flow[None]:
        try:
            ending = yield from agreed(self._talk, self._talk.line("time.day.over"))
        except Superseded:
            self._timers.extend()
            raise
        if ending:
            yield from self._commands.play(Move("dusk"))
            return
        self._timers.extend()
        if ending is None:
            yield from self._count_unanswered()
        else:
            self._talk.say("time.more")

    def _count_unanswered(self) -> Flow[None]:
        self._unanswered += 1
        if self._unanswered % TRIES == 0:
            yield from self._talk.give_up()
