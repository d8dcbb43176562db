"""Paper cards: each card's holders key their seats while the others sleep."""

from collections import Counter
from collections.abc import Callable

from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Admitted, Flow, TypedMove
from voicemod.conductor.public.offers import ALWAYS, YES
from voicemod.conductor.public.stage import Question
from voicemod.conductor.public.windows import crowding, window
from voicemod.game.table import Deal
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.line import Line
from voicemod.protocol.prompts import Prompt


def roll_call(
    talk: Conversation, channels: PrivateChannels, go_on: Callable[[Line], Flow[None]]
) -> Flow[Deal]:
    """One that does not add up is made again whole, and nobody is told what was wrong."""
    table, stage, rest = talk.table, talk.stage, talk.table.roles.plain(wolf=False)
    yield from go_on(talk.line("paper.deal"))
    while True:
        stage.darken(True)
        channels.buzz()
        talk.say("paper.sleep")
        yield from talk.hold(talk.room.paces(0.3))
        claims: list[tuple[Seat, str]] = []
        for card in table.roles:
            if card in table.deck and card != rest:
                claims += [(seat, card) for seat in (yield from _holders(talk, channels, card))]
        held = dict(claims)
        cards = tuple(held.get(seat, rest) for seat in table.seats)
        stage.darken(False)
        channels.buzz(table.seats)
        if len(held) == len(claims) and Counter(cards) == Counter(table.deck):
            talk.say("paper.done")
            return Deal(table, cards, table.spare)
        yield from go_on(talk.line("paper.again"))


def _holders(talk: Conversation, channels: PrivateChannels, card: str) -> Flow[set[Seat]]:
    stage, count = talk.stage, talk.table.deck.count(card)
    slot = talk.offers.players(talk.table.seats)
    lines = [talk.line("paper.call", card=card), *[talk.line("paper.several")] * (count > 1)]
    keyed: list[Seat] = []
    tapped: dict[Seat, bool] = {}
    guide = (talk.narrator.text("night.how.player"),)

    def take(act: Admitted | None) -> None:
        if isinstance(act, TypedMove) and not keyed:
            act.take()
        if isinstance(act, Act) and act.command == ANSWER and act.sender:
            tapped[act.sender], channels.picked[act.sender] = act.args == (YES,), act.args
        elif isinstance(act, Act) and act.command == ANSWER:
            keyed[:] = [choice.number for choice in map(slot.choice, act.args) if choice]
            channels.pane = (
                *guide,
                talk.narrator.text("night.picked" if keyed else "night.passed", *keyed),
            )

    stage.reprise = tuple(lines)
    stage.say(*lines)
    prompt = Prompt(0, lines[0].text, (slot,) * count, ALWAYS[1:], True, True, talk.room.night_voice)
    stage.pose(Question(prompt, on_phones=(talk.offers.yes_or_no("ask.night"),)))
    channels.pane = guide
    channels.buzz(talk.table.seats)  # The moderator does not know yet whom to wake.
    yield from window(talk, take, talk.room.paces(count) * crowding(talk.table))
    stage.reprise = ()
    channels.clear()
    channels.buzz()
    talk.say("paper.close")
    yield from talk.hold(talk.room.paces(0.15))
    return {*keyed, *(seat for seat, yes in tapped.items() if yes)}
