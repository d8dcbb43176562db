from collections import Counter

import pytest

from tests.harness.party import ByKeys, ByPhones, BySwitch, ByWords, Party
from tests.harness.short_games import deal_of
from voicemod.conductor.output import Keep
from voicemod.game.moves import Move
from voicemod.game.records import Played
from voicemod.protocol.effects import Hush, Say
from voicemod.protocol.inputs import ANSWER, Act, Missed, Source, Written

DEAL = deal_of("seer werewolf sentinel")
BY_EAR = {"pane": False, "by_ear": True}


def at_call(call, deal=DEAL, players=ByKeys, **room):
    party = players(deal, **room)
    party.await_call(call)
    party.until(lambda: party.view.timer)
    return party


def time_of(party, text):
    return next(time for time, effect in party.log if isinstance(effect, Say) and effect.line.text == text)


def test_the_night_runs_by_itself():
    party = Party(DEAL)
    party.hear("Day 1.")
    assert [line for line in party.said if line.endswith("open your eyes.")] == [
        "Seer, open your eyes.",
        "Sentinel, open your eyes.",
        "Werewolves, open your eyes.",
        "The sun is up. Everyone, open your eyes.",
    ]


def test_keys_at_night_make_no_sound_and_change_nothing_on_the_screen():
    party = at_call("seer")
    before = len(party.log), party.view
    party.press("1", "enter", "9", "9", "a", "-", "*", "+", "space", "escape", "0", "8", "2")
    party.feed(Missed())
    assert (len(party.log), party.view) == before


def test_a_choice_can_be_changed_until_the_window_closes_and_is_answered_only_then():
    party = at_call("seer")
    party.press("2")
    assert party.conductor.pane[-1] == "You choose Ben."
    party.hear("Choose now")
    party.until(lambda: not party.view.speaking)
    closes = party.now + 3
    party.pass_time(2.9)
    party.press("3")
    assert not party.game.answers
    party.until(lambda: party.game.answers)
    assert party.now == pytest.approx(closes)
    assert party.conductor.pane == ("Cleo is not a wolf.",)
    party.hear("Seer, close your eyes.")
    assert party.conductor.pane == ()


def test_a_refusal_is_private_and_takes_back_the_earlier_pick():
    party = at_call("seer")
    party.press("2", "1")
    assert party.conductor.pane[-1] == "It must be somebody else. Nothing is chosen."
    party.hear("Day 1.")
    assert party.game.answers == []
    assert "It must be somebody else." not in party.said


def test_a_decoy_lasts_as_long_as_a_real_call_and_keys_do_nothing_in_it():
    def second_night(victim):
        party = ByKeys(deal_of("seer werewolf", reveal="none")).play([f"werewolves {victim}", "dawn", "dusk"])
        party.log.clear()
        party.await_call("seer")
        party.press("2")
        party.hear("Werewolves, open")
        return party, party.now - time_of(party, "Seer, open your eyes.")

    (dead, decoy), (living, real) = second_night("Ana"), second_night("Cleo")
    assert decoy == pytest.approx(real)
    assert (len(dead.game.answers), len(living.game.answers)) == (0, 1)


def test_every_call_leaves_one_record_before_it_is_closed_aloud():
    party = ByKeys(DEAL).play(["sentinel Dev", "dawn"])
    marks = [
        "keep" if isinstance(effect, Keep) else "close"
        for _, effect in party.log
        if (isinstance(effect, Keep) and isinstance(effect.record, Played))
        or (isinstance(effect, Say) and effect.line.text.endswith(", close your eyes."))
    ]
    assert marks == ["keep", "close"] * 3 + ["keep"]


def test_a_late_answer_does_not_land_in_the_next_call():
    party = at_call("seer")
    late = Act(ANSWER, ("Dev",), party.prompt.id)
    party.await_call("sentinel")
    party.feed(late)
    party.play(["werewolves Dev", "dawn"])
    assert party.board.out == [4]


def test_the_packs_window_is_twice_as_long():
    assert (
        at_call("werewolves", pace=7).view.timer.total == 2 * at_call("seer", pace=7).view.timer.total == 14
    )


