"""Faults that werewolf programs are known for."""

import pytest

from tests.harness.short_games import deal_of, played
from voicemod.game import setup

CONVICT_CLEO = "nominate Ana Cleo; second Ben; vote Ana Ben Dev Eli"


@pytest.mark.parametrize("reveal", ["team", "none"])
def test_the_night_is_no_shorter_once_the_seer_is_out(reveal):
    moves = "werewolves Ben; dawn; dusk; seer Ana; dawn"
    gone, here = (
        played(cards, moves, reveal=reveal) for cards in ("werewolf seer", "werewolf villager seer")
    )
    assert (gone["answers"], here["answers"]) == ([], [["Cleo", "Ana", True]])
    assert gone["public"] == here["public"]
    assert gone["public"].count("Seer, open your eyes.") == 2


def test_a_guarded_partner_does_not_survive_the_others_death():
    game = played("werewolf ring_bearer sentinel", "ring_bearer Dev Eli; sentinel Eli; werewolves Dev; dawn")
    assert (game["refused"], game["out"]) == ([], ["Dev", "Eli"])


def test_twinkle_toes_does_not_survive_her_partners_death():
    game = played("werewolf ring_bearer twinkle_toes", "ring_bearer Cleo Dev; werewolves Dev; dawn")
    assert game["out"] == ["Cleo", "Dev"]


def test_no_win_is_declared_before_the_hunters_shot():
    cards = "werewolf ring_bearer hunter"
    moves = f"ring_bearer Ana Cleo; dawn; {CONVICT_CLEO}"
    assert (played(cards, moves)["out"], played(cards, moves)["phase"]) == (["Ana", "Cleo"], "shot")
    assert played(cards, f"{moves}; hunter Dev")["ending"] == "village"


def test_a_conversion_counts_before_the_win_and_the_end_waits_for_dawn():
    moves = "dawn; leave Cleo; leave Dev; leave Eli; leave Fay; dusk; preacher Ben"
    assert played("preacher", moves)["phase"] == "night"
    assert played("preacher", f"{moves}; dawn")["winners"] == ["Ana", "Ben"]


def test_a_convert_wakes_with_the_pack_that_night():
    game = played("preacher", "preacher Dev; werewolves Eli")
    assert game["private"]["Dev"][-1] == "The pack: Ana and Dev."


def test_the_village_can_still_win_from_parity():
    moves = "dawn; leave Cleo; leave Dev; leave Eli; leave Fay"
    assert played("werewolf influencer", moves)["ending"] is None
    game = played("werewolf influencer", f"{moves}; influencer Ben; nominate Ben Ana; second Ana; vote Ben")
    assert game["ending"] == "village"


def test_third_parties_and_an_enemy_are_left_out_of_the_winners():
    game = played("groom bride cult_leader nemesis", "nemesis Ben Eli; dawn; leave Ana")
    assert (game["ending"], game["winners"]) == ("village", ["Dev", "Fay"])


def test_a_hunter_with_nobody_to_shoot_is_not_waited_for():
    game = played("deadliest hunter", "dawn; leave Cleo; leave Dev; leave Eli; leave Fay; deadliest Ana Ben")
    assert (game["phase"], game["ending"], game["winners"]) == ("over", "nobody", [])


def test_a_call_with_no_allowed_target_passes():
    nights = "; ".join(f"sentinel {seat}; dawn; dusk" for seat in range(1, 7))
    game = played("werewolf sentinel", f"{nights}; sentinel Ana; dawn")
    assert (game["refused"], game["phase"], game["round"]) == ([19], "day", 7)


@pytest.mark.parametrize("cards", ["villager", "werewolf " * 6])
def test_a_deal_that_is_already_won_is_refused(cards):
    assert setup.refusals(deal_of(cards).table)


def test_the_seer_gets_no_second_look():
    game = played("werewolf seer", "seer Cleo; seer Ana")
    assert (game["refused"], game["answers"]) == ([2], [["Ben", "Cleo", False]])
