"""The house rules and the extra cards, where they meet the printed ones."""

import pytest

from tests.harness.short_games import played

FAIL = "nominate Ana Ben; second Cleo; vote"


@pytest.mark.parametrize(
    ("count", "lines"),
    [
        (1, ["The trial has failed, and the day is over."]),
        (2, ["One more failed trial, and night falls.", "That makes two failed trials. The day is over."]),
        (
            3,
            [
                "2 more failed trials, and night falls.",
                "One more failed trial, and night falls.",
                "That makes 3 failed trials. The day is over.",
            ],
        ),
    ],
)
def test_the_table_is_told_how_many_trials_are_left(count, lines):
    result = played("werewolf", ";".join(["dawn", *[FAIL] * count]), failed_trials=count)
    assert [line for line in result["public"] if "failed" in line] == lines
    assert (result["phase"], result["round"]) == ("night", 2)


def test_an_opening_day_has_no_number_and_no_calls():
    result = played("werewolf seer", "lapse", start="day")
    assert (result["phase"], result["round"], result["calls"]) == ("day", 0, [])
    assert "0" not in " ".join(result["public"])


def test_masons_are_called_until_the_last_is_shown_to_be_out():
    def calls(moves, **table):
        return played("werewolf mason mason", f"{moves}; dusk", start="day", **table)["calls"]

    assert calls("leave Ben") == calls("leave Ben; leave Cleo", reveal="team") == [["mason", "werewolves"]]
    assert calls("leave Ben; leave Cleo") == [["werewolves"]]


def test_parity_waits_for_the_couple_and_is_not_called_a_clean_sweep():
    cards, moves = "groom bride werewolf", "dawn; leave Dev; leave Eli"
    assert played(cards, moves, parity=True)["ending"] is None
    result = played(cards, f"{moves}; leave Ben", parity=True)
    assert (result["ending"], result["winners"]) == ("wolves", ["Cleo"])
    assert "The wolves are too many to outvote. The pack wins!" in result["public"]


@pytest.mark.parametrize(
    ("cards", "moves", "expected"),
    [
        ("preachers_wife witch", "werewolves Dev; preachers_wife Eli; heal; dawn", {"out": []}),
        ("werewolf witch", "werewolves Dev; heal; poison Dev; dawn", {"out": ["Dev"], "refused": []}),
        ("werewolf witch", "werewolves Ben; poison Dev; dawn", {"out": ["Ben", "Dev"]}),
        ("werewolf witch twinkle_toes", "poison Cleo; dawn", {"out": ["Cleo"]}),
        ("werewolf witch baker", "baker; heal; poison Dev; dawn", {"out": ["Dev"], "refused": [2]}),
        ("werewolf witch baby", "poison Dev; baby", {"out": ["Dev"]}),
        (
            "werewolf witch redshirt",
            "werewolves Cleo; poison Dev; dawn",
            {"out": ["Cleo"], "ending": "redshirt"},
        ),
        ("werewolf witch redshirt", "werewolves Dev; poison Cleo; dawn", {"ending": None}),
        ("werewolf doctor", "doctor Dev; dawn; dusk; dawn; dusk; doctor Dev", {"refused": []}),
        (
            "preacher tanner",
            "preacher Ben; dawn; leave Cleo; leave Dev; leave Eli; leave Fay",
            {"winners": ["Ana"]},
        ),
    ],
)
def test_an_extra_card_meets_a_printed_one(cards, moves, expected):
    result = played(cards, moves)
    assert {key: result[key] for key in expected} == expected
