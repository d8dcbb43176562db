"""One player's private look at their card."""

from contextlib import suppress

from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.asking import confirm
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, Superseded, TypedMove, Wait
from voicemod.conductor.public.offers import ALWAYS
from voicemod.conductor.public.stage import FRESH, Question
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Offer, Prompt

LOOK = 15.0
"""Seconds after which a card hides by itself."""
_PATIENCE = 60.0
"""Seconds for which a look by day waits for its player."""
_HANDOVER = 1.8
"""Seconds in which the screen cannot have reached its next player, so that any key is the last player's."""
LATE = 2.0
"""Seconds in which a key that comes just too late for one player's card must not show the next."""


class CardViewings:
    """Shows one player their card, on the shared screen or in an earbud, while the others wait."""

    def __init__(self, talk: Conversation, referee: Referee, channels: PrivateChannels) -> None:
        self._talk, self._referee, self._channels = talk, referee, channels

    def on_request(self, act: Act, seat: Seat) -> Flow[None]:
        talk, equipment = self._talk, self._talk.equipment
        if seat in equipment.phones or not equipment.can_look(seat):
            cannot = "look.paper" if self._referee.paper else "look.none"
            talk.say("look.phone" if seat in equipment.phones else cannot, seat)
        elif (yield from confirm(talk, act, talk.line("confirm.look", seat))):
            yield from self.announced(seat)

    def announced(self, seat: Seat) -> Flow[None]:
        """A look while the others' eyes are open. They hear to the end that they must look away."""
        self._talk.say("look", seat)
        yield from self._talk.hold()
        with suppress(Superseded):
            yield from self.look(seat, _PATIENCE)

    def look(self, seat: Seat, patience: float, offers: tuple[Offer, ...] = ALWAYS) -> Flow[bool]:
        """Whether the player came. Raises `Superseded` if the table goes on to something else first."""
        talk, channels = self._talk, self._channels
        earbud = seat in talk.room.earbuds
        call = talk.line("deal.earbud" if earbud else "deal.screen", seat)
        if not (yield from self._key(call, patience, _HANDOVER, offers, seat)):
            return False
        game = self._referee.game
        kept, card = channels.notes.of(game, seat), game.cards[seat]
        name = (
            (talk.line("note.card", card=card), kept.about)
            if kept.about
            else (talk.line("dealt", card=card),)
        )
        lines = (*name, *kept.facts, *reversed(kept.notes))
        for line in lines:
            channels.whisper(seat, line)
        channels.pane = () if earbud else tuple(line.text for line in lines)
        seconds = LOOK * talk.room.stretch * (1 + earbud)
        try:
            hidden = yield from self._key(talk.line("deal.heard" if earbud else "deal.hide"), seconds, FRESH)
        finally:
            channels.pane = ()
        if not hidden:
            yield from talk.hold(LATE)
        return True

    def _key(
        self,
        line: Line,
        seconds: float,
        fresh_after: float,
        offers: tuple[Offer, ...] = ALWAYS,
        seat: Seat = 0,
    ) -> Flow[bool]:
        """Whether a key came. It is no longer waited for once `seat` has a phone."""
        talk, stage = self._talk, self._talk.stage
        stage.say(line)
        # Chatter that is taken for "ready" would show the card while the screen faces the room.
        prompt = Prompt(0, line.text, (talk.offers.go(),), offers, firm=True)
        stage.pose(Question(prompt, only=frozenset(), fresh_after=fresh_after))
        until = stage.now + seconds
        while stage.now < until and seat not in talk.equipment.phones:
            heard = yield Wait(until)
            if isinstance(heard, Act) and heard.command in (ANSWER, PRESS):
                stage.cut()
                return True
            if isinstance(heard, Act | TypedMove):
                raise Superseded(heard if isinstance(heard, Act) else None)
        return False
