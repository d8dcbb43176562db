"""Entering paper cards."""

from random import Random

import pytest

from tests.harness.paper import PaperTable
from tests.harness.random_games import random_deal
from tests.harness.short_games import deal_of
from voicemod.protocol.effects import Say
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.prompts import Kind

CARDS = "seer werewolf hunter werewolf sentinel werewolf mayor preacher baker governor auditor"
TWENTY = deal_of(CARDS, players=20)
SIX = deal_of("seer werewolf hunter")
EVERYONE = range(1, 21)


def public(party):
    return [(round(time, 6), effect.line.text) for time, effect in party.log if isinstance(effect, Say)]


def at_the_first_turn():
    party = PaperTable(SIX)
    party.until(lambda: party.prompt.slots and not party.view.speaking)
    party.press("enter")
    party.until(lambda: party.prompt.slots and party.prompt.slots[0].kind is Kind.CARD)
    return party


@pytest.mark.parametrize(("phones", "most"), [(EVERYONE, 90), ((), 150)], ids=["phones", "pad"])
def test_twenty_start_soon_and_a_slip_costs_far_less_than_the_whole(phones, most):
    clean, slipped = (PaperTable(TWENTY, phones, slips).enter_cards() for slips in ({}, {1: "villager"}))
    assert clean.dealt == slipped.dealt == clean.held
    assert clean.now < most and slipped.now - clean.now < most / 3


@pytest.mark.parametrize("phones", [EVERYONE, (), (1, 2, 19)], ids=["phones", "pad", "both"])
def test_the_room_hears_the_same_whoever_holds_what_and_whoever_slipped(phones):
    other = deal_of("villager " * 9 + " ".join(reversed(CARDS.split())), players=20)
    assert public(PaperTable(TWENTY, phones).enter_cards()) == public(PaperTable(other, phones).enter_cards())
    slipped = [
        PaperTable(deal, phones, {deal.cards.index("seer") + 1: "villager"}) for deal in (TWENTY, other)
    ]
    assert public(slipped[0].enter_cards()) == public(slipped[1].enter_cards())


def test_every_card_takes_as_many_keys_as_any_other():
    for deal in (SIX, TWENTY):
        slots = []
        party = PaperTable(deal, watch=lambda party, slots=slots: slots.extend(party.prompt.slots))
        party.enter_cards()
        assert (
            len({len(str(c.number)) for slot in slots if slot.kind is Kind.CARD for c in slot.choices}) == 1
        )


@pytest.mark.parametrize("seed", range(12))
def test_slips_that_do_not_cancel_out_are_all_put_right(seed):
    dice = Random(seed)
    deal = random_deal(dice, players=dice.randint(5, 14))
    wrong = dice.choice(deal.cards)
    slips = dict.fromkeys(dice.sample(deal.table.seats, dice.randint(1, 3)), wrong)
    party = PaperTable(deal, dice.sample(deal.table.seats, dice.choice([0, 2, len(deal.cards)])), slips)
    assert party.enter_cards().dealt == party.held


def test_one_who_is_skipped_gets_the_card_that_is_left_and_two_bring_a_whole_roll_call():
    one = PaperTable(SIX, slips={1: "skip"}).enter_cards()
    assert one.dealt == one.held and not any("close your eyes" in line for line in one.said)
    two = [PaperTable(SIX, slips=dict.fromkeys(seats, "skip")).enter_cards() for seats in ((1, 2), (5, 6))]
    assert [party.dealt for party in two] == [one.held] * 2
    assert public(two[0]) == public(two[1])


def test_a_bounce_is_not_the_next_guests_card_and_minus_goes_back():
    party = at_the_first_turn()
    party.pass_time(2)
    party.press("1", "1")
    party.pass_time(2)
    party.press("9", "enter")
    assert "Ben" in party.prompt.question
    party.press("0")
    party.hear("2, Werewolf.")
    party.press("-")
    assert "Ana" in party.prompt.question
    assert party.enter_cards().dealt == party.held


def test_the_keys_do_not_enter_a_card_for_the_phones():
    party = PaperTable(SIX, SIX.table.seats)
    party.until(lambda: party.prompt.secret)
    party.feed(Act(ANSWER, ("seer",), party.prompt.id))
    party.tap(2, ANSWER, "werewolf")
    party.hear("Still to tap a card: Ana, Cleo, Dev, Eli and Fay.")
    assert [chair.name for chair in party.view.chairs if chair.marks] == ["Ben"]
