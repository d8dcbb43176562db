"""The cards of the manual's page, as a host would type them, and what they do."""

import json
import re
from pathlib import Path

import pytest

from tests.harness.short_games import cards_in, deal_of, played
from voicemod.base.catalogue import Origin
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.compiling import RESERVED
from voicemod.cardfiles.own import cards_path
from voicemod.files.gamefile import read_game
from voicemod.game.replay import play_out
from voicemod.words.commands import COMMANDS
from voicemod.words.language import SHAPES
from voicemod.words.report import report
from voicemod.words.script import load_script

ROOT = Path(__file__).parents[2]
BLOCKS = re.findall(
    r"```yaml\n(.*?)\n *```", (ROOT / "docs/own-cards.md").read_text(encoding="utf-8"), re.DOTALL
)
FIRST, PARTY, TRY_OUT, FAVOURITES, RENAMED, LINES = BLOCKS
TRIAL = "nominate Eli {}; second Fay; vote Cleo Dev Eli Fay"


def test_the_manuals_three_steps_give_a_table_with_both_cards(voicemod):
    Path("cards.yaml").write_text(FIRST)
    Path("party.yaml").write_text(PARTY)
    listed = voicemod("roles", "--cards", "cards.yaml").out.split("== Your own cards")[1]
    assert "Alpha Wolf (alpha), a wolf" in listed and "Bodyguard (bodyguard), not a wolf" in listed
    assert read_game(Path("party.yaml")).table.deck == ("alpha", "bodyguard", "seer", *["villager"] * 4)
    odds = json.loads(voicemod("deck", 6, "--include", "bodyguard", "--cards", "cards.yaml", "--json").out)
    assert "bodyguard" in odds["deck"] and odds["games"] >= 20


def test_the_manuals_try_out_uses_both_cards(voicemod):
    Path("cards.yaml").write_text(FIRST)
    Path("trial.yaml").write_text(TRY_OUT)
    result = json.loads(voicemod("replay", "trial.yaml", "--json").out)
    assert (result["out"], result["refused"]) == (["Ben"], [])
    assert any("Ana is not a wolf" in line for line in result["private"]["Cleo"])


def test_the_bodyguard_goes_out_in_the_victims_place_unless_another_guard_holds():
    def night(moves):
        return played("alpha bodyguard sentinel", f"{moves}; werewolves Dev; dawn", own=FIRST)

    assert night("bodyguard Dev")["out"] == ["Ben"]
    assert night("bodyguard Eli")["out"] == ["Dev"]
    assert night("sentinel Dev; bodyguard Dev")["out"] == []
    assert night("bodyguard Ben")["refused"] == [1]


def test_the_seer_sees_what_a_card_seems():
    assert played("alpha seer", "seer Ana", own=FIRST)["answers"] == [["Ben", "Ana", False]]
    result = played("werewolf seer lycan", "seer Cleo", own=FAVOURITES)
    assert (result["answers"], result["wolves"]) == ([["Ben", "Cleo", True]], ["Ana"])


@pytest.mark.parametrize(
    ("card", "moves", "expected"),
    [
        (
            "vigilante",
            "vigilante Cleo; dawn; dusk; vigilante Dev; dawn; dusk; vigilante Eli; dawn",
            {
                "out": ["Dev"],
                "refused": [1, 7],
                "calls": [["werewolves"], *[["werewolves", "vigilante"]] * 2],
            },
        ),
        ("tough_guy", "werewolves Ben; dawn", {"out": []}),
        ("tough_guy", "werewolves Ben; dawn; dusk; werewolves Dev; dawn", {"out": ["Ben", "Dev"]}),
        ("minion", f"dawn; {TRIAL.format('Ana')}", {"winners": ["Cleo", "Dev", "Eli", "Fay"]}),
        (
            "minion",
            "werewolves Ben; dawn; leave Cleo; leave Dev; leave Eli; leave Fay",
            {"winners": ["Ana", "Ben"]},
        ),
        (
            "elder",
            "dawn; nominate Ben Ana; second Cleo; vote Ben Cleo Dev",
            {"ending": "village", "shown": {"Ana": "werewolf", "Ben": "elder"}},
        ),
        ("jester", f"dawn; {TRIAL.format('Ben')}", {"ending": "jester", "winners": ["Ben"]}),
        ("cursed", "werewolves Ben; dawn", {"out": [], "wolves": ["Ana", "Ben"]}),
        ("sheriff", "dawn; sheriff Ben Cleo; sheriff Ben Ana", {"out": ["Cleo"], "refused": [3]}),
        (
            "shaman",
            "werewolves Dev; shaman_look Ana; shaman_save; shaman_save; dawn",
            {"out": [], "answers": [["Ben", "Ana", True]], "refused": [4]},
        ),
    ],
)
def test_a_favourite_does_what_its_description_says(card, moves, expected):
    result = played(f"werewolf {card}", moves, own=FAVOURITES)
    assert {key: result[key] for key in expected} == expected


