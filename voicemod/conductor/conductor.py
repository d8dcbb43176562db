"""The live moderator as a pure step: a time and perhaps an input go in, and effects come out."""

from dataclasses import replace

from voicemod.conductor.activity import Activity
from voicemod.conductor.corrections import Corrections
from voicemod.conductor.guesses import GUESSES
from voicemod.conductor.output import Output
from voicemod.conductor.pause import Pause
from voicemod.conductor.public.flow import NOBODY_ANSWERS, Admitted, Quit, TypedMove, Wait
from voicemod.conductor.views import table_view
from voicemod.protocol.effects import PushToTalk, Receipt
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import (
    INTERRUPT,
    PRESS,
    SKIP,
    TALK,
    Act,
    Asked,
    Component,
    Corrected,
    Health,
    Heard,
    Input,
    Link,
    Missed,
    Noisy,
    Phoned,
    Scanning,
    Source,
    Spoken,
    Unsure,
    Written,
)
from voicemod.protocol.prompts import Prompt
from voicemod.protocol.views import Pane, Scene, SeatView, TableView

_VITAL = (Component.EARBUD, Component.DISK, Component.CLOCK)
_VITAL_UNSEEN = (Component.SPEAKER, Component.KEYPAD)
"""While eyes are open and there is a screen, captions and its keyboard stand in for these."""
_EARS = (Component.MICROPHONE, Component.HEARING)


