"""From the first word to the first night, or back into a game that was broken off."""

from voicemod.conductor import teaching
from voicemod.conductor.asking import go_on
from voicemod.conductor.chairs import Scenery
from voicemod.conductor.looks import can_look, look
from voicemod.conductor.play import NIGHTFALL, PAPER, Play
from voicemod.conductor.rollcall import roll_call
from voicemod.conductor.stage import Flow
from voicemod.conductor.status import status
from voicemod.game.records import Dealt
from voicemod.game.table import Deal, shuffle
from voicemod.protocol.views import Scene

LOOKED, BEGUN = "deal.looked", "deal.begun"


def opening(play: Play, deal: Deal | None) -> Flow[None]:
    room, history = play.room, play.history
    resumed = BEGUN in history.notes
    fresh = room.seen or not history.deal
    play.say(room.greeting if fresh and not resumed else "resumed")
    if room.phones and fresh and not resumed:
        if room.by_ear and room.address:
            play.stage.say(play.line("lobby.address", text=room.address))
        yield from go_on(play, play.line("lobby"))
    play.scenery = Scenery.before(play.narrator, Scene.DEAL)
    if not history.deal:
        yield from _deal(play, deal)
    if not resumed and not room.seen and not history.played:
        yield from _looks(play)
    if not resumed:
        play.note(BEGUN, "")
    if history.played:
        play.post()
        play.stage.say(*status(play))
    else:
        play.nightfall = next(event for event in play.events if event.key in NIGHTFALL)
    yield from play.hold()


def _deal(play: Play, deal: Deal | None) -> Flow[None]:
    room = play.room
    if not room.seen:
        play.stage.say(*teaching.the_table(play), *(teaching.introduction(play) if room.intro else ()))
        yield from play.hold()
    if room.practice:
        yield from teaching.practice(play)
    untellable = room.by_ear and not play.confidences.linked.issuperset(play.table.seats)
    if deal is None and (room.paper or untellable):
        deal = yield from roll_call(play)
        play.note(PAPER, "yes")
    elif play.paper:
        play.note(PAPER, "")
    deal = deal or shuffle(play.table)
    play.keep(Dealt(deal.cards, deal.spare))
    play.rebuild()


def _looks(play: Play) -> Flow[None]:
    if play.confidences.phones and not play.paper:
        play.say("deal.phones")
    yield from play.hold()  # A key that is meant to skip a line must not show a card.
    for seat in () if play.paper else play.table.seats[int(play.history.notes.get(LOOKED, 0)) :]:
        if seat not in play.confidences.phones and can_look(play, seat):
            yield from look(play, seat)
        else:
            play.confidences.whisper(seat, play.line("dealt", card=play.game.cards[seat]))
        play.note(LOOKED, str(seat))
    play.stage.say(play.line("deal.fixed"), *teaching.the_night(play))
    if play.room.attended or play.room.phones:
        yield from go_on(play, play.line("deal.ready"))
