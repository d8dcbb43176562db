"""Builds what screens and phones are given, from what each audience may know."""

from dataclasses import replace
from functools import lru_cache

from voicemod.conductor.admission import Admission
from voicemod.conductor.guesses import Guesses
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.private.referee import Referee
from voicemod.conductor.public.conversation import Conversation
from voicemod.protocol.guests import Seat
from voicemod.protocol.views import Chair, Face, Pane, SeatView, TableView


def table_view(talk: Conversation, *, paused: bool, settled: bool) -> TableView:
    stage, display = talk.stage, talk.display
    return TableView(
        scene=display.scene,
        title=display.title,
        chairs=_with_phones(display.chairs, talk.equipment.phones_seen),
        deck=display.deck,
        captions=tuple(stage.captions),
        said=stage.said,
        timer=stage.timer.view(stage.now) if stage.timer else None,
        prompt=stage.prompt,
        dark=stage.dark,
        paused=paused,
        notices=tuple(talk.narrator.text(f"lost.{device}") for device in talk.equipment.faulty),
        language=talk.narrator.language.id,
        speaking=bool(stage.backlog),
        seats_asked_for=stage.seats_asked_for,
        winners=display.winners,
        settled=settled,
        moment=stage.moment,
    )


class PrivateViews:
    def __init__(
        self,
        talk: Conversation,
        referee: Referee,
        channels: PrivateChannels,
        admission: Admission,
        guesses: Guesses,
    ) -> None:
        self._talk, self._referee, self._channels, self._admission = talk, referee, channels, admission
        self._guesses = guesses

    def pane(self, *, paused: bool) -> Pane:
        """The shared screen shows a secret only while the others' eyes are shut, or turned away."""
        room, stage = self._talk.room, self._talk.stage
        watched = paused or (stage.dark and (room.eyes_stay_open or stage.eyes_on_phones))
        return self._channels.pane if room.pane and not watched else ()

    def seat_view(self, seat: Seat, *, paused: bool) -> SeatView:
        talk, channels = self._talk, self._channels
        prompt = self._admission.prompt_for(seat)
        if seat in channels.pairs and not paused:
            prompt = replace(prompt, slots=prompt.slots * 2)
        asked = talk.stage.question
        view = SeatView(
            seat,
            prompt=prompt,
            picked=() if paused else channels.picked.get(seat, ()),
            buzz=channels.buzz_for(seat),
            awaits_second=asked.asker == seat and not asked.whose,
            may_cancel=asked.asker == seat,
            invited=asked.invites,
        )
        if not self._referee.history.deal:
            return view
        game = self._referee.game
        role = talk.table.roles[game.cards[seat]]
        kept = channels.notes.of(game, seat)
        about = kept.about.text if kept.about else talk.narrator.of_card(role.id, lambda c: c.description)
        facts = tuple(line.text for line in kept.facts)
        side = talk.narrator.text("side.wolf" if seat in game.wolves else "side.village")
        return replace(
            view,
            face=Face(talk.narrator.card_name(role.id), side, about, role.id, facts),
            prompt=replace(prompt, offers=prompt.offers + self._guesses.offers(seat)),
            guess=self._guesses.guess(seat),
            notes=tuple(line.text for line in kept.notes),
            told=() if paused else channels.told.get(seat, ()),
            ballot=talk.display.ballots.get(seat)
            if seat in talk.display.living
            else self._guesses.forecast(seat),
        )


@lru_cache(1)
def _with_phones(chairs: tuple[Chair, ...], phones: frozenset[Seat]) -> tuple[Chair, ...]:
    """A view is built for each message of each phone."""
    return tuple(replace(chair, phone=chair.seat in phones) for chair in chairs)
