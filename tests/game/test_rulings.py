"""The finer points that docs/cards.md rules on, where no scenario file can check the lines said."""

import pytest

from tests.harness.short_games import played

TRY_CLEO = "dawn; nominate Ana Cleo; second Ben"


def test_the_cryptographers_letter_is_not_repeated():
    a, b = (played("werewolf cryptographer", f"werewolves Ben; dawn; cryptographer Ben {x}") for x in "qZ")
    assert (a["refused"], b["refused"]) == ([], [])
    assert a["public"] == b["public"]


def test_the_numbers_of_a_failed_audit_are_not_repeated():
    moves = f"{TRY_CLEO}; vote Ana Ben Dev Eli"
    assert played("werewolf auditor", f"{moves} audit 0 0 5 1") == played("werewolf auditor", moves)


@pytest.mark.parametrize(("reveal", "offered"), [("none", True), ("team", True), ("role", False)])
def test_the_advocate_is_offered_whenever_he_could_be_out(reveal, offered):
    game = played("werewolf advocate", f"werewolves Fay; {TRY_CLEO}", reveal=reveal)
    assert any("Advocate" in line for line in game["public"]) == offered


def test_a_cry_loses_the_calls_that_were_not_reached():
    game = played("werewolf baby seer sentinel", "seer Ana; baby")
    opened = [line for line in game["public"] if line.endswith(", open your eyes.")]
    assert opened[0] == "Seer, open your eyes."
    assert not any("Sentinel" in line or "Werewolves" in line for line in opened)


def test_a_victim_bound_to_the_caught_spy_goes_out_as_his_partner():
    cards, bond = "werewolf spy ring_bearer", "ring_bearer Ben Dev"
    caught = played(cards, f"{bond}; caught Ben; werewolves Dev; dawn")
    assert (caught["refused"], caught["out"]) == ([], ["Ben", "Dev"])
    assert caught["public"] == played(cards, f"{bond}; werewolves Ben; dawn")["public"]


def test_the_nights_victims_are_named_in_seat_order_whichever_was_the_spy():
    a = played("werewolf spy", "caught Ben; werewolves Cleo; dawn", reveal="team")
    b = played("werewolf villager spy", "caught Cleo; werewolves Ben; dawn", reveal="team")
    assert a["out"] == ["Ben", "Cleo"]
    assert a["public"] == b["public"]
