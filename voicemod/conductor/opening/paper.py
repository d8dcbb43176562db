"""Paper cards: each guest enters their own, on their phone or under cover at the keys.

Nothing that the room hears rests on which card was entered, until all are in and do not add up.
"""

from collections.abc import Callable
from dataclasses import replace

from voicemod.conductor.opening.rollcall import Entries, completed, roll_call
from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Flow, TypedMove, Wait
from voicemod.conductor.public.offers import ALWAYS, offer
from voicemod.conductor.public.stage import Question
from voicemod.game.table import Deal
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act, Source
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Prompt, Slot
from voicemod.protocol.views import Scene

_SKIP = "skip_look"
_LIST_AGAIN = "0"
_HANDOVER = 1.0
"""Seconds in which a key is still the last guest's."""
_SECOND_THOUGHTS = 2.0
_REMINDER = 20.0


def goes_round(talk: Conversation) -> bool:
    """Whether the keys can be passed from seat to seat. A switch or a whisper needs the others' eyes shut."""
    return not (talk.room.scan or talk.room.night_voice)


class PaperDeal:
    def __init__(
        self, talk: Conversation, channels: PrivateChannels, go_on: Callable[[Line], Flow[None]]
    ) -> None:
        self._talk, self._stage, self._channels, self._go_on = talk, talk.stage, channels, go_on
        self._entries: Entries = {}
        self._offers = (offer(_SKIP), *ALWAYS)
        self._slot = self._numbered()

    def run(self) -> Flow[Deal]:
        talk, table, tries = self._talk, self._talk.table, 0
        if talk.all_on_phones:
            talk.say("paper.shuffle")
        else:
            yield from self._go_on(talk.line("paper.deal"))
        while True:
            self._entries, tries = {}, tries + 1
            if talk.all_on_phones or goes_round(talk):
                yield from self._on_phones()
                yield from self._at_the_keys()
            # Who was skipped is no secret. With two of them, even that it adds up would tell of their cards.
            blanks = len(table.guests) - len(self._entries)
            cards = completed(table, self._entries) if blanks <= 1 else None
            if cards:
                talk.say("paper.entered")
            elif talk.all_on_phones and not blanks and tries % 2:
                talk.say("paper.once_more")
                continue
            elif blanks or not talk.all_on_phones:
                cards = yield from roll_call(talk, self._channels, {} if blanks else self._entries)
            if cards:
                return Deal(table, cards, table.spare)
            yield from self._go_on(talk.line("paper.again"))

    def _numbered(self) -> Slot:
        """Every card takes as many keys as any other, for the room can count the clicks."""
        table = self._talk.table
        slot = self._talk.offers.cards(card for card in table.roles if card in table.deck)
        first = 1 if len(slot.choices) < 10 else 11
        choices = tuple(replace(choice, number=number) for number, choice in enumerate(slot.choices, first))
        return replace(slot, question=self._talk.narrator.text("ask.own_card"), choices=choices)

    def _enter(self, seat: Seat, act: Act) -> bool:
        if not (entered := act.command == ANSWER and act.args and self._slot.choice(act.args[0])):
            return False
        self._entries[seat] = entered.value
        display, mark = self._talk.display, (self._talk.narrator.text("mark.entered"),)
        display.chairs = tuple(
            replace(chair, marks=mark if chair.seat in self._entries else ()) for chair in display.chairs
        )
        return True

    def _on_phones(self) -> Flow[None]:
        talk, stage = self._talk, self._stage
        if not talk.equipment.phones:
            return
        talk.say("paper.phones")
        stage.pose(Question(Prompt(offers=self._offers, secret=True), on_phones=(self._slot,)))
        since = stage.now
        while True:
            missing = sorted(talk.equipment.phones - self._entries.keys())
            patience = _REMINDER * talk.room.stretch if missing else _SECOND_THOUGHTS
            if stage.now >= since + patience and not missing:
                break
            if stage.now >= since + patience:
                stage.answer(talk.line("paper.waiting", *missing))
                since = stage.now
            heard = yield Wait(since + patience)
            if isinstance(heard, TypedMove):
                heard.take()
            elif isinstance(heard, Act) and heard.command == _SKIP:
                break
            elif isinstance(heard, Act) and heard.sender and self._enter(heard.sender, heard):
                self._channels.picked[heard.sender], since = heard.args, stage.now
        self._channels.clear()

    def _at_the_keys(self) -> Flow[None]:
        talk = self._talk
        seats, at = [seat for seat in talk.table.seats if seat not in self._entries], 0
        if seats:
            self._stage.say(talk.line("paper.keys"), *self._numbers())
            yield from talk.hold()
        while at < len(seats):
            at = max(0, at + (yield from self._turn(seats[at])))
        talk.display.show_scene(Scene.DEAL)

    def _numbers(self) -> list[Line]:
        return [
            self._talk.line("paper.option", card=c.value, numbers=(c.number,)) for c in self._slot.choices
        ]

    def _turn(self, seat: Seat) -> Flow[int]:
        """Gives 1 to go on to the next guest, or -1 to go back. A key that is no card's does nothing."""
        talk, stage = self._talk, self._stage
        numbered = str(seat) in talk.table.name(seat).split()
        line = (
            talk.narrator.label(talk.table.name(seat))
            if numbered
            else talk.line("paper.turn", seat, numbers=(seat,))
        )
        stage.cut()
        stage.say(line)
        prompt = Prompt(0, line.text, (self._slot,), self._offers, secret=True, aloud=False)
        stage.pose(Question(prompt, frozenset({seat})))
        ready = stage.now + _HANDOVER
        while True:
            heard = yield from talk.listen(_REMINDER * talk.room.stretch)
            if isinstance(heard, TypedMove):
                heard.take()
            elif not isinstance(heard, Act):
                stage.say(talk.line("paper.stuck", seat))
            elif stage.now < ready and heard.source is Source.KEYS and heard.args:
                continue
            elif heard.command == _SKIP or self._enter(seat, heard):
                return 1
            elif heard.args == (_LIST_AGAIN,):
                stage.cut(captioned=False)
                stage.say(*self._numbers(), line)
            elif not heard.args:
                return -1
