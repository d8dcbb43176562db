"""One player's private look at their card."""

from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import NEVER, Flow, TypedMove, Wait
from voicemod.conductor.public.offers import ALWAYS
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Prompt

LOOK = 15.0
"""Seconds after which a card hides by itself."""
_PATIENCE = 60.0
"""Seconds for which a look by day waits for its player."""
_BOUNCE = 0.6
_LATE = 2.0


class Looks:
    def __init__(self, talk: Conversation, referee: Referee, channels: PrivateChannels) -> None:
        self._talk, self._referee, self._channels = talk, referee, channels

    def look_again(self, seat: Seat) -> Flow[None]:
        return self.look(seat, _PATIENCE)

    def look(self, seat: Seat, patience: float = NEVER) -> Flow[None]:
        talk, channels = self._talk, self._channels
        earbud = seat in talk.room.earbuds
        if not (
            yield from self._key(talk.line("deal.earbud" if earbud else "deal.screen", seat), seat, patience)
        ):
            return
        lines = (talk.line("dealt", card=self._referee.game.cards[seat]), *channels.notes.get(seat, ())[-3:])
        for line in lines:
            channels.whisper(seat, line)
        channels.pane = () if earbud else tuple(line.text for line in lines)
        seconds = LOOK * talk.room.stretch * (1 + earbud)
        hidden = yield from self._key(talk.line("deal.heard" if earbud else "deal.hide"), seat, seconds)
        channels.pane = ()
        if not hidden:
            # A key that was meant to hide this card, and comes just too late, must not show the next.
            yield from talk.hold(_LATE)

    def _key(self, line: Line, seat: Seat, seconds: float) -> Flow[bool]:
        """Wait for a key that is no bounce or repeat of the last, which would show another's card."""
        talk, stage = self._talk, self._talk.stage
        stage.say(line)
        # Chatter that is taken for "ready" would show the card while the screen faces the room.
        prompt = Prompt(0, line.text, (talk.offers.go(),), ALWAYS, aloud=talk.room.night_voice)
        stage.pose(prompt, frozenset({seat}), opens_in=_BOUNCE)
        until = stage.now + seconds
        while stage.now < until and not isinstance(heard := (yield Wait(until)), TypedMove):
            if isinstance(heard, Act) and heard.command in (ANSWER, PRESS):
                stage.cut()
                return True
        return False
