"""Changing a secret changes no line that others hear; and when a leak is planted, this test finds it."""

from functools import cache

import pytest

from tests.harness.random_games import SPECIALS
from tests.harness.random_twins import random_twins
from tests.harness.short_games import SCRIPT
from voicemod.game.card import Card
from voicemod.game.cards.optimist import Optimist
from voicemod.game.court import Court
from voicemod.game.deaths import Deaths
from voicemod.game.mechanics.guard import Guard
from voicemod.game.mechanics.inspect import Inspect
from voicemod.game.replay import play_out
from voicemod.words.report import report


@cache
def twins_with(*cards):
    if len(cards) == 1:
        return [random_twins(f"{cards} {seed}", including=cards, tries=10) for seed in range(2)]
    return [random_twins(seed, players=6, including=cards, most_moves=40, tries=20) for seed in range(25)]


def heard(twin, blind):
    result = report(play_out(twin.deal, twin.moves), SCRIPT)
    return result["public"], [result["private"][twin.deal.table.name(seat)] for seat in blind]


def leaking(pairs):
    return [pair for pair in pairs if heard(pair.a, pair.blind) != heard(pair.b, pair.blind)]


@pytest.mark.parametrize("card", SPECIALS)
def test_secrets_change_no_line_for_the_table_or_the_blind(card):
    assert any(pair.a != pair.b for pair in twins_with(card))
    assert not leaking(twins_with(card))


def call_only_a_living_holder(card):
    return card.living_holder is not None


def skip_a_spent_preacher(card):
    return card.role.id != "preacher" or not card.game.behaviours["preacher"].actions[0].picks


def name_the_guarded(card, targets):
    card.game.announce("siren.sings", *targets)


def tell_everyone_the_answer(card, targets):
    card.game.tell(
        card.game.table.seats, "seer.yes" if targets[0] in card.game.wolves else "seer.no", *targets
    )


def correct_a_vote_aloud(card, vote):
    if card.holder in (vote.guilty or ()):
        card.game.announce("optimist.duty")


def name_the_survivors_card(deaths, seat):
    deaths.game.announce("survivor.shown", seat, card=deaths.game.cards[seat])


def offer_only_to_a_true_holder(court, when):
    for role in court.board.open_powers(when):
        if court.game.holders.get(role.id) in court.board.out:
            court.game.announce(f"{role.id}.offer")


NIGHT = ("seer", "sentinel", "preacher")
DAY = ("optimist", "ai", "cub", "cryptographer")


@pytest.mark.parametrize(
    ("cards", "owner", "hook", "leak"),
    [
        (NIGHT, Card, "is_called", call_only_a_living_holder),
        (NIGHT, Inspect, "choose", tell_everyone_the_answer),
        (NIGHT, Guard, "choose", name_the_guarded),
        (NIGHT, Card, "is_called", skip_a_spent_preacher),
        (DAY, Optimist, "at_vote", correct_a_vote_aloud),
        (DAY, Deaths, "announce_survivor", name_the_survivors_card),
        (DAY, Court, "_offer", offer_only_to_a_true_holder),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_planted_leak_is_found(monkeypatch, cards, owner, hook, leak):
    pairs = twins_with(*cards)
    assert not leaking(pairs)
    monkeypatch.setattr(owner, hook, leak)
    assert leaking(pairs)
