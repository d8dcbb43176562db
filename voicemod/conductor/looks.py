"""One player's private look at their card."""

from voicemod.conductor.offers import ALWAYS
from voicemod.conductor.play import Play
from voicemod.conductor.stage import NEVER, Flow
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Prompt

LOOK = 15.0
"""Seconds after which a card hides by itself."""
_BOUNCE = 0.6
_HELD = 0.1
_LATE = 2.0


def can_look(play: Play, seat: Seat) -> bool:
    return play.room.attended and (play.room.pane or seat in play.room.earbuds)


def look(play: Play, seat: Seat, patience: float = NEVER) -> Flow[None]:
    confidences = play.confidences
    earbud = seat in play.room.earbuds
    if not (
        yield from _key(play, play.line("deal.earbud" if earbud else "deal.screen", seat), seat, patience)
    ):
        return
    lines = (play.line("dealt", card=play.game.cards[seat]), *confidences.notes.get(seat, ())[-3:])
    for line in lines:
        confidences.whisper(seat, line)
    confidences.pane = () if earbud else tuple(line.text for line in lines)
    seconds = LOOK * play.room.stretch * (1 + earbud)
    hidden = yield from _key(play, play.line("deal.heard" if earbud else "deal.hide"), seat, seconds)
    confidences.pane = ()
    if not hidden:
        # A key that was meant to hide this card, and comes just too late, must not show the next.
        yield from play.hold(_LATE)


def _key(play: Play, line: Line, seat: Seat, seconds: float) -> Flow[bool]:
    """Wait for a key that is no bounce or repeat of the last, which would show one player another's card."""
    stage = play.stage
    stage.say(line)
    # Chatter that is taken for "ready" would show the card while the screen faces the room.
    prompt = Prompt(0, line.text, (play.offers.go(),), ALWAYS, aloud=play.room.night_voice)
    stage.pose(prompt, frozenset({seat}))
    deaf_until, until = stage.now + _BOUNCE, stage.now + seconds
    while stage.now < until and not play.entries:
        heard = yield until
        if isinstance(heard, Act) and heard.command in (ANSWER, PRESS):
            if stage.now >= deaf_until:
                stage.cut()
                return True
            deaf_until = max(deaf_until, stage.now + _HELD)
    return False
