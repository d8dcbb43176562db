"""Powers by day. Asking for one in another's name must not test that card for free."""

from voicemod.base.catalogue import POWERS
from voicemod.conductor.looks import can_look, look
from voicemod.conductor.offers import ALWAYS, YES
from voicemod.conductor.play import TRIES, Play
from voicemod.conductor.stage import Flow
from voicemod.conductor.windows import window
from voicemod.game.moves import TOP_SPARE, Move
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act, Source
from voicemod.protocol.prompts import Prompt

COVERED = 8.0
"""Seconds for the named player's key. Every refusal takes all of them."""
LOOK_PATIENCE = 60.0


class _Confirmed(Exception):
    pass


def use_power(play: Play, move: Move, source: Source) -> Flow[None]:
    role, user = POWERS[move.verb], move.seats[0]
    allowed = play.game.allows(move)
    if source is not Source.FILE:
        play.say(f"{role.id}.request", *move.seats)
        allowed = yield from _confirmed(play, user, allowed)
    if not allowed:
        play.say("power.nothing")
        return
    draw = (yield from _paper_draw(play, user)) if role.limits.draws and play.paper else []
    events = play.commit(*draw, move)
    if move.word and source in (Source.KEYS, Source.PHONE):
        play.stage.say(play.line("power.letter", text=move.word), repeatable=False)
    over = play.board.ending is not None
    yield from play.narrate(events)
    unlinked = user not in play.confidences.linked and not play.paper
    if role.limits.draws and unlinked and not over and source is not Source.FILE and can_look(play, user):
        play.say("look", user)
        yield from look(play, user, LOOK_PATIENCE)


def _confirmed(play: Play, user: Seat, allowed: bool) -> Flow[bool]:
    stage, slots = play.stage, (play.offers.yes_or_no("power.question"),)
    on_phone = user in play.confidences.phones
    line = play.line("power.phone" if on_phone else "power.switch" if play.room.scan else "power.keys", user)
    stage.say(line)
    prompt = Prompt(0, line.text, () if on_phone else slots, ALWAYS, secret=True, aloud=play.room.night_voice)
    stage.pose(prompt, frozenset({user}), slots)

    def take(act: Act | None) -> None:
        if act and act.command == ANSWER and act.args == (YES,) and allowed:
            raise _Confirmed

    try:
        yield from window(play, take, COVERED * play.room.stretch)
    except _Confirmed:
        stage.cut()
        stage.timer = None
        return True
    return False


def _paper_draw(play: Play, user: Seat) -> Flow[list[Move]]:
    """The moderator cannot see the paper pile, so the one who draws keys what came up."""
    slot = play.offers.cards(play.table.spare)
    drawn: list[str] = []

    def take(act: Act | None) -> None:
        if act and act.command == ANSWER:
            drawn[:] = [card for card in act.args if slot.choice(card)]

    if len(slot.choices) == 1:
        play.say("paper.take", user)
        return []
    attempts = 0
    while not drawn:
        attempts += 1
        if attempts % TRIES == 0:
            play.give_up()
        line = play.line("paper.draw", user)
        play.stage.say(
            line, *(play.line("paper.option", card=c.value, numbers=(c.number,)) for c in slot.choices)
        )
        prompt = Prompt(0, line.text, (slot,), ALWAYS, secret=True, aloud=play.room.night_voice)
        play.stage.pose(prompt, frozenset({user}))
        yield from window(play, take, 2 * COVERED * play.room.stretch)
    return [Move(TOP_SPARE, word=drawn[0])]
