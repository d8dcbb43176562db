"""The closing story tells what turned the game, and only what happened."""

import pytest

from tests.harness.party import ByPhones
from tests.harness.short_games import SCRIPT, deal_of
from voicemod.game.replay import play_out
from voicemod.words.narrator import Narrator
from voicemod.words.story import TURNS, best_turns, who_was_who


def turns(cards, moves, **table):
    deal = deal_of(cards, **table)
    replay = play_out(deal, moves.split(";"))
    assert not replay.refused
    return [line.text for line in best_turns(Narrator(SCRIPT, deal.table), deal, replay.game, replay.events)]


@pytest.mark.parametrize(
    ("cards", "moves", "told"),
    [
        ("sentinel werewolf", "sentinel Cleo;werewolves Cleo;dawn", "came for Cleo, but Ana got there first"),
        ("witch werewolf", "werewolves Cleo;heal;dawn", "came for Cleo, but Ana got there first"),
        ("sentinel werewolf", "sentinel Ana;werewolves Ana;dawn", "came for Ana, and found a guard"),
        ("hunter werewolf", "werewolves Ana;dawn;hunter Ben", "Ana had one last shot, and hit a wolf: Ben"),
        ("hunter werewolf", "werewolves Ana;dawn;hunter Dev", "Ana had one last shot, and wasted it on Dev"),
        ("preacher", "preacher Cleo;dawn", "On night 1, Ana converted Cleo"),
        (
            "cult_leader werewolf",
            "cult_leader Ben;dawn;dusk;cult_leader Dev;dawn",
            "Ana had drawn Ben and Dev",
        ),
        (
            "werewolf auditor",
            "dawn;nominate Ana Ben;second Cleo;vote Ana Cleo Dev Eli audit 0 0 5 1",
            "On day 1, Ben was convicted, counted every wolf right",
        ),
        ("werewolf governor", "dawn;nominate Ben Ana;second Cleo;governor Ben", "Ben pardoned a wolf: Ana"),
        ("werewolf", "dawn;nominate Ben Ana;second Cleo;vote Ben", "a wolf on trial, and let Ana go"),
    ],
)
def test_each_kind_of_turn_is_told(cards, moves, told):
    assert any(told in line for line in turns(cards, moves))


def test_one_who_was_spared_and_became_a_wolf_later_was_no_wolf_on_trial():
    told = turns("preacher", "dawn;nominate Ana Ben;second Cleo;vote Ana;dusk;preacher Ben;dawn")
    assert told == ["On night 2, Ana converted Ben."]


def test_what_came_to_nothing_gives_way_and_the_rest_is_in_order():
    moves = "ring_bearer Gus Hana;sentinel Fay;werewolves Fay;dawn;dusk;werewolves Eli;dawn;hunter Ben"
    told = turns("villager werewolf sentinel ring_bearer hunter", moves, players=8)
    assert len(told) == 2 < TURNS and "got there first" in told[0] and "hit a wolf" in told[1]


def test_the_wolves_are_unmasked_first_and_a_convert_is_no_plain_villager():
    deal = deal_of("preacher werewolf seer")
    game = play_out(deal, ["preacher Dev", "dawn"]).game
    assert [line.text for line in who_was_who(Narrator(SCRIPT, deal.table), deal, game)] == [
        *("The wolves were Ana, Ben and Dev.", "Ana was the Preacher.", "Cleo was the Seer."),
        *("Dev was a Villager.", "The plain villagers: Eli and Fay."),
    ]


@pytest.mark.parametrize(("guess", "praised"), [("Ben", True), ("Cleo", False)])
def test_a_right_guess_is_praised(guess, praised):
    party = ByPhones(deal_of("villager werewolf")).play(["werewolves Ana", "dawn"])
    party.tap(1, "guess", guess)
    party.play(["leave Ben"])
    assert any("the best nose for wolves: Ana" in line for line in party.said) == praised
