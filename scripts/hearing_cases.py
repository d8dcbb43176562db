"""What bench_hearing.py asks the engines: two tables of guests, and commands of every kind to say at them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from voicemod.conductor.listening import prompt_after
from voicemod.game.replay import play_out
from voicemod.game.table import Deal, Table
from voicemod.protocol.guests import Guest
from voicemod.protocol.prompts import Choice, Kind, Offer, Prompt
from voicemod.words.commands import ANSWERS, WAKE

TUNING_NAMES = (
    "Ana Ben Cleo Dev Eli Fay Gus Hana Ivan Jo Marvin Sheila "
    "Karim Lucy Mateo Nadia Oscar Priya Quentin Rosa Sam Tariq Uma Victor Wendy"
)
HELD_OUT_NAMES = (
    "Alice Bruno Chen Dora Emeka Farah George Imogen Kofi Luis Marvin Sheila "
    "Aisha Boris Carmen Dmitri Elena Felix Grace Hiro Jamal Keiko Noor Pablo Zoe"
)
DECK = ("werewolf", "werewolf", "seer", "sentinel", "hunter", "mayor", "governor", "influencer")
MOMENTS = {"day": ("dawn", "nominate 1 2"), "trial": ("dawn", "nominate 1 2", "second 3")}
BY_SEAT = 0.15
"""How often a command names a player by seat."""


@dataclass(frozen=True)
class Party:
    size: int
    held_out: bool

    @property
    def names(self) -> tuple[str, ...]:
        return tuple((HELD_OUT_NAMES if self.held_out else TUNING_NAMES).split()[: self.size])

    @property
    def guests(self) -> tuple[Guest, ...]:
        return tuple(map(Guest, self.names))

    def answer(self, text: str) -> str:
        """What a recorded word means at this table."""
        if text in ANSWERS["numbers"]:
            return self.names[ANSWERS["numbers"].index(text) - 1]
        return text.title() if text.title() in self.names else text


@dataclass(frozen=True)
class Order:
    """A command, as it is said and as it should be heard."""

    text: str
    moment: str
    command: str
    args: tuple[str, ...]


@cache
def prompt(party: Party, expect: str, moment: str = "day") -> Prompt:
    cards = (*DECK, *["villager"] * (party.size - len(DECK)))
    deal = Deal(Table(party.guests, cards), cards)
    return prompt_after(play_out(deal, MOMENTS[moment]).game, expect)


def orders(party: Party) -> Iterator[Order]:
    """Every kind of command in turn, for ever. Those that name somebody come twice as often."""
    chance = random.Random(party.names[0])
    kinds = {
        offer.command: (moment, offer)
        for moment in reversed(MOMENTS)
        for offer in prompt(party, "command", moment).offers
        if offer.wordings
    }
    turns = [kind for _, kind in sorted(kinds.items()) for _ in range(1 + bool(kind[1].slots))]
    while True:
        for moment, offer in chance.sample(turns, len(turns)):
            yield _order(offer, moment, chance)


def _order(offer: Offer, moment: str, chance: random.Random) -> Order:
    wording = chance.choice([text for text in offer.wordings if "{0}" in text or not offer.slots])
    slots = offer.slots[: wording.count("{")]
    while True:
        picks = [chance.sample(slot.choices, chance.randint(2, 4) if slot.many else 1) for slot in slots]
        args = tuple(choice.value for pick in picks for choice in pick)
        if len(set(args)) == len(args):
            break
    said = [
        [_said(slot.kind, choice, chance) for choice in pick] for slot, pick in zip(slots, picks, strict=True)
    ]
    blanks = [" and ".join(filter(None, (", ".join(items[:-1]), items[-1]))) for items in said]
    return Order(f"{WAKE.title()}, {wording.format(*blanks)}.", moment, offer.command, args)


def _said(kind: Kind, choice: Choice, chance: random.Random) -> str:
    number = kind is Kind.PLAYER and chance.random() < BY_SEAT
    return f"seat {ANSWERS['numbers'][choice.number]}" if number else choice.label
