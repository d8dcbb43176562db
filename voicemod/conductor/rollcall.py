"""Paper cards: each card's holders key their seats while the others sleep."""

from collections import Counter

from voicemod.base.catalogue import ROLES, plain_card
from voicemod.conductor.asking import go_on
from voicemod.conductor.offers import ALWAYS, YES
from voicemod.conductor.play import Play
from voicemod.conductor.stage import Flow
from voicemod.conductor.windows import window
from voicemod.game.table import Deal
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.prompts import Prompt


def roll_call(play: Play) -> Flow[Deal]:
    """One that does not add up is made again whole, and nobody is told what was wrong."""
    table, stage, rest = play.table, play.stage, plain_card(wolf=False)
    yield from go_on(play, play.line("paper.deal"))
    while True:
        stage.darken(True)
        play.confidences.buzz()
        play.say("paper.sleep")
        yield from play.hold(play.room.paces(0.3))
        claims: list[tuple[Seat, str]] = []
        for card in ROLES:
            if card in table.deck and card != rest:
                claims += [(seat, card) for seat in (yield from _holders(play, card))]
        held = dict(claims)
        cards = tuple(held.get(seat, rest) for seat in table.seats)
        stage.darken(False)
        play.confidences.buzz(table.seats)
        if len(held) == len(claims) and Counter(cards) == Counter(table.deck):
            play.say("paper.done")
            return Deal(table, cards, table.spare)
        yield from go_on(play, play.line("paper.again"))


def _holders(play: Play, card: str) -> Flow[set[Seat]]:
    stage, confidences, count = play.stage, play.confidences, play.table.deck.count(card)
    slot = play.offers.players(play.table.seats)
    lines = [play.line("paper.call", card=card), *[play.line("paper.several")] * (count > 1)]
    keyed: list[Seat] = []
    tapped: dict[Seat, bool] = {}
    guide = (play.narrator.text("night.how.player"),)

    def take(act: Act | None) -> None:
        if play.entries and not keyed and not act:
            act = play.entries.popleft().act(stage.prompt)
        if act and act.command == ANSWER and act.sender:
            tapped[act.sender], confidences.picked[act.sender] = act.args == (YES,), act.args
        elif act and act.command == ANSWER:
            keyed[:] = [choice.number for choice in map(slot.choice, act.args) if choice]
            confidences.pane = (
                *guide,
                play.narrator.text("night.picked" if keyed else "night.passed", *keyed),
            )

    stage.reprise = tuple(lines)
    stage.say(*lines)
    prompt = Prompt(0, lines[0].text, (slot,) * count, ALWAYS[1:], True, True, play.room.night_voice)
    stage.pose(prompt, on_phones=(play.offers.yes_or_no("ask.night"),))
    confidences.pane = guide
    confidences.buzz(play.table.seats)  # The moderator does not know yet whom to wake.
    yield from window(play, take, play.room.paces(count))
    stage.reprise = ()
    confidences.clear()
    confidences.buzz()
    play.say("paper.close")
    yield from play.hold(play.room.paces(0.15))
    return {*keyed, *(seat for seat, yes in tapped.items() if yes)}