class Conductor:
    def __init__(self, activity: Activity) -> None:
        self.activity = activity
        self._talk, self._stage, self._admission = activity.talk, activity.talk.stage, activity.admission
        self._questions, self._flow = activity.questions, activity.run()
        self._wait = Wait(0)
        self._pause: Pause | None = None
        self._stood_still = 0.0
        self._corrections = Corrections(activity, self._hear, self._run)
        self.interrupted = False
        """Ctrl-C has been pressed, and the table has been asked whether to stop."""

    def step(self, now: float, news: Input | None = None) -> list[Output]:
        """`now` is in seconds, from any start. Call it again by `wake_at`, even if there is no news."""
        stage = self._stage
        stage.now = now - self._stood_still
        self._run(None)  # What is due comes first, so that a late answer finds its window shut.
        if news:
            self._run(self._take(news))
        self._questions.follow(paused=bool(self._pause))
        effects, stage.effects = stage.effects, []
        return effects

    def give_up(self, *lines: str) -> None:
        """End the game with no winner. The next step says so, after these lines."""
        self._pause, self.interrupted = None, False
        self._flow.close()
        self._stage.cut(captioned=False)
        self._stage.say(*map(self._talk.line, lines))
        self._flow = self.activity.abandon()

    @property
    def wake_at(self) -> float:
        """It counts a timer's seconds too, so that no private input is ever what moves a screen on."""
        stage, until = self._stage, min(self._wait.until, self._questions.wake_at)
        if stage.timer and (left := stage.timer.view(stage.now).left):
            until = min(until, stage.timer.until - (left - 1))
        # Just after, since the sum may round to just before.
        return until + self._stood_still + 1e-7

    @property
    def idle(self) -> bool:
        """Nothing is under way, and the room has heard all that was to be said."""
        return (self._wait.idle or bool(self._pause)) and not self._stage.backlog

    @property
    def paused_by_table(self) -> bool:
        """Such a pause does not end by itself."""
        return bool(self._pause and self._pause.wanted)

    @property
    def faulty(self) -> tuple[Component, ...]:
        return tuple(self._talk.equipment.faulty)

    @property
    def prompt(self) -> Prompt:
        return self._stage.prompt

    @property
    def pane(self) -> Pane:
        return self.activity.pane(paused=bool(self._pause))

    def table_view(self) -> TableView:
        return table_view(self._talk, paused=bool(self._pause), settled=self.activity.settled)

    def seat_view(self, seat: Seat) -> SeatView:
        view = self.activity.seat_view(seat, paused=bool(self._pause))
        return replace(view, answer=answer) if (answer := self._questions.answer_for(seat)) else view

    def _run(self, heard: Admitted | None) -> None:
        """Run the flow that has the floor until it waits."""
        if not self._stage.dark:
            self._talk.equipment.note_phones()
        while True:
            try:
                wanted = (self._pause.flow if self._pause else self._flow).send(heard)
            except Quit:
                heard = None
                self.give_up()
                continue
            except StopIteration:
                if not self._pause:
                    self._wait = Wait()
                    return
                self._stood_still += self._pause.close()
                self._pause, self.interrupted, heard = None, False, None
                continue
            if isinstance(wanted, Wait):
                self._wait = wanted
                return
            if wanted is NOBODY_ANSWERS:
                self._halt(None, "time.away")
                heard = None
            else:
                heard = self._hear(replace(wanted, prompt=self.prompt.id))

    def _take(self, news: Input) -> Admitted | None:
        """See to what needs no flow, and give what is left for the one that is running."""
        match news:
            case Spoken(serial):
                self._stage.spoken(serial)
            case Health():
                self._follow_health(news)
            case Phoned():
                self._follow_phone(news)
            case Scanning(seat, seconds):
                self._talk.equipment.scans[seat] = seconds
            case Asked():
                return self._ask(news)
            case Corrected(instead):
                self._corrections.correct(instead)
            case Noisy(loud):
                self._talk.equipment.noisy = loud
            case Written() if news.read_at != self.prompt.id:
                self._stage.effects.append(Receipt(taken=False))
            case Written(act=Asked() as asked) if self._is_a_question(news, asked):
                if ready := self._questions.is_ready(asked):
                    self._run(self._ask(asked))
                self._stage.effects.append(Receipt(ready))
            case Written():
                self._questions.drop_doubt(unless=news.act)
                heard = self._hear(news)
                self._run(heard)
                self._stage.effects.append(Receipt(not isinstance(heard, TypedMove) or heard.taken))
            case Act(command) if command in GUESSES:
                self.activity.take_aside(news)  # It is offered to one phone, outside the table's prompt.
            case Act(command) if command == TALK:
                self._hear(news)
                self._stage.effects.append(PushToTalk())
            case _:
                self._corrections.take(news, idle=self._wait.idle)
        return None

    def _is_a_question(self, line: Written, asked: Asked) -> bool:
        """Before the game any line may stand for a key, and a pipe's is for the day."""
        if self._admission.is_a_move(line) or not self._questions.has_examples:
            return False
        paused, scene = bool(self._pause), self._talk.display.scene
        if paused or self.prompt.offer("help"):
            return self._admission.is_public(paused=paused)
        if line.source is Source.FILE and not self.activity.settled:
            return False
        question = self._questions.meaning(asked)
        return bool(question and question.sure and (scene is not Scene.NIGHT or question.tunes))

    def _ask(self, asked: Asked) -> Admitted | None:
        questions, public = self._questions, self._admission.is_public(paused=bool(self._pause))
        if not asked.sender and (act := self.activity.read(asked)):
            return self._obey(act)
        if asked.sender:
            face = self.seat_view(asked.sender).face
            left: Heard | None = questions.take_privately(asked, face.drawing if face else "", public=public)
        elif questions.has_examples:
            left = questions.take(questions.meaning(asked), asked.source, public=public)
        else:
            left = Missed()
        return self._hear(left) if left else None

    def _hear(self, news: Heard | Written) -> Admitted | None:
        heard = self._admission.admit(news, paused=bool(self._pause))
        if isinstance(heard, Act | Unsure | Missed) and self._questions.is_in_doubt:
            left = self._questions.settle_doubt(heard)
            if left is not heard:
                return self._hear(left) if left else None
        return self._obey(heard) if isinstance(heard, Act) else heard

    def _obey(self, act: Act) -> Act | None:
        """Carry out a command that works the same in every flow, or else give it back."""
        stage = self._stage
        if act.command == INTERRUPT:
            self.interrupted = True
            self._halt(None, "interrupted.unsaved" if Component.DISK in self.faulty else "interrupted")
        elif act.command == "pause":
            self._pause = self._pause or self.activity.pause()
            self._talk.name_sender(act)
            self._halt(None)
        elif act.command in (SKIP, TALK):
            # By the time that it has been said, the line that it was meant for may be over.
            stage.skip() if act.command == SKIP and act.source is not Source.VOICE else stage.cut()
        elif act.command == PRESS:
            return act
        else:
            public = self._admission.is_public(paused=bool(self._pause))
            if public and act.command == "undo":
                stage.cut(captioned=False)  # What is still to be said may be a card that need never be shown.
            elif public and act.source is not Source.PHONE:
                stage.cut()
            if act.command == "repeat":
                stage.repeat()
            elif not self.activity.take_aside(act):
                return act
        return None

    def _halt(self, cause: Component | None, *lines: str) -> None:
        self._pause = self._pause or self.activity.pause()
        if self._pause:
            self._pause.add(cause, *lines)
        else:
            self._stage.say(*map(self._talk.line, lines))

    def _follow_phone(self, news: Phoned) -> None:
        self._talk.equipment.follow(news)
        if news.link not in (Link.LOST, Link.BACK):
            self._talk.say(f"phone.{news.link}", news.seat)
        scene = self._talk.display.scene
        if news.link is Link.FREED and self._talk.display.dealt and scene is not Scene.OVER:
            self._talk.say("phone.seen", news.seat)
            self._talk.say("phone.seen.deal" if scene is Scene.DEAL else "phone.seen.game")

    def _follow_health(self, health: Health) -> None:
        talk, device, faulty = self._talk, health.device, self._talk.equipment.faulty
        if health.working != (device in faulty):
            return
        if self._pause:
            self._pause.outdate(f"lost.{device}", f"back.{device}")
        if health.working:
            faulty.remove(device)
            talk.say(f"back.{device}")
            if self._pause:
                self._pause.mend(device)
            return
        faulty.append(device)
        unseen = self._stage.dark or talk.room.by_ear
        vital = device in _VITAL or (unseen and device in _VITAL_UNSEEN)
        vital |= talk.room.hands_free and self._stage.dark and device in _EARS and not talk.all_on_phones
        if vital and health.found and not self.activity.settled:
            self._halt(device, f"lost.{device}")
        else:
            talk.say(f"lost.{device}")
