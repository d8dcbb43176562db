"""Windows for secret answers. Nothing that is keyed in one is echoed, or changes how long it lasts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voicemod.conductor.play import Play
from voicemod.conductor.stage import NEVER, Flow
from voicemod.protocol.inputs import ANSWER, PRESS, Act
from voicemod.protocol.prompts import Offer

Take = Callable[[Act | None], None]
"""Called at every step, with the act if there is one. It may raise, to leave the window."""


def attend(play: Play, take: Take, seconds: float = 0) -> Flow[None]:
    """Let the lines be said, and then some time pass."""
    stage, until = play.stage, NEVER
    take(None)
    while True:
        if until == NEVER and not stage.backlog:
            until = stage.now + seconds
        if stage.now >= until:
            return
        heard = yield until
        take(heard if isinstance(heard, Act) else None)


def window(play: Play, take: Take, seconds: float, asides: Sequence[Offer] = ()) -> Flow[None]:
    """The lines, and then the time for answering the prompt. `asides` are its offers that a switch needs."""
    stage = play.stage
    yield from attend(play, take)
    if play.room.scan:
        for offer in asides:
            yield from _scan(play, take, offer)
        if stage.prompt.slots:
            label = play.narrator.text("night.scan.choice") if asides else ""
            yield from _scan(play, take, Offer(ANSWER, label, slots=stage.prompt.slots))
        seconds /= 2
    timer = stage.timer = play.countdown("call", seconds)
    while stage.now < timer.until:
        heard = yield timer.until
        take(heard if isinstance(heard, Act) else None)
    stage.timer = None


def _scan(play: Play, take: Take, offer: Offer) -> Flow[None]:
    """Read out every choice of every slot, always to the end. A press takes the latest for its slot."""
    values = [""] * len(offer.slots)

    def read(label: str, slot: int | None = None, value: str = "") -> Flow[None]:
        def pressed(act: Act | None) -> None:
            if act and act.command == PRESS and (slot is not None or not values):
                if slot is not None:
                    values[slot] = value
                act = replace(act, command=offer.command, args=tuple(filter(None, values)))
            take(act)

        play.stage.say(play.narrator.label(label), repeatable=False)
        yield from attend(play, pressed, play.room.scan)

    if offer.label:
        yield from read(offer.label)
    for index, slot in enumerate(offer.slots):
        if index:
            play.stage.say(play.line("night.scan.next"), repeatable=False)
            yield from attend(play, take)
        for choice in slot.choices:
            yield from read(choice.label, index, choice.value)
