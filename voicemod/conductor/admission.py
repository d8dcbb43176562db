"""The one place that decides whether an input counts: by who sent it, at which prompt, and how soon."""

import re
from dataclasses import replace

from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Admitted, TypedMove
from voicemod.conductor.public.offers import MENUS, NO
from voicemod.game.moves import Refused
from voicemod.game.notation import parse
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import (
    ANSWER,
    CANCEL,
    INTERRUPT,
    PRESS,
    SKIP,
    STRAY,
    TALK,
    Act,
    Heard,
    Missed,
    Source,
    Unsure,
    Written,
)
from voicemod.protocol.prompts import Choice, Kind, Prompt, Slot
from voicemod.words.language import SHAPES

STILL = 0.5
"""Seconds without a key or a tap before a fresh act. Held, mashed and doubled ones come sooner."""
LIGHTS_OUT = 2.0
"""Seconds after nightfall in which a key is still the one that began the night."""
_ASIDES = {"pause", "ballot", *(command for command, shape in SHAPES.items() if shape.get("harmless"))}
"""What any phone may do while a question stands."""


class Admission:
    def __init__(self, talk: Conversation) -> None:
        self._talk, self._stage = talk, talk.stage
        self._told: tuple[int, str] | None = None

    def admit(self, news: Heard | Written, *, paused: bool) -> Admitted | None:
        """The input as a flow gets it; `None` if it does not count. By day the room is told why not."""
        stage = self._stage
        if isinstance(news, Written):
            return self._read(news, paused)
        if isinstance(news, Missed | Unsure) and (stage.dark or stage.prompt.secret):
            return None  # Asking again would tell the room that somebody spoke.
        if isinstance(news, Act) and news.command == PRESS and stage.question.busy and news.after >= STILL:
            news = replace(news, command="undo")  # A switch has no time to scan for it.
        act = news.act if isinstance(news, Unsure) else news
        if isinstance(act, Missed):
            fault = "busy" if stage.question.busy and not act.withdrawn else None
        else:
            fault = self._fault(act, paused)
        if fault and self.is_public(paused=paused) and (isinstance(act, Missed) or not act.sender):
            self._explain(fault)
        return news if fault is None else None

    def is_public(self, *, paused: bool) -> bool:
        """Whether the room may notice an input now, as it does when one cuts a line short."""
        return (paused or not self._stage.dark) and not self._stage.prompt.secret

    def prompt_for(self, seat: Seat | None) -> Prompt:
        """What a phone may do, or the shared keys and the voice."""
        question = self._stage.question
        prompt = question.prompt
        if seat is None:
            return prompt
        aside = question.guarded and seat != question.asker
        offers = tuple(
            replace(offer, slots=self._possible(offer.slots)) if offer.command == "hands" else offer
            for offer in prompt.offers
            if offer.is_for(seat) and offer.command not in MENUS and (not aside or offer.command in _ASIDES)
        )
        prompt = replace(prompt, offers=offers, question=question.phones_ask or prompt.question)
        if seat == question.asker and not question.whose:
            withdraw = Choice(NO, self._talk.narrator.text("choice.cancel"), 0)
            return replace(prompt, slots=(replace(prompt.slots[0], choices=(withdraw,)),))
        if question.only is not None and seat not in question.only:
            return Prompt(prompt.id, offers=offers)
        if (slots := question.on_phones) is not None:
            prompt = replace(prompt, slots=slots, question=prompt.question or slots[0].question)
        return replace(prompt, slots=self._possible(prompt.slots)) if "hands" in question.invites else prompt

    def _possible(self, counts: tuple[Slot, ...]) -> tuple[Slot, ...]:
        """Whoever has cast a ballot raises no hand."""
        display = self._talk.display
        most = len(display.living - display.ballots.keys())
        return tuple(replace(slot, choices=slot.choices[: most + 1]) for slot in counts)

    def is_ripe(self, source: Source) -> bool:
        """Whether the question could have been seen or heard by now."""
        stage, question = self._stage, self._stage.question
        by_ear = source is Source.VOICE or (source is Source.KEYS and self._talk.room.by_ear)
        heard = not by_ear or not stage.backlog or stage.said >= question.asked_by_line
        return not question.fresh_after or (heard and stage.now >= question.posed + question.fresh_after)

    def _fault(self, act: Act, paused: bool) -> str | None:
        """Why an act does not count: the end of a line's key, or empty if there is nothing to say."""
        stage, prompt = self._stage, self.prompt_for(act.sender)
        if act.command == INTERRUPT:
            return None
        if act.command in (SKIP, TALK):
            return None if self.is_public(paused=paused) else ""
        if act.command == PRESS and not self._talk.room.scan:
            return ""
        if act.command in (ANSWER, CANCEL, PRESS) and not stage.question.busy:
            return self._answer_fault(act, prompt)
        offer = prompt.offer(act.command)
        if not offer or (act.source is Source.VOICE and not offer.wordings):
            return self._not_offered(act, prompt)
        if offer.own and act.sender and act.args[:1] != (self._talk.table.name(act.sender),):
            return ""
        if offer.unconfirmed and (act.after < STILL or stage.now < stage.dark_since + LIGHTS_OUT):
            return ""
        return None

    def _answer_fault(self, act: Act, prompt: Prompt) -> str | None:
        question = self._stage.question
        asked = prompt.slots and act.prompt == prompt.id and (prompt.aloud or act.source is not Source.VOICE)
        if not asked and act.command != PRESS:
            return ""
        if act.command == CANCEL and act.sender and act.sender != question.asker:
            return ""
        if act.command == CANCEL or act.source is Source.FILE:
            return None
        if act.source is Source.KEYS and question.whose in self._talk.equipment.phones:
            return "on_a_phone"
        if question.fresh_after and (act.after < STILL or not self.is_ripe(act.source)):
            return "too_soon"
        return None

    def _not_offered(self, act: Act, prompt: Prompt) -> str:
        if self._stage.question.busy:
            return "busy"
        if act.command != STRAY:
            return "not_now"
        return "yes_or_no" if prompt.slots and prompt.slots[0].kind is Kind.YESNO else "no_such_key"

    def _explain(self, fault: str) -> None:
        """Once a question, or a held key would have the moderator talk for ever."""
        stage, whose = self._stage, self._stage.question.whose
        if self._told != (stage.prompt.id, fault):
            self._told = stage.prompt.id, fault
            stage.say_next(self._talk.line(f"refused.{fault}", *filter(None, [whose])))

    def is_a_move(self, written: Written) -> bool:
        """In the notation, though perhaps with a wrong name in it."""
        return self._as_a_move(written).refusal != "garbled"

    def _as_a_move(self, written: Written) -> TypedMove:
        text, line = written.text, TypedMove(written.source, written.prompt)
        if written.source is not Source.FILE and '"' not in text:
            text = re.sub(r"(?<=\w)'(?=\w)", r"\\'", text)  # Nobody at a party puts O'Brien in quotes.
        try:
            line.move = parse(self._talk.table, text)
        except Refused as refusal:
            line.refusal = refusal.reason
        return line

    def _read(self, written: Written, paused: bool) -> Admitted | None:
        """A line is an answer before it is a move, and a move before it is a command."""
        act, line = written.act, self._as_a_move(written)
        if isinstance(act, Act) and (act.command in (ANSWER, CANCEL) or not line.move):
            return self.admit(act, paused=paused)
        return line
