"""The live moderator's one door: a time and perhaps an input go in, and effects come out."""

import random
from dataclasses import replace

from voicemod.base.catalogue import ROLES
from voicemod.conductor import closing
from voicemod.conductor.chairs import deck_in_words
from voicemod.conductor.commands import Quit
from voicemod.conductor.day import DayFlow
from voicemod.conductor.night import NightFlow
from voicemod.conductor.offers import MENUS, YES
from voicemod.conductor.opening import opening
from voicemod.conductor.output import Output
from voicemod.conductor.pause import Pause
from voicemod.conductor.play import Play
from voicemod.conductor.room import Room
from voicemod.conductor.stage import NEVER, Flow
from voicemod.conductor.written import TypedLine
from voicemod.game.board import Phase
from voicemod.game.records import History
from voicemod.game.table import Deal
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import (
    ANSWER,
    CANCEL,
    INTERRUPT,
    PRESS,
    SKIP,
    TALK,
    Act,
    Component,
    Health,
    Heard,
    Input,
    Link,
    Missed,
    Phoned,
    Source,
    Spoken,
    Unsure,
    Written,
)
from voicemod.protocol.prompts import Prompt
from voicemod.protocol.views import Face, Pane, Scene, SeatView, TableView
from voicemod.words.script import Script

_VITAL = (Component.EARBUD, Component.DISK, Component.CLOCK)
_VITAL_UNSEEN = (Component.SPEAKER, Component.KEYPAD)
"""While eyes are open and there is a screen, captions and its keyboard stand in for these."""


def _evening(play: Play, deal: Deal | None) -> Flow[None]:
    yield from opening(play, deal)
    day, coin = DayFlow(play), random.Random(play.room.coin)
    if play.board.phase is Phase.OVER:  # A crash came between the last move and its telling.
        first = next(at for at, event in enumerate(play.events) if "ending" in event.key)
        yield from play.narrate(play.events[first:])
    while play.board.phase is not Phase.OVER or not (yield from closing.last_chance(play)):
        yield from NightFlow(play, coin).run() if play.board.phase is Phase.NIGHT else day.run()
    yield from closing.closing(play, abandoned=False)


