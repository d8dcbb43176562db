"""Windows for secret answers. Nothing that is keyed in one is echoed, or changes how long it lasts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import NEVER, Admitted, Flow, Wait
from voicemod.game.table import Table
from voicemod.protocol.effects import PlayCue
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.line import Cue, Line
from voicemod.protocol.prompts import Kind, Offer, Slot

CUE_BEFORE = 3.0
"""Seconds before a window closes, at which a soft sound says so."""
GROUPED_FROM, _GROUP = 13, 5
"""So many names take longer to read out than groups of seats, and then the places in a group."""

Take = Callable[[Admitted | None], None]
"""Called at every step, with the input if there is one. It may raise, to leave the window."""


def crowding(table: Table) -> float:
    """A factor on the time to reach the keys or a shoulder. Eight sit round one laptop."""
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


def window(
    talk: Conversation,
    take: Take,
    seconds: float,
    asides: Sequence[Offer] = (),
    *,
    reminder: Line | None = None,
    reach: Sequence[Slot] = (),
) -> Flow[None]:
    """The lines, and then the time for answering the prompt. `asides` are its offers that a switch needs.

    A `reminder` is said in the place of the closing sound. `reach` is the longest
    answer that any phone gives, if that is not the prompt's.
    """
    stage = talk.stage
    slots = reach or stage.question.on_phones or stage.prompt.slots
    yield from attend(talk, take)
    if talk.room.scan and not stage.eyes_on_phones:
        for offer in asides:
            yield from _scan(talk, take, offer)
        if stage.prompt.slots:
            label = talk.narrator.text("night.scan.choice") if asides else ""
            yield from _scan(talk, take, Offer(ANSWER, label, slots=stage.prompt.slots))
        seconds, reminder = seconds / 2, None
    seconds = max(
        seconds, talk.equipment.scanning_time([*slots, *(s for each in asides for s in each.slots)])
    )
    timer = stage.timer = talk.countdown("call", seconds)
    # A phone is in the hand, but the keys have to be reached after the reminder has been heard.
    waits = not talk.equipment.phones >= talk.display.living
    before = min(2 * CUE_BEFORE, seconds / 2) if reminder and not waits else CUE_BEFORE
    cued = not slots or seconds < 2 * CUE_BEFORE
    while stage.now < timer.until:
        if not cued and stage.now >= timer.until - before:
            if not reminder:
                stage.effects.append(PlayCue(Cue.CLOSING))
            else:
                stage.say(reminder, repeatable=False)
            if reminder and waits:
                timer.run(stage.now, False)
                yield from attend(talk, take)
                timer.run(stage.now, True)
        cued = not slots or seconds < 2 * CUE_BEFORE or timer.left(stage.now) < before + 1e-6
        take((yield Wait(timer.until - (0 if cued else before))))
    stage.timer = None


def _scan(talk: Conversation, take: Take, offer: Offer) -> Flow[None]:
    """Read out every choice of every slot, always to the end. A press takes the latest for its slot."""
    values = [""] * len(offer.slots)

    def read(line: Line, chosen: Callable[[], bool]) -> Flow[None]:
        """At a press, `chosen` notes it and says whether the values have changed."""

        def pressed(act: Admitted | None) -> None:
            if isinstance(act, Act) and act.command == PRESS and chosen():
                act = replace(act, command=offer.command, args=tuple(filter(None, values)))
            take(act)

        talk.stage.say(line, repeatable=False)
        yield from attend(talk, pressed, talk.room.scan)

    def choose(index: int, value: str) -> bool:
        values[index] = value
        return True

    def by_groups(index: int, slot: Slot) -> Flow[None]:
        """First the groups of seats, and then the places in one. The room must not hear which group it is."""
        names, first = {choice.number: choice.value for choice in slot.choices}, list[int]()

        def group(start: int) -> bool:
            first[:] = [start]
            return False

        def place(offset: int) -> bool:
            return bool(first) and choose(index, names.get(first[0] + offset, ""))

        for start in sorted({seat - (seat - 1) % _GROUP for seat in names}):
            last = min(start + _GROUP - 1, len(talk.table.guests))
            yield from read(talk.line("night.scan.group", numbers=(start, last)), partial(group, start))
        talk.stage.say(talk.line("night.scan.within"), repeatable=False)
        yield from attend(talk, take)
        for offset in range(_GROUP):
            yield from read(talk.line(f"night.scan.place.{offset + 1}"), partial(place, offset))

    if offer.label:
        yield from read(talk.narrator.label(offer.label), lambda: not values)
    for index, slot in enumerate(offer.slots):
        if index:
            talk.stage.say(talk.line("night.scan.next"), repeatable=False)
            yield from attend(talk, take)
        if slot.kind is Kind.PLAYER and len(slot.choices) >= GROUPED_FROM:
            yield from by_groups(index, slot)
            continue
        for choice in slot.choices:
            yield from read(talk.narrator.label(choice.label), partial(choose, index, choice.value))
