"""After the end: a last chance to undo, the story, and the offer of another game."""

from contextlib import suppress

from voicemod.conductor.day.undo import undo
from voicemod.conductor.guesses import guess_points
from voicemod.conductor.output import Finish, Recap
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.asking import ask
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import NEVER, Flow, Superseded, TypedMove
from voicemod.conductor.public.moments import unmasking
from voicemod.conductor.public.offers import ALWAYS, offer
from voicemod.game.events import EventKind
from voicemod.game.records import History
from voicemod.game.table import Table
from voicemod.protocol.inputs import PRESS, Act, Source
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Offer, Prompt
from voicemod.protocol.views import Scene
from voicemod.words.story import tell_story

OVER = "over"
_GRACE = 0.5
"""Paces between the winners' names and the story, which no undo could take back."""


def is_over(history: History) -> bool:
    """Whether the room has heard the end of this game, or has given it up."""
    return OVER in history.notes


class Closing:
    def __init__(self, talk: Conversation, referee: Referee, channels: PrivateChannels) -> None:
        self._talk, self._referee, self._channels = talk, referee, channels

    def retell_ending(self) -> Flow[None]:
        """For a crash that came between the last move and its telling."""
        events = [
            event for event in self._referee.events if event.kind in (EventKind.ENDING, EventKind.WINNERS)
        ]
        yield from self._talk.narrate(self._referee.board, events)

    def last_chance(self) -> Flow[bool]:
        """Whether the end stands."""
        talk = self._talk
        talk.stage.pose(Prompt(offers=(talk.offers.undo(self._referee.board), *ALWAYS)))
        act = yield from self._command(talk.room.paces(_GRACE), idle=not talk.room.story)
        if act and act.command == "undo":
            with suppress(Superseded):
                yield from undo(talk, self._referee, act)
        return self._referee.board.ending is not None

    def deal_again(self, table: Table) -> Flow[None]:
        """Give up a game that has not begun."""
        self._referee.note(OVER, "abandoned")
        self._talk.say("deal.again")
        yield from self._talk.hold()
        self._talk.stage.effects.append(Finish(again=True, table=table))

    def run(self, *, abandoned: bool) -> Flow[None]:
        talk, stage, referee = self._talk, self._talk.stage, self._referee
        referee.note(OVER, "abandoned" if abandoned else "ended")
        self._channels.clear()
        stage.darken(False)
        stage.timer = None
        story: list[Line] = []
        if abandoned:
            talk.display.show_scene(Scene.OVER)
            talk.say("over.quit")
        elif talk.room.story:
            assert referee.history.deal
            talk.display.show_cards(referee.game.cards, referee.game.wolves)
            guesses = guess_points(referee.history.notes, referee.game)
            story = tell_story(talk.narrator, referee.history.deal, referee.game, referee.events, guesses)
            story = [unmasking(talk.narrator, line, referee.game.cards) for line in story]
            stage.effects.append(Recap())
        stage.say(*story)
        if talk.room.attended or talk.room.phones:
            talk.say("over.menu")
        # No guest's phone stops the moderator.
        commands = ("again", "recap", "goodbye") if story else ("again", "goodbye")
        offers = tuple(offer(name, phones=() if name == "goodbye" else None) for name in commands)
        while (act := (yield from self._choice(offers))).command not in ("again", "goodbye"):
            if act.command == "recap":
                stage.answer(*story, talk.line("over.menu"))
        if act.source is Source.PHONE:
            # One guest's tap must not cut the story short for the others. The shared keys can.
            stage.pose(Prompt(offers=(offer("again", phones=()),)))
            yield from self._command(0, idle=False)
        stage.cut()
        stage.effects.append(Finish(again=act.command == "again"))

    def _choice(self, offers: tuple[Offer, ...]) -> Flow[Act]:
        talk = self._talk
        talk.stage.pose(Prompt(offers=(*offers, ALWAYS[0])))
        act = yield from self._command(NEVER, idle=True)
        if act and act.command == PRESS:
            talk.stage.cut()
            try:
                values = yield from ask(talk, talk.line("ask.command"), talk.offers.items(offers))
                return Act(values[0] if values else "")
            except Superseded as other:
                act = other.act
        return act or Act("")

    def _command(self, seconds: float, *, idle: bool) -> Flow[Act | None]:
        """The next command, or `None` when the time is up. Typed moves have come too late."""
        while heard := (yield from self._talk.listen(seconds, idle=idle)):
            if isinstance(heard, Act):
                return heard
            if isinstance(heard, TypedMove):
                if seconds < NEVER and heard.source is Source.FILE and not heard.move:
                    return None  # It is meant for after the story, such as "again".
                heard.take()
        return None