@pytest.mark.parametrize(("second", "out"), [("Dev", [4]), ("Eli", []), (None, [4])])
def test_wolves_on_phones_see_each_others_picks_and_attack_only_if_all_picks_agree(second, out):
    party = at_call("werewolves", deal_of("werewolf werewolf", players=9), ByPhones)
    party.tap(1, ANSWER, "Dev")
    party.tap(3, ANSWER, "Fay")  # A sleeper's tap.
    assert party.conductor.seat_view(2).told == ("The pack: Ana and Ben.", "Dev: 1 of 2.")
    assert party.conductor.seat_view(3).told == ()
    assert "Ana" not in " ".join(party.conductor.pane)
    if second:
        party.tap(2, ANSWER, second)
    assert party.play(["dawn"]).board.out == out


def test_the_babys_cry_cuts_into_speech_and_discards_an_open_choice():
    party = ByKeys(deal_of("baby werewolf"))
    party.await_call("werewolves")
    party.press("3", "space")
    assert isinstance(party.log[-3][1], Hush)
    assert party.said[-1].startswith("Waaah!")
    assert party.conductor.pane == ()
    cried = party.now
    party.until(lambda: not party.view.dark)
    assert party.now - cried > 4
    assert party.board.out == []
    assert party.board.phase == "day"


def test_only_the_babys_own_phone_can_cry():
    party = at_call("werewolves", deal_of("baby werewolf"), ByPhones)
    party.tap(3, "baby")
    assert party.board.phase == "night"
    party.tap(1, "baby")
    assert party.board.phase == "day"


def test_a_cry_waits_until_a_convert_has_been_tapped():
    party = ByKeys(deal_of("baby preacher"))
    party.make(Move("preacher", (3,)))
    closed = party.now
    party.press("space")
    party.hear("Waaah!")
    assert "tap their shoulder" in party.said[-2]
    assert party.now - closed > 6


def test_a_convert_wakes_with_the_pack_that_night():
    party = ByKeys(deal_of("preacher")).play(["preacher Cleo"])
    party.await_call("werewolves")
    assert "The pack: Ana and Cleo." in party.conductor.pane


def test_news_goes_by_taps_unless_every_seat_has_a_channel():
    deal, moves = deal_of("ring_bearer werewolf"), ["ring_bearer Cleo Dev"]
    keyed = ByKeys(deal, earbuds=frozenset({3})).play(moves)
    assert "Ring Bearer, tap those two on the shoulder." in keyed.said
    assert [seat for seat, line in keyed.whispered if line.startswith("You are bound")] == [3]
    phoned = ByPhones(deal).play(moves)
    assert not any("shoulder" in line for line in phoned.said)
    assert phoned.conductor.seat_view(4).face.facts[-1].startswith("You are bound to Cleo.")


def test_the_couple_are_given_time_to_read_who_the_other_is():
    party = at_call("couple", deal_of("bride groom"), ByPhones)
    party.until(lambda: party.conductor.seat_view(1).told)
    party.pass_time(3)
    assert party.conductor.seat_view(1).told == ("Your Groom is Ben.",)


def test_speech_is_not_taken_at_night_unless_the_table_wants_it():
    party = at_call("seer", deal_of("seer werewolf baby"))
    party.feed(Act(ANSWER, ("Ben",), party.prompt.id, Source.VOICE))
    party.feed(Act("baby", (), party.prompt.id, Source.VOICE))
    party.hear("Day 1.")
    assert not party.game.answers
    assert "baby" not in party.board.used
    said = ByWords(DEAL).play(["seer Ben", "dawn"]).said
    assert not any("Ben" in line for line in said)


@pytest.mark.parametrize(
    ("keys", "line"), [("21", "Right."), ("20", "Wrong."), ("30", "Right."), ("31", "Wrong.")]
)
def test_with_no_screen_the_seer_hears_whether_her_guess_was_right(keys, line):
    party = at_call("seer", **BY_EAR)
    party.press(keys[0], "enter", keys[1])
    party.hear("Seer, close")
    assert party.said[-2] == line
    assert party.conductor.pane == ()


