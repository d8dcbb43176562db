"""Slips of a finger, who may do what, and the clocks. tests/live/test_slips.py has a real terminal."""

import pytest

from tests.harness.party import ByKeys, ByPhones, BySwitch, ByWords
from tests.harness.short_games import deal_of, played
from voicemod.conductor.output import Finish
from voicemod.game.moves import Move
from voicemod.protocol.effects import PlayCue, Say
from voicemod.protocol.inputs import ANSWER, SKIP, STRAY, TALK, Act, Link, Missed, Phoned, Scanning, Source

DEAL = deal_of("villager werewolf seer baby hunter", players=8)
TWO_WOLVES = deal_of("villager werewolf seer villager werewolf")
TRIAL = ["dawn", "nominate Ana Fay", "second Cleo"]
NAMES = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]


def at_call(call, players=ByPhones, deal=TWO_WOLVES, **room):
    party = players(deal, **room)
    party.await_call(call)
    party.until(lambda: party.view.timer)
    return party


def commands(party, seat):
    return {offer.command for offer in party.conductor.seat_view(seat).prompt.offers}


def heard(party):
    party.until(lambda: not party.view.speaking)
    return party.said


# Secrets


@pytest.mark.parametrize("lost", [False, True])
@pytest.mark.parametrize(("call", "key"), [("werewolves", "."), ("seer", "2")])
def test_with_eyes_open_the_shared_screen_holds_no_secret(call, key, lost):
    party = ByPhones(TWO_WOLVES, eyes_open=True)
    panes = []
    party.watch = lambda party: panes.extend(party.conductor.pane)
    for seat in (2, 3) * lost:
        party.feed(Phoned(seat, Link.LOST))
    party.await_call(call)
    party.press(key)
    party.hear("Day 1.")
    assert panes == []


def test_with_eyes_open_a_seer_with_no_phone_is_answered_by_her_guess():
    party = ByKeys(TWO_WOLVES, phones=True, eyes_open=True)
    party.press("enter")
    party.await_call("seer")
    party.press("2", "enter", "1")
    party.hear("Seer, close")
    assert party.said[-2] == "Right."


@pytest.mark.parametrize(("link", "asked"), [(Link.BACK, 1), (Link.LOST, 2)])
def test_shared_keys_answer_for_a_seat_only_when_its_phone_is_lost(link, asked):
    party = at_call("seer")
    party.tap(3, ANSWER, "Ana")
    party.feed(Phoned(3, link))
    party.press("2")
    assert [target for _, target, _ in party.play(["dawn"]).game.answers] == [asked]


def test_shared_keys_do_not_shoot_for_a_hunter_with_a_phone_and_no_other_phone_does():
    party = ByPhones(DEAL).play(["werewolves Eli", "dawn"])
    party.press("2", "enter")
    assert heard(party)[-1] == "Eli answers on the phone."
    assert [seat for seat in party.table.seats if "hunter" in commands(party, seat)] == [5]


def test_the_pane_is_cleared_before_others_open_their_eyes():
    party = ByKeys(deal_of("nemesis werewolf"), earbuds=frozenset(range(1, 7)))
    party.await_call("nemesis")
    party.press("3", "4")
    assert "Cleo" in party.conductor.pane[-1]
    party.hear("Everyone, look")
    assert party.conductor.pane == ()


def test_nothing_cuts_short_the_line_that_guards_a_look():
    party = ByKeys(DEAL).play(["dawn"])
    party.command(1, "look", "Ben")
    party.press("1")
    assert party.said[-1].endswith("look away.")
    for command in (SKIP, TALK, "repeat"):
        party.pass_time(0.7)
        party.feed(Act(command))
    assert party.view.captions[-1].endswith("look away.") and party.conductor.pane == ()


def test_a_seat_that_is_given_up_at_the_deal_is_told_of_and_the_table_can_deal_again():
    party = ByPhones(DEAL, seen=False)
    party.until(lambda: "first night" in party.prompt.question)
    party.feed(Phoned(7, Link.FREED))
    party.hear("That phone could see the card of Gus.")
    party.feed(Act("redeal", prompt=party.prompt.id, source=Source.VOICE))
    party.press("1")
    party.until(lambda: isinstance(party.log[-1][1], Finish))
    assert party.log[-1][1] == Finish(again=True, table=DEAL.table)


