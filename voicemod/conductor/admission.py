"""The one place that decides whether an input counts: by who sent it, at which prompt, and how soon."""

import re

from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Admitted, TypedMove
from voicemod.game.moves import Refused
from voicemod.game.notation import parse
from voicemod.protocol.inputs import (
    ANSWER,
    CANCEL,
    INTERRUPT,
    PRESS,
    SKIP,
    TALK,
    Act,
    Heard,
    Missed,
    Source,
    Unsure,
    Written,
)

_HELD = 0.1
"""A key that comes this soon after one that was too early is the same key, held down."""


class Admission:
    def __init__(self, talk: Conversation) -> None:
        self._talk, self._stage = talk, talk.stage
        self._last_early = -_HELD

    def admit(self, news: Heard | Written, *, paused: bool) -> Admitted | None:
        """The input as a flow gets it; `None` if it does not count."""
        if isinstance(news, Written):
            return self._read(news, paused)
        if isinstance(news, Missed | Unsure) and (self._stage.dark or self._stage.prompt.secret):
            return None  # Asking again would tell the room that somebody spoke.
        act = news.act if isinstance(news, Unsure) else news
        return news if isinstance(act, Missed) or self._counts(act, paused) else None

    def is_public(self, *, paused: bool) -> bool:
        """Whether the room may notice an input now, as it does when one cuts a line short."""
        return (paused or not self._stage.dark) and not self._stage.prompt.secret

    def _counts(self, act: Act, paused: bool) -> bool:
        prompt, spoken = self._stage.prompt_for(act.sender), act.source is Source.VOICE
        if act.command == INTERRUPT:
            return True
        if act.command in (SKIP, TALK):
            return self.is_public(paused=paused)
        if act.command == PRESS:
            return bool(self._talk.room.scan) and not self._is_too_soon()
        if act.command in (ANSWER, CANCEL):
            asked = bool(prompt.slots) and act.prompt == prompt.id and (prompt.aloud or not spoken)
            return asked and not self._is_too_soon()
        offer = prompt.offer(act.command)
        if offer and offer.own and act.sender:
            return act.args[:1] == (self._talk.table.name(act.sender),)
        return bool(offer and (offer.wordings or not spoken))

    def _is_too_soon(self) -> bool:
        now, opens = self._stage.now, self._stage.question.opens
        early = now < opens or (bool(opens) and now < self._last_early + _HELD)
        self._last_early = now if early else self._last_early
        return early

    def _read(self, written: Written, paused: bool) -> Admitted | None:
        """A line is an answer before it is a move, and a move before it is a command."""
        text, act, line = written.text, written.act, TypedMove(written.source, written.prompt)
        if written.source is not Source.FILE and '"' not in text:
            text = re.sub(r"(?<=\w)'(?=\w)", r"\\'", text)  # Nobody at a party puts O'Brien in quotes.
        try:
            line.move = parse(self._talk.table, text)
        except Refused as refusal:
            line.refusal = refusal.reason
        if act and (act.command in (ANSWER, CANCEL) or not line.move):
            return self.admit(act, paused=paused)
        return line
