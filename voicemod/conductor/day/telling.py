"""Telling the table what a move by day came to, with the chance to take it back."""

from collections.abc import Sequence
from contextlib import suppress

from voicemod.conductor.day.undo import undo
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, Superseded, TypedMove, Wait
from voicemod.conductor.public.game import PublicGame
from voicemod.game.board import Phase
from voicemod.game.events import Event, EventKind
from voicemod.protocol.inputs import Act

_REACTION = 0.6
"""Paces of daylight between a verdict and the night."""


def tell(talk: Conversation, game: PublicGame, events: Sequence[Event]) -> Flow[None]:
    while act := (yield from _told(talk, game, events)):
        with suppress(Superseded):
            if (yield from undo(talk, game, act)):
                return


def _told(talk: Conversation, game: PublicGame, events: Sequence[Event]) -> Flow[Act | None]:
    """Gives the undo that broke in, if one did."""
    board, stage = game.board, talk.stage
    offers = (talk.offers.undo(board),)
    if act := (yield from talk.narrate(board, events, offers)):
        return act
    if board.phase is not Phase.NIGHT or all(e.kind in (EventKind.DUSK, EventKind.NIGHTFALL) for e in events):
        return None
    talk.display.post(board)
    talk.display.show_daylight(board.round - 1)
    timer = stage.timer = talk.countdown("nightfall", talk.room.paces(_REACTION))
    heard = None
    while stage.now < timer.until and not isinstance(heard, Act | TypedMove):
        heard = yield Wait(timer.until)
    stage.timer = None
    return heard if isinstance(heard, Act) else None