def test_undoing_an_ending_warns_though_no_card_was_shown():
    party = ByKeys(deal_of("seer werewolf", reveal="none")).play(["dawn"])
    party.command(1, "leave", "Ben")
    party.press("1", "8")
    assert "A card or a side was shown" in party.prompt.question


@pytest.mark.parametrize("players", [ByKeys, ByPhones])
def test_the_key_that_began_the_night_is_no_cry(players):
    party = players(DEAL)
    party.until(lambda: party.view.dark)
    party.feed(Act("baby", prompt=party.prompt.id))
    party.pass_time(3)
    party.feed(Act("baby", prompt=party.prompt.id, after=0.03))
    assert "baby" not in party.board.used
    party.feed(Act("baby", prompt=party.prompt.id))
    assert ("baby" in party.board.used) == (players is ByKeys)


# Verdicts


def test_a_yes_that_comes_with_its_question_is_refused_aloud():
    party = ByKeys(DEAL).play(["dawn"])
    party.press("7")
    party.feed(Act(ANSWER, ("yes",), party.prompt.id))
    party.hear("too soon")
    assert party.board.phase == "day"
    party.press("1")
    assert party.board.phase == "night"


def test_a_spoken_yes_counts_only_once_the_read_back_has_been_heard():
    party = ByWords(DEAL).play(TRIAL)
    party.utter("Moderator, six guilty")
    party.pass_time(1)
    party.feed(Act(ANSWER, ("yes",), party.prompt.id, Source.VOICE))
    assert party.board.phase == "trial"


@pytest.mark.parametrize("players", [ByKeys, ByPhones])
@pytest.mark.parametrize("moment", ["is convicted", "Nightfall"])
def test_a_verdict_leaves_time_to_undo_it_in_daylight(players, moment):
    party = players(DEAL).play(TRIAL)
    party.cast(1, Move("hands", numbers=(6,)), ())
    party.until(lambda: moment in party.said[-1] or (party.view.timer and party.view.timer.label == moment))
    assert not party.view.dark
    party.command(1, "undo")
    party.answer(3, "yes")
    assert (party.board.phase, party.board.out) == ("trial", [])
    assert any("was a Villager" in line for line in party.said) == (moment == "Nightfall")


def test_a_declined_undo_tells_the_verdict_whole():
    party = ByKeys(DEAL).play(TRIAL)
    party.press("4", "6", "enter", "1", "8", "0")
    party.until(lambda: party.view.dark)
    assert "Fay was a Villager, not a wolf." in party.said


@pytest.mark.parametrize("news", [Act(STRAY), Missed(), Act("dusk", source=Source.VOICE)])
def test_an_input_while_the_moderator_has_the_floor_is_refused_aloud_once(news):
    party = ByKeys(DEAL).play(["werewolves Ana"])
    party.hear("open your eyes.")
    for _ in range(3):
        party.feed(news)
    assert sum("still speaking" in line for line in party.play([]).said) == 1


def test_a_key_that_means_nothing_is_answered_by_day_and_not_at_night():
    party = at_call("seer", ByKeys)
    party.press("x")
    party.play(["dawn"]).press("4")
    assert [line for line in heard(party) if "key" in line] == ["That key does nothing now."]


def test_a_resumed_day_takes_commands_while_it_says_where_it_stands():
    party = ByKeys(records=ByKeys(DEAL).play(["dawn"]).records)
    party.press("1")
    assert party.said[-1] == "Who nominates?"


@pytest.mark.parametrize("command", ["repeat", "alive"])
def test_impatient_taps_pile_up_no_answers(command):
    party = ByPhones(DEAL).play(["dawn"])
    for _ in range(9):
        party.tap(1, command)
    assert max(map(party.play([]).said.count, party.said[-3:])) <= 2


def test_a_ballot_survives_a_crash_and_is_the_servers():
    party = ByPhones(DEAL).play(TRIAL)
    party.tap(1, "ballot", "yes")
    party.tap(2, "ballot", "no")
    again = ByPhones(records=party.records).play([])
    assert [again.conductor.seat_view(seat).ballot for seat in (1, 2, 3)] == [True, False, None]
    again.press("4", "4", "enter", "1")
    assert "5 of 8. Fay is convicted." in heard(again)


