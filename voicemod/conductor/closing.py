"""After the end: a last chance to undo, the story, and the offer of another game."""

from voicemod.conductor.asking import ask
from voicemod.conductor.chairs import Scenery
from voicemod.conductor.offers import ALWAYS, offer
from voicemod.conductor.output import Finish, Recap
from voicemod.conductor.play import Play
from voicemod.conductor.stage import NEVER, Flow
from voicemod.conductor.undo import undo
from voicemod.conductor.written import TypedLine
from voicemod.game.records import History
from voicemod.protocol.inputs import PRESS, Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Prompt
from voicemod.protocol.views import Scene
from voicemod.words.story import tell_story

OVER = "over"
_GRACE = 0.5
"""Paces between the winners' names and the story, which no undo could take back."""


def is_over(history: History) -> bool:
    """Whether the room has heard the end of this game, or has given it up."""
    return OVER in history.notes


def last_chance(play: Play) -> Flow[bool]:
    """Whether the end stands."""
    play.stage.pose(Prompt(offers=(offer("undo"), *ALWAYS)))
    play.idle = not play.room.story
    heard = yield from _command(play, play.room.paces(_GRACE))
    play.idle = False
    if heard and heard.command == "undo":
        yield from undo(play, heard)
    return play.board.ending is not None


def closing(play: Play, *, abandoned: bool) -> Flow[None]:
    stage = play.stage
    play.note(OVER, "abandoned" if abandoned else "ended")
    play.confidences.clear()
    stage.darken(False)
    stage.timer = None
    story: list[Line] = []
    if abandoned:
        play.scenery = Scenery.before(play.narrator, Scene.OVER)
        play.say("over.quit")
    elif play.room.story:
        assert play.history.deal
        play.scenery = play.scenery.with_cards(play.game.cards)
        story = tell_story(play.narrator, play.history.deal, play.game, play.events)
        stage.effects.append(Recap())
    stage.say(*story, *[play.line("over.menu")] * (play.room.attended or play.room.phones))
    offers = (offer("again"), *[offer("recap")] * bool(story), offer("goodbye"))
    while True:
        stage.pose(Prompt(offers=(*offers, ALWAYS[0])))
        play.idle = True
        act = yield from _command(play, NEVER)
        play.idle = False
        command = act and act.command
        if command == PRESS:
            stage.cut()
            values = yield from ask(play, play.line("ask.command"), play.offers.items(offers))
            command = values[0] if values else None
        if command == "recap":
            stage.say(*story, play.line("over.menu"))
        elif command in ("again", "goodbye"):
            break
    stage.cut()
    if command == "goodbye":
        play.say("over.goodbye")
        yield from play.hold()
    stage.effects.append(Finish(again=command == "again"))


def _command(play: Play, seconds: float) -> Flow[Act | None]:
    """The next command, or `None` when the time is up. Written moves have come too late."""
    while heard := (yield from play.listen(seconds)):
        if isinstance(heard, TypedLine):
            if heard.act(Prompt(offers=(offer("again"), offer("goodbye")))) and seconds < NEVER:
                return None
            heard = play.entries.popleft().act(play.stage.prompt)
        if isinstance(heard, Act):
            return heard
    return None
