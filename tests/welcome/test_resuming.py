from voicemod.files.gamefile import parse_game
from voicemod.files.journal import journals
from voicemod.files.settings import Settings
from voicemod.hosting.session import Session
from voicemod.hosting.unfinished import unfinished_games
from voicemod.hosting.wizard.resuming import offer_unfinished

DEALT = "seed: 1\nmoves: []"


def begin(first, more=DEALT, **notes):
    return Session.new(parse_game(f"players: [{first}, Ben, Cleo, Dev, Eli]\n{more}"), Settings(), notes)


def firsts():
    return [game.guests[0].name for game in unfinished_games()]


def test_each_unfinished_game_is_offered_and_enter_takes_the_newest(answering):
    for first in ("Ana", "Gus"):
        begin(first).close()
    chosen, told = answering([""], offer_unfinished)
    assert chosen == journals()[0] and "2 games" in told
    assert answering(["Ana"], offer_unfinished)[0] == journals()[1]
    assert answering(["new"], offer_unfinished)[0] is None


def test_enter_does_not_bring_back_a_game_that_others_have_followed(answering):
    begin("Ana").close()
    begin("Gus", over="ended").close()
    chosen, told = answering([""], offer_unfinished)
    assert chosen is None and "Ana" in told and "Gus" not in told


def test_a_game_that_is_set_aside_is_not_asked_about_and_not_lost(answering):
    begin("Ana").close()
    (before,) = unfinished_games()
    assert answering(["not ask again"], offer_unfinished)[0] is None
    assert answering([], offer_unfinished) == (None, "")
    (after,) = unfinished_games()
    assert (after.journal, after.stopped) == (before.journal, before.stopped)


def test_running_damaged_and_older_undealt_games_are_passed_over():
    begin("Undealt", "").close()
    begin("Ana").close()
    begin("Damaged").close()
    journals()[0].write_bytes(b"junk" * 500)
    running = begin("Running")
    begin("Newest", "").close()
    assert firsts() == ["Ana", "Newest"]
    running.close()
    assert firsts() == ["Running", "Ana", "Newest"]


def test_the_offer_is_the_same_whatever_the_cards_and_the_night(answering):
    begin("Ana").close()
    begin("Ana", "seed: 2\nmoves: [werewolves Ben, werewolves Cleo, dawn]").close()
    first, second = (
        game.split(";")[0] for game in answering([""], offer_unfinished)[1].split("Go on with")[1:]
    )
    assert first == second == " Ana, Ben, Cleo, Dev, Eli"
