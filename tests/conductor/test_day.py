import pytest

from tests.harness.party import ByKeys, ByPhones, ByWords
from tests.harness.short_games import deal_of
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.conductor.output import Finish, Recap
from voicemod.game.moves import Move
from voicemod.protocol.effects import Hush, Receipt
from voicemod.protocol.inputs import ANSWER, Act, Source, Unsure, Written

DEAL = deal_of("seer werewolf hunter mayor")
TRIAL = ["dawn", "nominate Ana Ben", "second Cleo"]


def by_day(moves=("dawn",), deal=DEAL, players=ByWords, **room):
    party = players(deal, **room).play(moves)
    party.said.clear()
    return party


def say(party, *sentences):
    for sentence in sentences:
        assert party.utter(sentence), f"{sentence!r} is not listened for after {party.said[-2:]}"
        party.until(lambda: not party._speech)
        party.pass_time(0.1)
    return party


def test_a_trial_costs_two_commands_and_one_yes():
    party = say(by_day(), "Moderator, Ana and Cleo try Ben", "Moderator, four guilty")
    assert party.said[-3:-1] == ["4 guilty, of 6.", "That convicts Ben."]
    assert party.prompt.question.startswith("4 guilty, of 6. That convicts Ben. Is that right?")
    assert party.board.out == []
    assert say(party, "yes").board.ending == "village"
    assert party.view.title == "The village wins"


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        (["dawn"], "end the day"),
        (["dawn"], "Ben has to leave"),
        (["dawn"], "end the game"),
        (["dawn"], "Dev is the Mayor and tries Ben"),
        (TRIAL, "six guilty"),
        (TRIAL, "undo"),
        (["werewolves Cleo", "dawn"], "the Hunter shoots Ben"),
    ],
)
@pytest.mark.parametrize("answer", ["no", None])
def test_nothing_that_matters_happens_without_a_yes(moves, sentence, answer):
    party = by_day(moves)
    kept = len(party.records)
    say(party, f"Moderator, {sentence}", *filter(None, [answer]))
    party.pass_time(25)
    assert len(party.records) == kept
    assert {"Never mind.", "Nothing happens."} & set(party.said)


def test_a_new_command_replaces_the_one_being_read_back():
    party = say(by_day(TRIAL), "Moderator, five guilty", "Moderator, two guilty", "yes")
    assert "2 of 6. Ben is spared." in party.said


def test_only_what_could_be_said_now_is_listened_for():
    party = by_day(["werewolves Fay", "dawn"])
    for sentence in ("Ana seconds", "three guilty", "Fay nominates Ben", "Ana is the Governor"):
        assert not party.utter(f"Moderator, {sentence}")


def test_a_key_cuts_a_long_line_short_and_readers_still_get_it_all():
    party = by_day(players=ByKeys)
    party.press("0", "1")
    assert any(isinstance(effect, Hush) for _, effect in party.log[-20:])
    assert any("7, End the day." in line for line in party.said)
    assert party.said[-1] == "Who nominates?"


def test_doubt_between_two_players_is_asked_about():
    party = by_day()
    party.feed(Unsure(Act("nominate", ("Ana", ""), party.prompt.id, Source.VOICE), 1, ("Ben", "Dev")))
    assert party.said == ["Ben, seat 2? Or Dev, seat 4?"]
    assert say(party, "seat four").said[-1] == "Ana nominates Dev. Is there a second?"


def test_a_keyed_seat_that_is_no_choice_is_asked_for_again():
    party = by_day(players=ByKeys)
    party.press("1", "9", "enter")
    party.until(lambda: not party._speech)
    assert party.said[-2:] == ["That is not one of the choices.", "Who nominates?"]


def test_a_count_that_is_too_high_is_answered_with_the_range():
    party = by_day(TRIAL, players=ByKeys)
    party.press("4", "9", "enter")
    party.until(lambda: not party._speech)
    assert party.said[-2:] == ["Give a number from 0 to 6.", "How many hands for guilty?"]


