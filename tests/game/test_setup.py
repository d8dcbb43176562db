import json
from pathlib import Path

import pytest

from tests.harness.short_games import deal_of
from voicemod.files.gamewriter import export_text
from voicemod.game import setup
from voicemod.game.table import shuffle

MANY = [f"Guest {letter}{other}" for letter in "ABCDEF" for other in "abcdef"]
NO_SPARES = ("actress", "bride", "groom", "cult_leader", "nemesis", "ring_bearer")


def replay(voicemod, cards, table):
    Path("party.yaml").write_text(export_text(deal_of(cards, names=MANY, **table), []))
    return voicemod("replay", "party.yaml", "--json")


@pytest.mark.parametrize(
    ("cards", "table", "cause"),
    [
        ("werewolf", {"players": 4}, "4 players"),
        ("werewolf", {"players": 31}, "31 players"),
        ("seer", {}, "no wolf-side card"),
        ("werewolf cub siren preacher deadliest lone_wolf", {}, "only wolf-side cards"),
        ("werewolf seer seer", {}, "Seer is there twice"),
        ("werewolf actress hunter", {"spare": "hunter"}, "Hunter is there twice"),
        ("werewolf actress", {"spare": "cub cub"}, "Cub is there twice"),
        ("werewolf bride", {}, "Bride needs the Groom"),
        ("groom", {}, "Groom needs the Bride"),
        ("werewolf assistant_seer", {}, "Assistant Seer needs the Seer"),
        ("werewolf russian_spy actress", {"spare": "seer"}, "Russian Spy needs the Seer"),
        ("werewolf actress", {"spare": "assistant_seer"}, "Assistant Seer needs the Seer"),
        ("werewolf actress", {}, "Actress needs a spare card"),
        *(("werewolf", {"spare": card}, "cannot be a spare card") for card in NO_SPARES),
    ],
)
def test_a_table_that_the_rules_refuse_gets_its_file_and_cause(voicemod, cards, table, cause):
    run = replay(voicemod, cards, table)
    assert (run.status, run.out) == (2, "")
    assert "party.yaml" in run.err
    assert cause in run.err


@pytest.mark.parametrize(
    ("cards", "table", "warning"),
    [
        ("werewolf", {"players": 5}, "no table for 5 players"),
        ("werewolf " * 6, {"players": 26}, "no table for 26 players"),
        ("werewolf werewolf", {}, "is 1, and this deck has 2"),
        ("werewolf", {"players": 9}, "is 2, and this deck has 1"),
        ("groom bride ring_bearer", {}, "Ring Bearer mixes badly"),
        ("werewolf redshirt", {}, "before anyone has spoken"),
        ("werewolf actress", {"spare": "seer villager"}, "all of one side"),
        ("werewolf actress", {"spare": "cub"}, "all of one side"),
        ("werewolf redshirt", {"first_night_kill": False}, None),
        ("werewolf ring_bearer", {}, None),
        ("werewolf actress", {"spare": "redshirt werewolf werewolf"}, None),
    ],
)
def test_an_odd_table_is_played_with_a_warning(voicemod, cards, table, warning):
    run = replay(voicemod, cards, table)
    assert (run.status, json.loads(run.out)["phase"]) == (0, "night")
    assert [warning in line for line in run.err.splitlines()] == ([True] if warning else [])


def test_the_table_of_wolves():
    wolves = [1] * 4 + [2] * 3 + [3] * 4 + [4] * 5 + [5] * 5 + [6] * 5
    assert [setup.wolves_for(players) for players in range(5, 31)] == wolves


def test_a_deck_is_filled_with_werewolves_and_then_villagers():
    assert setup.fill_deck(["cub", "seer"], 9) == ("cub", "seer", "werewolf", *["villager"] * 6)


def test_a_seed_repeats_its_deal_and_any_seat_can_get_the_wolf():
    table = deal_of("werewolf seer").table
    assert shuffle(table, 7) == shuffle(table, "7")
    assert {shuffle(table, seed).cards.index("werewolf") for seed in range(60)} == set(range(6))
    assert len({shuffle(table).cards for _ in range(30)}) > 1