@pytest.mark.parametrize("keys", ["", "11", "2"], ids=["pass", "refused", "no guess"])
def test_with_no_guess_to_judge_a_fair_coin_is_tossed(keys):
    heard = Counter()
    for coin in range(60):
        party = at_call("seer", coin=coin, **BY_EAR)
        party.press(*keys)
        party.hear("Seer, close")
        heard[party.said[-2]] += 1
    assert min(heard["Right."], heard["Wrong."]) >= 20


def test_one_switch_hears_every_name_to_the_end_whenever_it_is_pressed():
    pressed, silent = BySwitch(DEAL).play(["seer Ben", "dawn"]), BySwitch(DEAL).play(["dawn"])
    assert pressed.game.answers == [(1, 2, True)]
    assert (pressed.said, pressed.now) == (silent.said, pytest.approx(silent.now))
    assert pressed.said.count("Fay") == 3


def test_every_phone_buzzes_in_every_call_and_only_wakers_are_woken():
    party = at_call("seer", players=ByPhones, eyes_open=True)
    views = [party.conductor.seat_view(seat) for seat in party.table.seats]
    assert len({view.buzz.serial for view in views}) == len({view.prompt for view in views}) == 1
    assert [view.buzz.wake for view in views] == [True, False, False, False, False, False]
    assert views[3].told == ("This is not your call. Tap anything.",)


def test_a_pause_hides_the_pane_and_the_call_starts_its_window_again():
    party = at_call("werewolves")
    party.pass_time(16)
    party.press("/")
    assert party.conductor.pane == ()
    party.pass_time(600)
    party.press("/")
    party.until(lambda: party.conductor.pane)
    assert party.said[-3].startswith("We go on. Everyone, close your eyes")
    assert party.said[-2] == "Werewolves, open your eyes."
    assert party.view.timer.left == 20


def test_a_line_written_in_its_call_changes_the_choice_but_one_written_ahead_follows_the_notation():
    lines = [Written("seer Ben", Source.FILE), Written("seer Cleo", Source.FILE)]
    ahead = Party(DEAL)
    ahead.run(lines)
    during = at_call("seer")
    during.run(lines)
    assert (ahead.game.answers, during.game.answers) == ([(1, 2, True)], [(1, 3, False)])


def test_a_call_with_no_allowed_target_passes():
    nights = [move for seat in range(1, 7) for move in (f"sentinel {seat}", "dawn", "dusk")]
    party = ByKeys(DEAL).play([*nights, "sentinel Ana", "werewolves Ana", "dawn"])
    assert (party.board.round, party.board.out) == (7, [1])


@pytest.mark.parametrize(("players", "seconds"), [(ByKeys, 20), (ByPhones, 10)])
def test_a_window_grows_with_the_table_only_if_somebody_must_reach_the_keys(players, seconds):
    party = players(deal_of("seer werewolf", players=20))
    party.until(lambda: party.view.timer)
    assert party.view.timer.total == seconds


@pytest.mark.parametrize("cards", ["seer werewolf", "actress werewolf"], ids=["real", "decoy"])
def test_on_the_first_night_a_call_is_made_again_with_three_seconds_left(cards):
    deal = deal_of(cards, spare="villager seer" * ("actress" in cards), start="day")
    party = ByKeys(deal).play([]).play(["actress Ana"] * ("actress" in cards))
    party.make(Move("dusk"))
    party.hear("Choose now")
    assert party.said[-1].startswith("Seer, open your eyes.") and party.view.timer.left == 3
    party.until(lambda: not party.view.speaking)
    party.pass_time(2.9)
    assert party.board.awake
    party.play(["dawn"]).said.clear()
    assert not any("Choose now" in line for line in party.play(["dusk", "dawn"]).said)


def test_one_switch_picks_among_twenty_by_groups_and_the_room_hears_the_same_whichever():
    def night(victim):
        party = BySwitch(deal_of("werewolf", players=20))
        party.make(Move("werewolves", (victim,)))
        heard = list(party.said), party.now
        return heard, party.play(["dawn"]).board.out

    (heard, out), (other, other_out) = night(13), night(20)
    assert (heard, out, other_out) == (other, [13], [20])
    assert sum(line.startswith("Seats") for line in heard[0]) == 4