def test_help_and_status_are_the_same_for_every_deal():
    def answers(cards):
        party = by_day(["werewolves Fay", "dawn"], deal_of(cards, reveal="none"))
        return say(party, "Moderator, help", "Moderator, who is alive", "Moderator, repeat").said

    assert answers("seer werewolf mayor") == answers("werewolf villager villager villager mayor seer")
    assert answers("seer werewolf")[-2:] == ["Still in: Ana, Ben, Cleo, Dev and Eli."] * 2


def test_any_card_is_explained_aloud():
    party = by_day()
    for role in BUILT_IN.values():
        assert say(party, f"Moderator, what does the {role.name} do").said[-1].endswith(role.description)


def test_the_days_timer_warns_and_only_asks_and_then_waits():
    party = by_day(day_seconds=120)
    party.until(lambda: party.view.paused)
    assert party.said[0] == "One minute of daylight is left."
    assert party.said.count("The sun is setting. Shall I end the day?") == 3
    assert party.board.phase == "day"


def test_the_table_may_end_the_day_at_sunset_or_ask_for_more_time():
    party = by_day(day_seconds=30)
    party.hear("The sun is setting.")
    say(party, "Moderator, more time")
    assert party.view.timer.left > 55
    party.hear("The sun is setting.")
    assert say(party, "yes").board.phase == "night"


def test_a_trials_timer_brings_the_defence_and_the_vote_and_the_count_needs_no_wake_word():
    party = by_day(TRIAL)
    party.hear("How many hands for guilty?")
    assert party.said[:3] == [
        "Half a minute until the vote.",
        "Ben, your final defence.",
        "Hands up for guilty. Three, two, one, vote!",
    ]
    assert say(party, "four", "yes").board.out == [2]


def test_a_hunter_who_says_nothing_is_warned_and_then_declines():
    party = by_day(["werewolves Cleo", "dawn"])
    party.hear("Day 1.")
    assert party.said[:2] == ["Fifteen seconds, Hunter. Say moderator first.", "The Hunter lowers the gun."]


def test_a_shown_influencers_hand_is_asked_for():
    party = by_day([*TRIAL, "influencer Ana"], deal_of("influencer werewolf"))
    say(party, "Moderator, three guilty")
    assert party.said[-1] == "Is the hand of Ana among them?"
    assert "5 of 8. Ben is convicted." in say(party, "yes", "yes").said


def test_phones_ballots_stay_folded_and_are_added_to_the_hands():
    party = by_day(TRIAL, players=ByPhones)
    for seat, ballot in ((1, "yes"), (2, "no"), (3, "yes")):
        party.tap(seat, "ballot", ballot)
    assert party.view.chairs[0].marks == party.view.chairs[2].marks == ("has voted",)
    party.press("4", "2", "enter", "1")
    party.settle()
    assert "4 of 6. Ben is convicted." in party.said


def test_a_phone_acts_for_its_own_seat_alone_and_only_the_holders_phone_confirms():
    party = by_day(players=ByPhones)
    party.feed(Act("nominate", ("Ana", "Ben"), party.prompt.id, Source.PHONE, 3))
    assert party.said == []
    party.press("5", "1", "enter", "4", "enter", "2", "enter", "1")
    party.feed(Act(ANSWER, ("yes",), party.prompt.id, Source.PHONE, 3))
    assert party.board.shown == {}
    party.tap(4, ANSWER, "yes")
    assert party.board.shown == {4: "mayor"}


def test_a_spoken_yes_cannot_test_anothers_card():
    party = say(by_day(night_voice=False, players=ByKeys), "Moderator, Dev is the Mayor and tries Ben")
    assert not party.utter("yes")
    party.pass_time(60)
    assert party.board.shown == {}