def test_a_ballot_that_changes_during_a_read_back_is_read_back_anew():
    party = ByPhones(DEAL).play(TRIAL)
    party.tap(1, "ballot", "yes")
    party.press("3")
    party.hear("vote!")
    party.press("4", "enter")
    late = Act(ANSWER, ("yes",), party.prompt.id)
    party.pass_time(1)
    party.tap(1, "ballot", "no")
    party.feed(late)
    assert party.prompt.question.startswith("4 guilty, of 8. That spares Fay.")


def test_nobody_overrides_a_ballot():
    party = ByPhones(DEAL).play(TRIAL)
    party.tap(1, "ballot", "no")
    party.feed(Act("vote", ("Ana", "Ben"), party.prompt.id, Source.VOICE))
    assert party.prompt.question.startswith("Guilty: Ben.")


def test_a_phone_does_not_act_in_others_names_and_one_that_is_out_does_not_act():
    party = ByPhones(DEAL).play(["werewolves Hana", "dawn"])
    assert not commands(party, 1) & {"try", "vote"}
    asking = {
        "help",
        "alive",
        "explain",
        "time",
        "out",
        "last_night",
        "accused",
        "majority",
        "deck",
        "wolves",
        "record",
        "room",
    }
    assert commands(party, 8) == asking | {"repeat", "pause", "look", "guess"}
    party.play(["nominate Ana Ben"])
    assert ["second" in commands(party, seat) for seat in (1, 2, 8)] == [False, True, False]
    party.play(["second Cleo"])
    assert "vote" not in commands(party, 1) and commands(party, 8) == asking | {
        "forecast",
        "repeat",
        "pause",
        "look",
        "guess",
    }


@pytest.mark.parametrize(
    ("moves", "command"), [(["dawn"], ["dusk"]), (TRIAL, ["hands", "8"]), (TRIAL, ["quit"])]
)
def test_one_guest_alone_does_not_decide_for_the_table(moves, command):
    party = ByPhones(DEAL).play(moves)
    kept = len(party.records)
    party.tap(1, *command)
    party.pass_time(2)
    party.feed(Act(ANSWER, ("yes",), party.prompt.id, Source.PHONE, 1))
    assert len(party.records) == kept
    party.tap(2, ANSWER, "yes")
    assert len(party.records) > kept


def test_two_calls_for_the_vote_do_not_skip_the_defence():
    party = ByPhones(DEAL).play(TRIAL)
    for seat in (1, 6, 2):
        party.feed(Act("call_vote", (), party.prompt.id, Source.PHONE, seat))
    party.press("3")
    party.pass_time(12)
    assert party.view.timer.label == "Defence"
    party.tap(6, "call_vote")
    assert party.view.timer.label == "Count"


def test_with_every_ballot_in_the_defence_is_heard_and_nothing_is_confirmed():
    party = ByPhones(DEAL).play(TRIAL)
    party.said.clear()
    for seat in party.table.seats:
        party.tap(seat, "ballot", "yes" if seat > 4 else "no")
    party.hear("your final defence")
    party.tap(8, "ballot", "no")
    party.hear("spared")
    assert party.said == ["Fay, your final defence.", "Three, two, one, vote!", "3 of 8. Fay is spared."]


def test_wolves_who_disagree_are_told_so():
    party = at_call("werewolves")
    party.tap(2, ANSWER, "Ana")
    party.tap(5, ANSWER, "Dev")
    assert all("You disagree" in party.conductor.seat_view(seat).told[-1] for seat in (2, 5))
    party.tap(5, ANSWER, "Ana")
    assert party.conductor.seat_view(5).told[-1] == "You choose Ana."


def test_a_guest_who_walks_out_of_the_deal_is_skipped():
    party = ByKeys(DEAL, seen=False)
    party.hear("I am waiting for Ana.")
    party.press("+", "1")
    assert party.prompt.question.startswith("Ben, take the screen")


@pytest.mark.parametrize(("players", "wolves"), [(9, 1), (8, 1), (5, None)])
def test_the_cards_are_dealt_again_without_a_guest_who_has_left(players, wolves):
    party = ByKeys(deal_of("seer werewolf" + " werewolf" * (players > 8), players=players), seen=False)
    party.until(lambda: party.prompt.slots)
    party.command(1, "leave", "Ana")
    if wolves is None:
        party.hear("Ana, take the screen")
        assert "That would leave too few players." in party.said
        return
    party.press("1")
    party.until(lambda: isinstance(party.log[-1][1], Finish))
    table = party.log[-1][1].table
    assert table.guests == party.table.guests[1:]
    assert (len(table.deck), table.deck.count("werewolf"), "seer" in table.deck) == (
        players - 1,
        wolves,
        True,
    )


