"""The house rules, the extra cards and a host's own, at the live moderator."""

from pathlib import Path

import pytest

from tests.conductor.test_twins import TWINS, alike, from_file
from tests.harness.party import ByKeys, ByPhones, BySwitch, ByWords, Party, outcome
from tests.harness.short_games import deal_of
from voicemod.files.gamefile import read_game
from voicemod.game.replay import play_out
from voicemod.protocol.inputs import Source, Written

SCENARIOS = Path(__file__).parents[1] / "scenarios"
HOUSE = [
    path
    for start in ("ally", "doctor", "killer", "masons", "parity", "start-by-day", "tanner", "witch")
    for path in sorted(SCENARIOS.glob(f"{start}*.yaml"))
]
WITCH = deal_of("werewolf witch")
NO_SCREEN = {"pane": False, "by_ear": True}


@pytest.mark.parametrize(
    ("players", "room"), [(ByKeys, {}), (ByKeys, NO_SCREEN), (ByWords, {}), (ByPhones, {}), (BySwitch, {})]
)
@pytest.mark.parametrize("path", HOUSE, ids=lambda path: path.stem)
def test_a_scenario_comes_to_the_same_by_any_input(path, players, room):
    game = read_game(path)
    replay = play_out(game.deal, game.moves)
    party = players(game.deal, **room).play(replay.accepted)
    assert outcome(party.game) == outcome(replay.game)


@pytest.mark.parametrize("path", HOUSE, ids=lambda path: path.stem)
def test_a_scenario_may_be_piped_in_with_its_refused_moves(path):
    game = read_game(path)
    party = Party(game.deal, attended=False, story=False)
    party.run(Written(move, Source.FILE) for move in game.moves)
    assert outcome(party.game) == outcome(play_out(game.deal, game.moves).game)


@pytest.mark.parametrize(
    "path", [path for path in TWINS if "witch" in path.read_text()], ids=lambda path: path.stem
)
def test_the_witchs_twins_are_alike_with_no_screen(path):
    assert alike(ByKeys, from_file(path), **NO_SCREEN)


def at_the_witchs_call(**room):
    party = ByKeys(WITCH, **room).play(["werewolves Dev"])
    party.await_call("witch")
    return party


def test_the_witch_sees_the_victim_in_both_questions_and_may_go_back():
    party = at_the_witchs_call(earbuds=frozenset({1}))
    assert "The pack goes for Dev." in party.conductor.pane
    party.press("1")
    party.hear("poison")
    assert {"The pack goes for Dev.", "Star goes back to: Heal."} <= set(party.conductor.pane)
    party.press("5", "*", "0")
    assert party.play(["dawn"]).board.out == [4, 5]


def test_a_yes_that_comes_just_too_late_poisons_nobody():
    party = at_the_witchs_call()
    party.until(lambda: not party.prompt.slots)
    party.pass_time(1.5)
    party.press("1")
    assert party.play(["dawn"]).board.out == [4]


def test_a_potion_leaves_no_mark_on_the_board():
    used, unused = (ByKeys(WITCH).play([*moves, "dawn"]).board for moves in (["werewolves Dev", "heal"], []))
    assert used == unused


def test_a_crash_in_the_witchs_call_keeps_her_potions():
    party = at_the_witchs_call()
    party.press("1")
    party.hear("poison")
    resumed = ByKeys(records=party.records).play(["heal", "dawn"])
    assert resumed.board.out == [] and "Werewolves, open your eyes." not in resumed.said


def test_an_opening_day_follows_the_deal_and_can_be_taken_back_from_the_night():
    party = ByKeys(deal_of("werewolf seer", start="day"), seen=False, attended=False)
    party.settle()
    assert party.said[-1].startswith("The game opens by day") and party.view.title == "The opening day"
    party.command(1, "dusk")
    party.answer(1, "yes")
    party.until(lambda: party.view.dark and party.prompt.offer("undo"))


@pytest.mark.parametrize(
    ("cards", "room", "warned"),
    [("witch", NO_SCREEN, True), ("witch", {}, False), ("cursed", {}, True), ("seer", NO_SCREEN, False)],
)
def test_the_table_hears_before_the_deal_of_a_secret_that_cannot_be_told(cards, room, warned):
    own = "cursed: {side: village, description: Turns., survives: {what: attack, then: joins_wolves}}"
    party = ByKeys(deal_of(f"werewolf {cards}", own=own), seen=False, attended=False, **room)
    party.hear("The cards are dealt.")
    assert any("no way to tell" in line for line in party.said) == warned


@pytest.mark.parametrize(
    ("card", "own", "sentence"),
    [
        ("mayor", "mayor: {name: Sheriff}", "Ben is the Sheriff and tries Ana"),
        ("judge", "judge: {like: mayor}", "Ben is the Judge and tries Ana"),
        (
            "gunner",
            "gunner: {side: village, description: Shoots., day: kill}",
            "Ben is the Gunner and shoots Ana",
        ),
        ("mayor", "mayor: {name: Sheriff}", "I'm the Sheriff"),
    ],
)
def test_a_power_is_asked_for_by_the_hosts_name_for_it(card, own, sentence):
    for say in (ByWords.utter, ByWords.chat):
        party = ByWords(deal_of(f"werewolf {card}", own=own)).play(["dawn"])
        say(party, f"Moderator, {sentence}")
        party.until(lambda party=party: party.prompt.slots)
        assert party.prompt.question.startswith("Who has that card?" if "I'm" in sentence else "Ben, cover")


@pytest.mark.parametrize("say", [ByWords.utter, ByWords.chat])
@pytest.mark.parametrize("name", ["Cupid", "Old Oracle"])
def test_a_card_is_claimed_by_the_hosts_name_for_it(name, say):
    own = "ring_bearer: {name: Cupid}\noracle: {name: Old Oracle, like: seer}"
    party = ByWords(deal_of("werewolf ring_bearer oracle", own=own)).play(["dawn"])
    say(party, f"Moderator, Ana claims to be the {name}")
    assert f"Ana claims to be the {name}." in party.said


def test_the_story_tells_of_the_poison():
    assert "On night 1: Ben poisons Ana." in ByKeys(WITCH).play(["poison Ana", "dawn"]).said
