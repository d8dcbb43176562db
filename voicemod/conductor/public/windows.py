"""Windows for secret answers. Nothing that is keyed in one is echoed, or changes how long it lasts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import NEVER, Admitted, Flow, Wait
from voicemod.game.table import Table
from voicemod.protocol.effects import PlayCue
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.line import Cue
from voicemod.protocol.prompts import Offer

CUE_BEFORE = 3.0
"""Seconds before a window closes, at which a soft sound says so."""

Take = Callable[[Admitted | None], None]
"""Called at every step, with the input if there is one. It may raise, to leave the window."""


def crowding(table: Table) -> float:
    """A factor on the time to reach the keys or a shoulder, or to find a name. Eight sit round one laptop."""
    return 1 + max(len(table.guests) - 8, 0) / 12


def attend(talk: Conversation, take: Take, seconds: float = 0, idle: Callable[[], bool] = bool) -> Flow[None]:
    """Let the lines be said, and then some time pass."""
    stage, until = talk.stage, NEVER
    take(None)
    while True:
        if until == NEVER and not stage.backlog:
            until = stage.now + seconds
        if stage.now >= until:
            return
        take((yield Wait(until, idle())))


def window(talk: Conversation, take: Take, seconds: float, asides: Sequence[Offer] = ()) -> Flow[None]:
    """The lines, and then the time for answering the prompt. `asides` are its offers that a switch needs."""
    stage = talk.stage
    slots = stage.question.on_phones or stage.prompt.slots
    yield from attend(talk, take)
    if talk.room.scan:
        for offer in asides:
            yield from _scan(talk, take, offer)
        if stage.prompt.slots:
            label = talk.narrator.text("night.scan.choice") if asides else ""
            yield from _scan(talk, take, Offer(ANSWER, label, slots=stage.prompt.slots))
        seconds /= 2
    seconds = max(
        seconds, talk.equipment.scanning_time([*slots, *(s for each in asides for s in each.slots)])
    )
    timer = stage.timer = talk.countdown("call", seconds)
    cued = not slots or seconds < 2 * CUE_BEFORE
    while stage.now < timer.until:
        if not cued and stage.now >= timer.until - CUE_BEFORE:
            stage.effects.append(PlayCue(Cue.CLOSING))
        cued = not slots or seconds < 2 * CUE_BEFORE or stage.now >= timer.until - CUE_BEFORE
        take((yield Wait(timer.until - CUE_BEFORE * (not cued))))
    stage.timer = None


def _scan(talk: Conversation, take: Take, offer: Offer) -> Flow[None]:
    """Read out every choice of every slot, always to the end. A press takes the latest for its slot."""
    values = [""] * len(offer.slots)

    def read(label: str, slot: int | None = None, value: str = "") -> Flow[None]:
        def pressed(act: Admitted | None) -> None:
            if isinstance(act, Act) and act.command == PRESS and (slot is not None or not values):
                if slot is not None:
                    values[slot] = value
                act = replace(act, command=offer.command, args=tuple(filter(None, values)))
            take(act)

        talk.stage.say(talk.narrator.label(label), repeatable=False)
        yield from attend(talk, pressed, talk.room.scan)

    if offer.label:
        yield from read(offer.label)
    for index, slot in enumerate(offer.slots):
        if index:
            talk.stage.say(talk.line("night.scan.next"), repeatable=False)
            yield from attend(talk, take)
        for choice in slot.choices:
            yield from read(choice.label, index, choice.value)