class Conductor:
    def __init__(self, history: History, room: Room, script: Script, deal: Deal | None = None) -> None:
        """It goes on from `history`, and adds to it. `deal` is for a history with none, if it is fixed."""
        self._play = Play(history, room, script)
        self._stage = self._play.stage
        self._flow = _evening(self._play, deal)
        self._pause: Pause | None = None
        self._stood_still = 0.0
        self._until = 0.0
        self._deck = deck_in_words(history.table)
        self.notices = self._play.notices
        """Standing troubles by device, and whatever else the screens should keep showing."""
        self.phrases = self._play.narrator.phrases
        self.interrupted = False
        """Ctrl-C has been pressed, and the table has been asked whether to stop."""

    def step(self, now: float, news: Input | None = None) -> list[Output]:
        """`now` is in seconds, from any start. Call it again by `wake_at`, even if there is no news."""
        play, stage = self._play, self._stage
        stage.now = now - self._stood_still
        self._run(None)  # What is due comes first, so that a late answer finds its window shut.
        if news:
            self._run(self._take(news))
        while play.relayed:
            self._run(self._take(replace(play.relayed.popleft(), prompt=stage.prompt.id)))
        effects, stage.effects = stage.effects, []
        return effects

    @property
    def wake_at(self) -> float:
        """It counts a timer's seconds too, so that no private input is ever what moves a screen on."""
        stage, until = self._stage, self._until
        if stage.timer and (left := stage.timer.view(stage.now).left):
            until = min(until, stage.timer.until - (left - 1))
        # Just after, since the sum may round to just before.
        return until + self._stood_still + 1e-7

    @property
    def idle(self) -> bool:
        """All that was written has been played, as far as it can be, and the room has heard it."""
        play, pause = self._play, self._pause
        waiting = play.entries and not (pause and pause.wanted)
        return (play.idle or bool(pause)) and not self._stage.backlog and not waiting

    @property
    def unread(self) -> list[Written]:
        """The lines that are still waiting, which after the end belong to the next game."""
        return [Written(entry.text, entry.source) for entry in self._play.entries]

    @property
    def prompt(self) -> Prompt:
        return self._stage.prompt

    @property
    def pane(self) -> Pane:
        return () if self._pause or not self._play.room.pane else self._play.confidences.pane

    def table_view(self) -> TableView:
        play, stage, scenery = self._play, self._stage, self._play.scenery
        return TableView(
            scene=scenery.scene,
            title=scenery.title,
            chairs=tuple(replace(chair, phone=chair.seat in play.phones_shown) for chair in scenery.chairs),
            deck=self._deck,
            captions=tuple(stage.captions),
            said=stage.said,
            timer=stage.timer.view(stage.now) if stage.timer else None,
            prompt=stage.prompt,
            dark=stage.dark,
            paused=bool(self._pause),
            notices=tuple(play.notices.values()),
        )

    def seat_view(self, seat: Seat) -> SeatView:
        play, confidences = self._play, self._play.confidences
        prompt = self._stage.prompt_for(seat)
        prompt = replace(prompt, offers=tuple(offer for offer in prompt.offers if offer.command not in MENUS))
        if not play.history.deal or play.scenery.scene is Scene.LOBBY:
            return SeatView(
                seat, None, (), (), prompt, confidences.picked.get(seat, ()), confidences.buzz_for(seat)
            )
        role = ROLES[play.game.cards[seat]]
        side = play.narrator.text("side.wolf" if seat in play.game.wolves else "side.village")
        return SeatView(
            seat=seat,
            face=Face(role.name, side, role.description),
            notes=tuple(line.text for line in confidences.notes.get(seat, ())),
            told=() if self._pause else confidences.told.get(seat, ()),
            prompt=prompt,
            picked=() if self._pause else confidences.picked.get(seat, ()),
            buzz=confidences.buzz_for(seat),
        )

    def _run(self, heard: Heard | None) -> None:
        play, stage = self._play, self._stage
        try:
            self._until = (self._pause.flow if self._pause else self._flow).send(heard)
        except Quit:
            self._pause, self.interrupted = None, False
            self._flow.close()
            stage.cut(captioned=False)
            self._flow = closing.closing(play, abandoned=True)
            self._run(None)
        except StopIteration:
            self._until = NEVER
            if self._pause:
                self._stood_still += self._pause.close()
                self._pause, self.interrupted = None, False
                self._run(None)
        if not stage.dark:
            # In the dark a sleeper's phone locks itself sooner than a waker's, so the marks stand still.
            play.phones_shown = frozenset(play.confidences.phones)

    def _take(self, news: Input) -> Heard | None:
        """See to what needs no flow, and give what is left for the one that is running."""
        play, stage = self._play, self._stage
        match news:
            case Spoken(serial):
                stage.spoken(serial)
            case Health():
                self._mind(news)
            case Phoned(seat, link):
                if link in (Link.LOST, Link.FREED):
                    play.confidences.phones.discard(seat)
                elif link is not Link.ASKED:
                    play.confidences.phones.add(seat)
                if link not in (Link.LOST, Link.BACK):
                    play.say(f"phone.{link}", seat)
            case Written():
                entry = TypedLine.of(news, play.table, stage.now)
                act = entry.act(stage.prompt)
                if act and (self._pause or (act.command == "pause" and not play.entries)):
                    return self._act(act)
                play.entries.append(entry)
            case Missed() | Unsure() if stage.dark or stage.prompt.secret:
                pass  # Asking again would tell the room that somebody spoke.
            case Unsure(act):
                return news if self._is_open(act) else None
            case Missed():
                return news
            case Act():
                return self._act(news)
        return None

    def _is_open(self, act: Act) -> bool:
        prompt = self._stage.prompt_for(act.sender)
        spoken = act.source is Source.VOICE
        if act.command in (ANSWER, CANCEL):
            return bool(prompt.slots) and act.prompt == prompt.id and (prompt.aloud or not spoken)
        offer = prompt.offer(act.command)
        if offer and offer.own and act.sender:
            return act.args[:1] == (self._play.table.name(act.sender),)
        return bool(offer and (offer.wordings or not spoken))

    def _act(self, act: Act) -> Act | None:
        play, stage = self._play, self._stage
        in_the_open = (not stage.dark or bool(self._pause)) and not stage.prompt.secret
        if act.command == INTERRUPT:
            self.interrupted = True
            self._halt(None, "interrupted")
        elif act.command in (SKIP, TALK):
            if in_the_open:
                stage.skip() if act.command == SKIP else stage.cut()
        elif act.command == PRESS:
            return act if play.room.scan else None
        elif self._is_open(act):
            if in_the_open and act.source is not Source.PHONE and act.command != "pause":
                stage.cut()
            if act.command == "pause":
                self._halt(None, *["time.away"] * bool(act.args))
            elif act.command == "repeat":
                stage.repeat()
            elif act.command == "ballot" and len(act.args) == 2 and act.sender:
                play.ballots[act.sender] = act.args[1] == YES
                return act if play.idle else None  # A ballot does not break into a question.
            else:
                return act
        return None

    def _halt(self, cause: Component | None, *lines: str) -> None:
        self._pause = self._pause or Pause(self._play)
        self._pause.add(cause, *lines)

    def _mind(self, health: Health) -> None:
        play, device = self._play, health.device
        if health.working != (device in play.notices):
            return
        if self._pause:
            self._pause.outdate(f"lost.{device}", f"back.{device}")
        if health.working:
            del play.notices[device]
            play.say(f"back.{device}")
            if self._pause:
                self._pause.mend(device)
            return
        play.notices[device] = play.narrator.text(f"lost.{device}")
        unseen = self._stage.dark or play.room.by_ear
        vital = device in _VITAL or (unseen and device in _VITAL_UNSEEN)
        if vital and health.found and not closing.is_over(play.history):
            self._halt(device, f"lost.{device}")
        else:
            play.say(f"lost.{device}")
