"""What a phone marks is what will happen, its card keeps what lasts, and its locking costs nothing."""

import pytest

from tests.harness.party import ByKeys, ByPhones
from tests.harness.random_games import NAMES
from tests.harness.short_games import deal_of
from voicemod.game.moves import Move
from voicemod.protocol.inputs import ANSWER, Link, Phoned, Scanning

DEAL = deal_of("villager werewolf seer villager werewolf", players=8)


def at_call(call, deal=DEAL, **room):
    return ByPhones(deal, **room).await_window(call)


def mine(party, seat):
    return party.conductor.seat_view(seat)


def card(party, seat):
    view = mine(party, seat)
    return [view.face.description, *view.face.facts, *view.notes]


# Picks


def test_a_refused_name_is_not_marked():
    party = at_call("werewolves")
    party.tap(2, ANSWER, "Ana")
    party.tap(2, ANSWER, "Eli")
    assert mine(party, 2).picked == ()
    assert mine(party, 2).told[-1] == "It must be somebody who is not a wolf. Nothing is chosen."


def test_both_of_the_witchs_choices_are_shown_as_they_stand():
    party = ByPhones(deal_of("werewolf witch"))
    party.make(Move("werewolves", (4,)))
    party.hear("you may poison")
    party.tap(2, ANSWER, "Eli")
    party.tap(2, "heal", "no")
    assert mine(party, 2).told[-2:] == ("Heal: No.", "Poison: Eli.") and mine(party, 2).picked == ("Eli",)


def test_a_report_stays_on_every_wolfs_phone_beside_the_victim():
    party = at_call("werewolves", deal_of("spy werewolf werewolf"))
    party.tap(2, "caught", "Ana")
    party.tap(3, ANSWER, "Dev")
    assert all("You will report Ana" in " ".join(mine(party, seat).told) for seat in (2, 3))


def test_a_ring_bearer_who_made_no_pair_is_told_so():
    party = at_call("ring_bearer", deal_of("ring_bearer werewolf"))
    party.hear("Everyone, look")
    assert mine(party, 1).told == ("You chose nobody, so nothing happens.",) and mine(party, 3).told == ()


def test_the_laptop_does_not_deny_an_answer_that_a_phone_has():
    def pane(cards):
        party = ByPhones(deal_of(cards, reveal="none")).play(["werewolves Ana", "dawn", "dusk"])
        party.await_call("seer")
        party.until(lambda: party.view.timer)
        party.tap(3, ANSWER, "Ben")
        party.until(lambda: not party.board.awake)
        return party.conductor.pane

    assert (
        pane("villager werewolf seer")
        == pane("seer werewolf")
        == ("Any answer is on the asker's phone or earbud.",)
    )


@pytest.mark.parametrize("moment", ["Do you feed", "Is that right"])
def test_at_a_mixed_table_a_phones_question_tells_of_no_keys(moment):
    party = ByKeys(deal_of("baker werewolf"), phones=True)
    party.feed(Phoned(1, Link.TAKEN))
    if moment == "Is that right":
        party.play(["dawn"]).press("7")
    party.until(lambda: moment in party.prompt.question)
    assert "one" in party.prompt.question.lower() and mine(party, 1).prompt.question.endswith("?")


@pytest.mark.parametrize(
    ("cards", "moves", "moment", "command"),
    [
        ("cryptographer werewolf", [], "Silence, please", "cryptographer"),
        ("advocate werewolf", ["dawn", "nominate Ben Cleo", "second Dev"], "final defence.", "advocate"),
    ],
)
def test_a_power_that_the_moderator_invites_comes_first(cards, moves, moment, command):
    party = ByPhones(deal_of(cards))
    party.make(Move("werewolves", (1,)))
    if moves:
        party.play(moves).tap(2, "call_vote")
    party.hear(moment)
    party.until(lambda: not party.view.speaking)
    assert command in mine(party, 1).invited and mine(party, 1).prompt.offer(command)


# The card


def test_on_day_8_a_bound_witch_has_her_bond_her_choices_and_her_uses():
    party = ByPhones(deal_of("werewolf witch ring_bearer", players=14, names=NAMES), pace=2)
    party.play(["ring_bearer Ben Cleo", "werewolves Dev", "heal", "dawn"])
    for victim in NAMES[3:10]:
        party.play(["dusk", f"werewolves {victim}", "dawn"])
    assert party.view.title == "Day 8"
    assert card(party, 2)[1:] == [
        "You are bound to Cleo. If one of you goes out, so does the other.",
        "Heal: used up.",
        "Poison: 1 use left.",
        "Night 1: Heal: Dev.",
        f"Night 8: The pack goes for {NAMES[9]}.",
    ]
    assert card(ByPhones(records=party.records).play([]), 2) == card(party, 2)


def test_a_seer_keeps_every_answer_with_its_night():
    party = ByPhones(deal_of("werewolf seer", players=12), pace=2)
    for name in NAMES[2:12]:
        party.play([f"seer {name}", "dawn", "dusk"][: 2 + (name != NAMES[11])])
    assert list(mine(party, 2).notes) == [f"Night {n}: {NAMES[n + 1]} is not a wolf." for n in range(1, 11)]


def test_a_converts_card_has_a_wolfs_aim_and_an_out_players_no_vote():
    party = ByPhones(deal_of("preacher werewolf")).play(["preacher Cleo", "werewolves Dev", "dawn"])
    assert card(party, 3)[0] == card(party, 2)[0] and "The pack: Ana, Ben and Cleo." in card(party, 3)
    assert card(party, 4) == ["You are out, and have no vote."]
    assert "a vote" in card(party, 5)[0]