@pytest.mark.parametrize(
    ("cards", "out"), [("copycat werewolf", [1]), ("villager werewolf villager copycat", [])]
)
def test_any_more_claims_is_asked_a_minute_after_the_latest_claim_debt_or_none(cards, out):
    party = by_day(deal=deal_of(cards))
    say(party, "Moderator, Cleo claims Seer")
    party.pass_time(30)
    claimed = party.now
    party.utter("Moderator, Dev claims Seer")
    party.hear("Any more claims?")
    assert party.now - claimed == pytest.approx(60, abs=0.01)
    party.hear("The claims are closed.")
    assert party.board.out == out


def test_the_cryptographers_keyed_letter_is_said_once_and_never_repeated():
    party = ByKeys(deal_of("cryptographer werewolf")).play(["werewolves Ana"])
    party.hear("Silence, please.")
    party.command(1, "cryptographer", "Ana", "Q")
    party.press("1")
    party.settle()
    party.press("*")
    party.settle()
    assert party.said.count("The letter is Q.") == 1
    assert party.said[-1].startswith("Ana is the Cryptographer.")


def test_the_advocate_is_offered_the_defence_whenever_she_might_be_out():
    deal = deal_of("villager werewolf advocate", reveal="none")
    party = say(by_day(["werewolves Fay", *TRIAL], deal), "Moderator, call the vote")
    assert party.said[0].startswith("If the Advocate is out")


@pytest.mark.parametrize(("numbers", "out"), [("zero zero five one", []), ("zero zero four two", [1])])
def test_the_auditors_numbers_are_read_back_and_the_pause_runs_its_course(numbers, out):
    party = by_day(["dawn", "nominate Ben Ana", "second Cleo"], deal_of("auditor werewolf"))
    say(party, "Moderator, five guilty", "yes")
    convicted = party.now
    say(party, numbers, "yes")
    party.until(lambda: not party.board.day.pleading)
    assert party.now - convicted == pytest.approx(20, abs=0.2)
    assert party.board.out == out


def test_duties_are_told_in_private():
    party = by_day(TRIAL, deal_of("optimist werewolf loyalist"), earbuds=frozenset({1, 4}))
    assert party.whispered == [(1, "Your duty: vote to spare.")]
    assert party.conductor.seat_view(3).told == ("Your first vote binds you for the whole game.",)


def test_the_actress_sees_her_new_card_alone_and_an_undone_draw_gives_the_same_card():
    party = by_day(deal=deal_of("actress werewolf", spare="siren mayor"), players=ByKeys)
    panes = []
    party.watch = lambda party: panes.extend(party.conductor.pane)
    party.play(["actress Ana"]).press("8", "1")
    assert party.game.cards[1] == "actress"
    party.play(["actress Ana"])
    assert party.game.cards[1] == "siren"
    assert any(line.startswith("You are the Siren.") for line in panes)
    assert not any("Siren" in line for line in party.said)


def test_undo_reads_back_takes_back_and_says_where_the_game_stands():
    party = say(by_day(TRIAL), "Moderator, undo")
    assert party.said[:2] == ["I am about to take this back:", "Cleo seconds."]
    assert say(party, "yes").said[-3:] == ["Taken back.", "It is day 1.", "Ana has nominated Ben."]
    assert party.board.phase == "day"


def test_undo_warns_before_it_crosses_a_shown_card_and_never_reopens_a_night():
    party = say(by_day(["dawn", "mayor Dev Ben"]), "Moderator, undo")
    assert "A card or a side was shown, and I cannot make you forget it." in party.said
    assert say(party, "yes", "Moderator, undo").said[-1].endswith("A night cannot be reopened.")


def test_a_conviction_can_be_undone_until_the_first_call_and_an_ending_until_the_story():
    for accused in ("Eli", "Ben"):
        party = say(by_day(), f"Moderator, Ana and Cleo try {accused}", "Moderator, five guilty", "yes")
        say(party, "Moderator, undo", "yes")
        assert (party.board.phase, party.board.out, party.view.dark) == ("trial", [], False)
        assert not any(isinstance(effect, Recap) for _, effect in party.log)


