"""A table that mashes every input at random, while devices come and go."""

from random import Random

import pytest

from tests.harness.party import Party, outcome
from tests.harness.random_games import random_deal, random_move
from voicemod.game.records import History
from voicemod.game.replay import play_out
from voicemod.protocol.inputs import (
    ANSWER,
    CANCEL,
    INTERRUPT,
    TALK,
    Act,
    Component,
    Health,
    Link,
    Missed,
    Phoned,
    Source,
    Unsure,
    Written,
)
from voicemod.protocol.prompts import Offer

pytestmark = pytest.mark.long

KEYS = [*"0123456789011111*/+.-", *["enter"] * 6, "space", "escape", "y", "a"]
LINES = ["yes", "no", "undo", "help", "resume", "pause", "explain seer", "look 2", "3", "nobody", "'", "1 2"]


def random_room(dice):
    by_ear = dice.random() < 0.3
    return {
        "pane": not by_ear,
        "by_ear": by_ear,
        "seen": dice.random() < 0.7,
        "phones": dice.random() < 0.3,
        "earbuds": frozenset(dice.sample(range(1, 6), dice.randrange(3))),
        "scan": dice.choice([0, 0, 0.5]),
        "night_voice": dice.random() < 0.5,
        "eyes_open": dice.random() < 0.3,
        "quick_night": dice.random() < 0.5,
        "rehearsal": dice.random() < 0.3,
        "hands_free": dice.random() < 0.2,
        "pace": 3,
        "day_seconds": 100,
        "trial_seconds": 50,
    }


def random_act(dice, party):
    seat = dice.choice([None, dice.choice(party.table.seats)])
    prompt = party.conductor.seat_view(seat).prompt if seat else party.prompt
    offers = [offer for offer in prompt.offers if offer.command != "quit" or dice.random() < 0.02]
    offer = dice.choice([*offers, *[Offer(ANSWER, "", slots=prompt.slots)] * 8, Offer(CANCEL, "")])
    args = [dice.choice(slot.choices).value for slot in offer.slots if slot.choices]
    if seat and offer.own:
        args[0] = party.table.name(seat)
    if not seat:
        args = args[: dice.choice([0, 1, 9, 9, 9])]
    act = Act(offer.command, tuple(args), prompt.id, Source.PHONE if seat else Source.VOICE, seat)
    if args and not seat and dice.random() < 0.2:
        between = tuple(choice.value for choice in offer.slots[0].choices[:2])
        return Unsure(Act(offer.command, ("", *args[1:]), prompt.id, Source.VOICE), 0, between)
    return act


def mash(dice, party):
    match dice.choices(range(9), [20, 30, 8, 1, 1, 1, 20, 0.2, 3])[0]:
        case 0:
            party.press(dice.choice(KEYS))
        case 1:
            party.feed(random_act(dice, party))
        case 2 if History.of(party.records).deal:
            text = dice.choice([random_move(party.game, dice), dice.choice(LINES)])
            party.feed(Written(text, dice.choice([Source.KEYS, Source.FILE])))
        case 3:
            party.feed(Health(dice.choice(list(Component)), dice.random() < 0.7))
        case 4:
            party.feed(Phoned(dice.choice(party.table.seats), dice.choice(list(Link))))
        case 5:
            party.feed(dice.choice([Missed(), Act(TALK)]))
        case 6:
            party.pass_time(dice.expovariate(1 / 4))
        case 7:
            party.feed(Act(INTERRUPT))
        case 8:
            party.feed(Act("resume"))


@pytest.mark.parametrize("seed", range(10))
def test_nothing_crashes_the_moderator_and_the_journal_is_always_the_game(seed):
    dice = Random(seed)
    deal, room = random_deal(dice, players=dice.randint(5, 9)), random_room(dice)
    party = Party(deal, **room)
    for step in range(1, 1201):
        mash(dice, party)
        history = History.of(party.records)
        if "over" in history.notes:
            break
        if step % 300 == 0:
            party = Party(deal, records=party.records, **room)
        if step % 50 == 0 and history.deal and not party.board.awake:
            kept = play_out(history.deal, history.moves)
            assert not kept.refused
            assert outcome(kept.game) == outcome(party.game)
    assert party.said
