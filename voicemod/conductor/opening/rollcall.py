"""Paper cards: a card's holders key their seats while the others sleep."""

from collections import Counter

from voicemod.conductor.private.channels import PrivateChannels
from voicemod.conductor.public.conversation import Conversation
from voicemod.conductor.public.flow import Admitted, Flow, TypedMove
from voicemod.conductor.public.offers import ALWAYS, YES
from voicemod.conductor.public.stage import Question
from voicemod.conductor.public.windows import crowding, window
from voicemod.game.table import Table
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import ANSWER, Act, Source
from voicemod.protocol.prompts import Prompt

Entries = dict[Seat, str]
"""The card that each seat is said to hold."""

_CALLS_A_CARD = 2
_EACH_FURTHER_HOLDER = 0.25
"""Paces. Those who hold the same card come to the keys together."""


def completed(table: Table, entries: Entries) -> tuple[str, ...] | None:
    """The deal, if there is just one that agrees with the entries."""
    entered, deck = Counter(entries.values()), Counter(table.deck)
    missing = list(deck - entered)
    if entered - deck or len(missing) > 1:
        return None
    return tuple(entries.get(seat) or missing[0] for seat in table.seats)


def roll_call(
    talk: Conversation, channels: PrivateChannels, entries: Entries
) -> Flow[tuple[str, ...] | None]:
    """Calls only the cards whose count is wrong, which tells nobody whose entry was. `None` if that fails."""
    table, stage, rest = talk.table, talk.stage, talk.table.roles.plain(wolf=False)
    deck, calls = Counter(table.deck), Counter[str]()
    stage.cut()
    stage.darken(True)
    channels.buzz()
    talk.say("paper.check" if entries else "paper.sleep")
    yield from talk.hold(talk.room.paces(0.3))
    while not (cards := completed(table, entries)):
        entered = Counter(entries.values())
        wrong = [card for card in table.roles if entered[card] != deck[card] and card != rest]
        card = min(wrong, key=lambda card: (calls[card], deck[card]), default=None)
        if card is None or calls[card] == _CALLS_A_CARD:
            break
        calls[card] += 1
        if len(holders := (yield from _holders(talk, channels, card))) == deck[card]:
            entries = {seat: held for seat, held in entries.items() if held != card} | dict.fromkeys(
                holders, card
            )
    stage.darken(False)
    channels.buzz(table.seats)
    if cards:
        talk.say("paper.done")
    return cards


def _holders(talk: Conversation, channels: PrivateChannels, card: str) -> Flow[set[Seat]]:
    stage, count = talk.stage, talk.table.deck.count(card)
    slot = talk.offers.players(talk.table.seats)
    lines = [talk.line("paper.call", card=card), *([talk.line("paper.several")] if count > 1 else [])]
    keyed: list[Seat] = []
    tapped: dict[Seat, bool] = {}
    guide = (talk.narrator.text("night.how.player"),)

    def take(act: Admitted | None) -> None:
        if isinstance(act, TypedMove) and not keyed:
            act.take()
        if isinstance(act, Act) and act.command == ANSWER and act.sender:
            tapped[act.sender], channels.picked[act.sender] = act.args == (YES,), act.args
        elif isinstance(act, Act) and act.command == ANSWER:
            named = [choice.number for choice in map(slot.choice, act.args) if choice]
            if (
                named and act.source is Source.VOICE
            ):  # Each holder whispers one name, where the keys hold all.
                named = [*(seat for seat in keyed if seat not in named), *named][-count:]
            keyed[:] = named
            channels.pane = (
                *guide,
                talk.narrator.text("night.picked" if keyed else "night.passed", *keyed),
            )

    stage.reprise = tuple(lines)
    stage.say(*lines)
    prompt = Prompt(0, lines[0].text, (slot,) * count, ALWAYS[1:], True, True, talk.room.night_voice)
    asked = talk.line("paper.call.phone", card=card).text
    stage.pose(Question(prompt, on_phones=(talk.offers.yes_or_no("ask.night"),), phones_ask=asked))
    channels.pane = guide
    channels.buzz(talk.table.seats)  # The moderator does not know yet whom to wake.
    paces = 1 + _EACH_FURTHER_HOLDER * (count - 1)
    yield from window(talk, take, talk.room.paces(paces) * crowding(talk.table))
    stage.reprise = ()
    channels.clear()
    channels.buzz()
    talk.say("paper.close")
    yield from talk.hold(talk.room.paces(0.15))
    return {*keyed, *(seat for seat, yes in tapped.items() if yes)}