def test_a_pause_stops_the_days_clock():
    party = by_day()
    left = party.view.timer.left
    say(party, "Moderator, pause").pass_time(3000)
    say(party, "Moderator, resume").pass_time(0.001)
    assert party.view.timer.left == left


def test_a_typed_move_is_read_back_and_a_refusal_names_its_cause():
    party = by_day()
    for line in ("second Ana", "nominate Ana Zed", "dusk", "y"):
        party.feed(Written(line))
        party.until(lambda: not party._speech)
    assert party.said[:3] == [
        "Nobody has made that nomination.",
        "There is no such player.",
        "End the day with no conviction.",
    ]
    assert party.board.phase == "night"


def test_after_the_end_comes_the_story_and_again_finishes_the_game():
    party = by_day([*TRIAL, "vote Ana Cleo Dev Eli"])
    assert party.view.chairs[0].card == "Seer"
    assert "Ana was the Seer." in say(party, "Moderator, tell the story").said
    assert say(party, "Moderator, again").log[-1][1] == Finish(again=True)


def test_a_game_that_is_given_up_keeps_its_secrets():
    party = say(by_day(), "Moderator, end the game", "yes")
    assert party.view.scene == "over"
    assert not any(chair.card for chair in party.view.chairs)
    assert not party.utter("Moderator, tell the story")


def test_a_hunter_with_nobody_to_shoot_is_not_waited_for():
    leaving = [f"leave {name}" for name in ("Cleo", "Dev", "Eli", "Fay")]
    party = ByKeys(deal_of("deadliest hunter")).play(["dawn", *leaving, "deadliest Ana Ben"])
    assert party.board.ending == "nobody"
    assert not any("shoot" in line for line in party.said)


@pytest.mark.parametrize(
    ("moves", "typed", "line"),
    [
        (["dawn"], "Ana nominates O'Brien", "Ana nominates O'Brien. Is there a second?"),
        (["dawn"], "nominate Ana O'Brien", "Ana nominates O'Brien. Is there a second?"),
        (["dawn"], "Moderator, Mary Jane and seat 4 try Ana.", "Ana is on trial."),
        (["dawn"], "what does the siren do?", f"Siren. {BUILT_IN['siren'].description}"),
        (["dawn", "nominate 1 2", "second 3"], "five guilty", "5 guilty, of 6."),
        (["dawn", "nominate 1 2", "second 3"], "Ana, Dev and Eli vote guilty", "Guilty: Ana, Dev and Eli."),
    ],
)
def test_a_command_may_be_typed_as_it_is_said(moves, typed, line):
    party = by_day(moves, deal_of("werewolf", names=["Ana", "O'Brien", "Mary Jane", "Dev", "Eli", "Fay"]))
    party.feed(Written(typed, Source.KEYS))
    party.until(lambda: line in party.said)


@pytest.mark.parametrize(("last", "paused"), [("resume", False), ("dusk", True)])
def test_moves_that_are_written_after_a_pause_wait_for_its_end(last, paused):
    party = by_day()
    for text in ("alive", "pause", "nominate Ana Ben", last):
        party.feed(Written(text, Source.FILE))
    party.settle()
    assert (party.view.paused, bool(party.board.day.nominations)) == (paused, not paused)


def test_a_line_that_was_read_just_before_the_prompt_changed_is_read_again():
    party = by_day(TRIAL)
    party.cast(1, Move("hands", numbers=(5,)), ())
    party.until(lambda: party.board.ending and not party.view.speaking)
    late = Written("again", Source.FILE, read_at=party.prompt.id)
    assert party.conductor.step(party.now + 60, late)[-1] == Receipt(taken=False)
