"""Guests who take a seat, or give one up, by saying a name."""

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from voicemod.base.text import fold
from voicemod.conductor.public.asking import agreed
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow
from voicemod.conductor.public.offers import offer
from voicemod.protocol.evening import OTHER, SAME, Order, Score, Verb
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Act, Asked
from voicemod.protocol.prompts import Offer
from voicemod.words.introductions import names_in

JOINS, LEAVES = "joins", "leaves"
_ALIKE = 0.7
"""The hearing may spell one name in two ways, as Ana and Anna."""


def goes_by_seat(talk: Conversation, seat: Seat) -> bool:
    return talk.table.name(seat) == talk.narrator.text("evening.seat", numbers=(seat,))


class Introducing:
    def __init__(self, talk: Conversation) -> None:
        self._talk = talk
        self._latest: list[str] = []
        """Whom the latest such sentence seated, for a name that was misheard."""

    def offers(self) -> tuple[Offer, ...]:
        return (replace(offer("undo"), key=""),) if self._latest else ()

    def read(self, asked: Asked) -> Act | None:
        for kind in (JOINS, LEAVES):
            if names := names_in(asked.text, kind, self._talk.narrator.language):
                return Act(kind, tuple(names), source=asked.source)
        return None

    def obey(self, act: Act, scores: Iterable[Score]) -> Flow[None]:
        names = list(act.args or self._latest)
        self._latest = []
        if act.command != JOINS:
            for name in names:
                self._leave(name)
            return
        talk, away = self._talk, [score.name for score in scores if score.away]
        seated = {fold(talk.table.name(seat)): seat for seat in talk.table.seats}
        unnamed = [talk.table.name(seat) for seat in talk.table.seats if goes_by_seat(talk, seat)]
        for name in names:
            if fold(name) in seated:
                talk.say("evening.name_taken", seated[fold(name)])
                continue
            known = _closest(name, away)
            same = known and (yield from agreed(talk, talk.line("evening.was_here", text=known)))
            if same is None:
                talk.say("ask.dropped")
                continue
            name = known if same else name
            self._latest.append(name)
            if unnamed and not same:
                talk.stage.effects.append(Order(Verb.EDIT, (unnamed.pop(0), name, "")))
            else:
                talk.stage.effects.append(Order(Verb.SEAT, (name, SAME if same else OTHER)))

    def _leave(self, name: str) -> None:
        talk = self._talk
        if seated := _closest(name, [guest.name for guest in talk.table.guests]):
            talk.stage.effects.append(Order(Verb.REMOVE, (seated,)))
        else:
            talk.stage.say(talk.line("evening.nobody", text=name))


def _closest(name: str, names: list[str]) -> str:
    spellings = {fold(each.split()[0]): each for each in names} | {fold(each): each for each in names}
    return next((spellings[each] for each in get_close_matches(fold(name), spellings, 1, _ALIKE)), "")