@pytest.mark.parametrize(("hands", "breaches"), [("hands 4 Ana", ["Ana"]), ("hands 4", [])])
def test_a_named_hand_shows_its_breach(hands, breaches):
    assert played("optimist werewolf", f"dawn;nominate Ben Cleo;second Dev;{hands}")["breaches"] == breaches


# Clocks and pace


def test_each_clock_runs_only_in_its_own_phase():
    party = ByKeys(DEAL).play(["dawn", "dusk", "dawn"])
    assert party.view.timer.left == 480
    party.play(TRIAL[1:]).pass_time(60)
    assert party.play(["hands 1"]).view.timer.left == 480


def test_the_hunters_time_stands_still_in_a_read_back_and_he_is_warned_again():
    party = ByKeys(DEAL).play(["werewolves Eli", "dawn"])
    party.pass_time(44)
    party.press("2", "enter")
    party.pass_time(10)
    party.press("0")
    party.said.clear()
    party.hear("lowers the gun")
    assert party.said[0].startswith("Fifteen seconds")


def test_no_clock_runs_while_the_moderator_speaks():
    party = ByKeys(DEAL).play(["dawn"])
    left = party.view.timer.left
    party.press("0")
    assert party.play([]).view.timer.left == left


@pytest.mark.parametrize("victim", ["Cleo", "Ana"], ids=["decoy", "real"])
def test_a_soft_cue_comes_before_a_window_closes(victim):
    party = ByKeys(deal_of("villager werewolf seer", reveal="none")).play(
        [f"werewolves {victim}", "dawn", "dusk"]
    )
    party.await_call("seer")
    party.until(lambda: party.view.timer)
    closes = party.now + 10
    party.until(lambda: not party.view.timer)
    assert [time for time, e in party.log if isinstance(e, PlayCue)][-1] == pytest.approx(closes - 3)


def test_the_time_to_tap_two_shoulders_grows_with_the_table():
    def tapping(players):
        party = ByKeys(deal_of("nemesis werewolf", players=players, names=NAMES))
        party.hear("tap the two enemies")
        party.until(lambda: not party.view.speaking)
        began = party.now
        party.hear("meet your enemy")
        return party.now - began

    assert (tapping(6), tapping(20)) == pytest.approx((12, 24))


def test_the_pace_follows_the_slowest_switch_as_it_was_at_nightfall():
    party = ByPhones(deal_of("seer werewolf", players=25, names=NAMES)).play(["dawn"])
    party.feed(Scanning(9, 3))
    party.play(["dusk"]).feed(Phoned(9, Link.LOST))
    party.await_call("seer")
    party.until(lambda: party.view.timer)
    assert party.view.timer.total >= 3 * (8 + 2)


def test_one_switch_can_undo_a_verdict():
    party = BySwitch(DEAL).play(TRIAL)
    party.command(1, "hands", "6")
    party.answer(1, "yes")
    party.pass_time(1)
    party.press("space")
    party.pick("Yes")
    assert party.board.phase == "trial"


# Instructions


def test_with_all_on_phones_no_line_tells_of_keys_the_screen_or_shoulders():
    deal = deal_of("baker werewolf spy baby nemesis auditor", players=8)
    party = ByPhones(deal, seen=False)
    party.until(lambda: "first night" in party.prompt.question)
    party.answer(1, "go")
    party.play(["nemesis Ana Ben", "dawn", "nominate Ana Ben", "second Cleo", "vote Ana Cleo Dev Eli Fay"])
    lines = [effect.line.text.lower() for _, effect in party.log if isinstance(effect, Say)][2:]
    words = ("key", "press", "enter", "screen", "shoulder", "one is yes", "hands")
    assert [line for line in lines if any(word in line for word in words)] == []


def test_the_auditor_is_not_asked_for_her_numbers_again():
    party = ByPhones(deal_of("auditor werewolf")).play(["dawn", "nominate Ben Ana", "second Cleo"])
    party.cast(2, Move("hands", numbers=(5,)), ())
    party.until(lambda: len(party.prompt.slots) == 4)
    party.tap(1, ANSWER, "0", "0", "5", "1")
    party.tap(1, ANSWER, "yes")
    assert party.board.day.pleading and party.conductor.seat_view(1).prompt.slots == ()