def test_the_minion_alone_is_told():
    told = played("werewolf minion", "dawn", own=FAVOURITES)["private"]
    assert told["Ben"][1:] == told["Ana"][1:] == ["The pack: Ana."]


@pytest.mark.parametrize("script", ["classic", "wedding", str(ROOT / "tests/files/kept/0.1/script.yaml")])
def test_a_new_name_is_in_every_line_of_any_script(script):
    deal = deal_of("werewolf ring_bearer", own=RENAMED)
    result = report(
        play_out(deal, ["cupid Ana Ben", "dawn", "leave Ben"]), load_script(script, language="en")
    )
    said = " ".join(result["public"])
    assert "Cupid, open your eyes." in said and "Mafia, close your eyes." in said and "a Mafioso" in said
    assert "Ring Bearer" not in said and "Werewol" not in said and result["refused"] == []


def test_a_new_name_leaves_longer_names_whole():
    roles = cards_in("seer: {name: Detective}\nspy: {name: Peeper}")
    assert roles["assistant_seer"].description.startswith("Once the Detective is out")
    assert roles["russian_spy"].lines["russian_spy.open"] == ("Russian Spy, open your eyes.",)


def test_a_second_seer_has_a_call_of_her_own():
    result = played("werewolf seer oracle", "seer Ana; oracle Ben; dawn", own=RENAMED)
    assert result["calls"] == [["seer", "oracle", "werewolves"]]
    assert result["answers"] == [["Ben", "Ana", True], ["Cleo", "Ben", False]]
    assert "Oracle, open your eyes." in result["public"]


def test_two_hunters_who_fall_together_shoot_in_seat_order():
    moves = "ring_bearer Ben Cleo; werewolves Cleo; dawn; hunter Eli; poacher Fay; hunter Eli"
    result = played("werewolf poacher hunter ring_bearer", moves, own="poacher: {like: hunter}", players=7)
    assert (result["refused"], result["out"], result["phase"]) == ([4], ["Ben", "Cleo", "Eli", "Fay"], "day")


def test_a_partners_grief_does_not_tell_which_card_bound_them():
    own = "cupid: {side: village, description: Binds., night: bind}"
    a, b = (
        played("werewolf cupid ring_bearer", f"{card} Dev Eli; werewolves Dev; dawn", own=own)
        for card in ("cupid", "ring_bearer")
    )
    assert a["out"] == ["Dev", "Eli"] and a["public"] == b["public"]


def test_a_cards_own_lines_are_said_and_the_rest_state_its_limits():
    assert {"Medic, scrub in.", "Medic, close your eyes."} <= set(
        played("werewolf medic", "dawn", own=LINES)["public"]
    )
    assert cards_in(FAVOURITES)["vigilante"].lines["vigilante.ask"][0].endswith("Not yourself. Once a game.")


def test_a_hosts_card_takes_the_place_of_an_extra_one():
    own = "healer: {name: Witch, side: village, description: Guards., night: guard}\ndoctor: {like: seer}"
    roles = cards_in(own)
    assert (roles.find("witch"), roles["doctor"].origin, "heal" in roles.actions) == (
        "healer",
        Origin.OWN,
        False,
    )
    assert played("werewolf doctor", "doctor Ana", own=own)["answers"] == [["Ben", "Ana", True]]


def test_the_config_folders_cards_count_only_where_they_are_dealt():
    cards_path().parent.mkdir(parents=True)
    cards_path().write_text(FAVOURITES)
    game = Path("game.yaml")
    game.write_text("players: [Ana, Ben, Cleo, Dev, Eli]\ndeck: [seer]")
    assert read_game(game).table.roles is BUILT_IN
    game.write_text(
        "players: [Ana, Ben, Cleo, Dev, Eli]\ndeck: [Tough Guy, elder]\ncards: {elder: {like: seer}}"
    )
    roles = read_game(game).table.roles
    assert list(roles.entries) == ["elder", "tough_guy"] and roles["elder"].votes == 1


def test_no_card_can_take_a_commands_word_or_a_key_of_the_script():
    assert {word for word in COMMANDS if not SHAPES[word].get("set_up")} <= RESERVED
    suffixes = {key.split(".")[-1] for role in BUILT_IN.values() for key in role.lines} | {
        "weighs",
        "wounded",
    }
    keys = [key.split(".") for key in load_script(language="en").lines if key.split(".")[0] not in BUILT_IN]
    assert {key[0] for key in keys if key[1:] and key[-1] in suffixes - {"all_phones"}} <= RESERVED


def test_no_python_knows_an_extra_card():
    code = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "voicemod").rglob("*.py"))
    assert not re.search(r"(?i)\b(witch|mason|tanner)", code)
    assert not [card for card in ("doctor", "mason", "tanner", "witch") if BUILT_IN[card].module]