def test_a_victims_card_does_not_run_ahead_of_the_voice():
    party = ByPhones(DEAL)
    party.make(Move("werewolves", (1,)))
    before = card(party, 1)
    party.until(lambda: not party.view.dark)
    assert card(party, 1) == before


def test_a_debt_that_is_paid_leaves_the_card():
    party = ByPhones(deal_of("copycat werewolf seer")).play(["dawn", "claim Cleo seer"])
    assert mine(party, 1).notes == ("Day 1: You owe a claim of the Seer.",)
    assert mine(party.play(["claim Ana seer"]), 1).notes == ()


def test_an_actress_who_leaves_the_pack_is_no_longer_told_to_wake_with_it():
    party = ByPhones(deal_of("preacher actress werewolf", spare="villager"))
    party.play(["preacher Ben", "dawn", "actress Ben"])
    assert not any("wolves." in line or "pack" in line for line in card(party, 2))


def test_a_look_at_the_shared_screen_has_the_lasting_facts_too():
    party = ByKeys(deal_of("werewolf seer nemesis", players=8), pace=2)
    party.play(["seer Ana", "nemesis Ben Dev", "dawn"])
    for name in NAMES[3:7]:
        party.play(["dusk", f"seer {name}", "dawn"])
    party.command(2, "look", "Ben")
    party.press("1")
    party.until(lambda: party.prompt.slots)
    party.press("enter")
    assert (
        "Your enemy is Dev" in party.conductor.pane[1] and "Night 1: Ana is a wolf." in party.conductor.pane
    )


# Phones that lock


def test_dusk_waits_for_a_sleeping_phone_by_name_and_takes_its_pace():
    party = ByPhones(DEAL).play(["dawn"])
    party.feed(Phoned(3, Link.LOST))
    party.make(Move("dusk"))
    party.hear("Cleo, wake your phone")
    party.pass_time(8)
    assert not party.view.dark
    party.feed(Phoned(3, Link.BACK))
    party.pass_time(0.5)
    party.feed(Scanning(3, 3))
    party.pass_time(2)
    assert party.view.dark
    party.until(lambda: party.view.timer)
    assert party.view.timer.total > 20


def test_dusk_does_not_wait_long_for_a_flat_phone_nor_at_all_for_one_that_is_out():
    party = ByPhones(DEAL).play(["werewolves Ana", "dawn"])
    for seat in (1, 3):
        party.feed(Phoned(seat, Link.LOST))
    party.make(Move("dusk"))
    party.hear("wake your phone")
    party.pass_time(25)
    assert party.view.dark and "Cleo, use the shared keys until your phone is back." in party.said
    assert not any(line.startswith("Ana") for line in party.said[-5:])


def test_a_seer_whose_phone_locks_after_her_tap_is_answered_on_the_screen():
    party = at_call("seer")
    party.tap(3, ANSWER, "Ben")
    party.feed(Phoned(3, Link.LOST))
    party.until(lambda: not party.board.awake)
    assert party.conductor.pane == ("Ben is a wolf.",)


@pytest.mark.parametrize("room", [{"pane": False, "by_ear": True}, {"eyes_open": True}])
def test_with_no_screen_a_seer_who_falls_back_to_the_keys_is_answered_by_her_guess(room):
    def night(lost):
        party = ByPhones(DEAL, **room)
        party.until(lambda: party.view.dark)
        party.feed(Phoned(lost, Link.LOST))
        party.await_call("seer")
        party.press("2", "enter", "1")
        party.hear("Seer, close")
        return party.said, party.now

    (said, time), (other, other_time) = night(3), night(1)
    assert said[-2] == "Right." and other[-2] in ("Right.", "Wrong.")
    assert (said[:-2], time) == (other[:-2], pytest.approx(other_time))


def test_so_is_one_whose_phone_locks_after_her_tap():
    party = at_call("seer", pane=False, by_ear=True)
    party.tap(3, ANSWER, "Ben")
    party.feed(Phoned(3, Link.LOST))
    party.hear("Key only your guess")
    party.press("1")
    party.hear("Seer, close")
    assert party.said[-2] == "Right."


def test_a_bound_player_whose_phone_has_locked_is_tapped_on_the_shoulder():
    party = at_call("ring_bearer", deal_of("ring_bearer werewolf"))
    party.tap(1, ANSWER, "Cleo", "Dev")
    party.feed(Phoned(3, Link.LOST))
    party.hear("Ring Bearer, and any")
    assert "Ring Bearer, tap those two on the shoulder." in party.said


def test_a_wolf_whose_phone_has_locked_changes_his_pick_on_the_keys():
    party = at_call("werewolves")
    party.tap(2, ANSWER, "Ana")
    party.tap(5, ANSWER, "Dev")
    party.feed(Phoned(2, Link.LOST))
    party.press("4")
    assert party.play(["dawn"]).board.out == [4]


@pytest.mark.parametrize("screen", [True, False])
def test_an_answer_that_a_crash_cut_off_is_given_after_it(screen):
    room = {"pane": screen, "by_ear": not screen}
    party = ByKeys(DEAL, **room)
    party.make(Move("seer", (2,)))
    again = ByKeys(records=party.records, **room)
    again.hear("Seer, open")
    again.until(lambda: again.prompt.slots or again.conductor.pane)
    if screen:
        assert again.conductor.pane == ("Ben is a wolf.",)
    else:
        again.press("0")
        again.hear("Seer, close")
        assert again.said[-2] == "Wrong."
    assert len(again.play(["dawn"]).game.answers) == 1
