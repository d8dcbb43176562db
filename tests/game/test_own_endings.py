"""Allies, lone killers, and bound players who are both struck, beyond what the scenarios show."""

from collections import Counter

import pytest

from tests.harness.short_games import deal_of, played
from voicemod.bots.match import play
from voicemod.game.replay import play_out
from voicemod.game.table import shuffle

MINION = "minion: {side: village, description: Helps., wins_with: wolves, night: {does: meet, finds: wolves}}"
WOLF_IS_CONVICTED = "dawn; nominate Cleo Ana; second Dev; vote Cleo Dev Eli Fay"


def killer(keys, side="village"):
    return f"killer: {{side: {side}, description: Kills., wins_alone: last_living, {keys}}}"


@pytest.mark.parametrize(
    ("keys", "before", "ending"),
    [
        ("night: {does: kill, uses: 1}", "", None),
        ("night: {does: kill, uses: 1}", "killer Gus;", "village"),
        ("night: {does: kill, nights: first}", "", "village"),
        ("night: {does: kill, nights: later}", "", None),
        ("night: guard", "", "village"),
        ("day: kill", "", None),
        ("day: show", "", "village"),
    ],
)
def test_a_lone_killer_holds_the_end_back_only_with_a_use_left(keys, before, ending):
    game = played("werewolf killer", before + WOLF_IS_CONVICTED, own=killer(keys), players=7)
    assert (game["ending"], game["refused"]) == (ending, [])


def test_the_village_wins_as_the_killers_last_shot_is_spent():
    moves = f"{WOLF_IS_CONVICTED}; dawn; killer Ben Cleo"
    assert played("werewolf killer", moves, own=killer("day: kill"))["ending"] == "village"


@pytest.mark.parametrize(("whom", "ending"), [("others", None), ("non_wolves", "wolves")])
def test_a_killer_in_the_pack_plays_on_if_he_can_kill_wolves(whom, ending):
    own = killer(f"night: {{does: kill, whom: {whom}}}", side="wolf")
    moves = "werewolves Cleo; killer Dev; dawn; leave Eli"
    assert played("werewolf killer", moves, own=own, players=5)["ending"] == ending


def test_a_killer_who_cannot_win_alone_holds_nothing_back():
    own = "vigilante: {side: village, description: Kills., night: kill}"
    assert played("werewolf vigilante", WOLF_IS_CONVICTED, own=own)["ending"] == "village"


def test_an_ally_is_no_wolf_for_parity_and_the_ending_tells_of_allies():
    table = {"own": MINION, "parity": True}
    assert played("werewolf minion", "werewolves Cleo; dawn; leave Dev", **table)["ending"] is None
    game = played("werewolf minion", "werewolves Cleo; dawn; leave Dev; leave Eli; leave Fay", **table)
    assert game["public"][-2] == "Only wolves and their allies are left. The pack wins!"


def test_two_partners_follow_in_seat_order_whichever_the_pack_chose():
    table = {"own": "cupid: {like: ring_bearer}", "players": 9}
    bonds = "ring_bearer Eli Fay; cupid Gus 8"
    a, b = (
        played("werewolf witch ring_bearer cupid", f"{bonds}; werewolves {x}; poison {y}; dawn", **table)
        for x, y in (("Eli", "Gus"), ("Gus", "Eli"))
    )
    assert a["public"] == b["public"] and (len(a["out"]), a["refused"]) == (4, [])


def bots_endings(cards, own):
    table = deal_of(cards, own=own, players=9).table
    deals = [shuffle(table, seed) for seed in range(60)]
    return [play_out(deal, play(deal, seed)).game for seed, deal in enumerate(deals)]


@pytest.mark.parametrize(
    "keys", ["night: kill", "night: {does: kill, uses: 2}", "day: {does: kill, uses: 3}"]
)
def test_bots_finish_games_with_a_lone_killer(keys):
    endings = Counter(
        game.board.ending for game in bots_endings("werewolf werewolf seer killer", killer(keys))
    )
    assert endings["village"] and endings["wolves"] and (endings["killer"] or keys != "night: kill")
