"""No one phone undoes, ends or overrides, and nobody's tap cancels another's question."""

import pytest

from tests.harness.party import ByKeys, ByPhones, ByWords
from tests.harness.short_games import deal_of
from voicemod.game.moves import Move
from voicemod.game.records import Noted
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Link, Phoned, Source

DEAL = deal_of("villager werewolf seer werewolf hunter mayor", players=8)
TRIAL = ["dawn", "nominate Ana Gus", "second Cleo"]


def forced(party, seat, command, *values):
    """A tap that the page may not even have offered, as one that was on its way would be."""
    party.pass_time(1)
    party.feed(Act(command, values, party.prompt.id, Source.PHONE, seat))


def heard(party):
    party.until(lambda: not party.view.speaking)
    return party.said


def ballots(party):
    return [party.conductor.seat_view(seat).ballot for seat in party.table.seats]


def marks(party):
    return {mark for chair in party.view.chairs for mark in chair.marks}


def mixed(*on_phones, deal=DEAL):
    party = ByKeys(deal, phones=True)
    for seat in on_phones:
        party.feed(Phoned(seat, Link.TAKEN))
    return party


def test_one_wolf_cannot_undo_the_hunters_shot_and_the_room_hears_who_did():
    party = ByPhones(DEAL).play(["werewolves Eli", "dawn", "hunter Ben"])
    party.tap(4, "undo")
    forced(party, 4, ANSWER, "yes")
    assert party.board.out == [2, 5] and "That is what Dev says." in party.prompt.question
    party.tap(1, ANSWER, "yes")
    assert party.board.out == [5] and "Dev and Ana agree." in heard(party)


def test_an_undone_verdict_keeps_the_ballots_and_waits_for_the_table():
    party = ByPhones(DEAL).play([*TRIAL, "vote Ana Ben"])
    party.tap(1, "undo")
    party.tap(3, ANSWER, "yes")
    party.pass_time(20)
    assert party.board.phase == "trial" and ballots(party) == [True] * 2 + [False] * 6
    assert ballots(ByPhones(records=party.records).play([])) == ballots(party)
    party.tap(1, "call_vote")
    party.hear("2 of 8. Gus is spared.")
    assert ballots(party.play(["nominate Ana Ben", "second Cleo"])) == [None] * 8


def test_ballots_go_with_a_trial_that_is_taken_back():
    party = ByPhones(DEAL).play(TRIAL)
    party.tap(1, "ballot", "yes")
    party.press("8", "1")
    assert ballots(party.play(["second Dev"])) == [None] * 8


def test_ballots_are_read_from_a_journal_that_kept_only_the_open_trials():
    records = [*ByPhones(DEAL).play(TRIAL).records, Noted("ballots", '{"2": true}')]
    party = ByPhones(records=records).play([])
    assert ballots(party)[:3] == [None, True, None]
    assert ballots(party.play(["hands 0", "nominate Ana Ben", "second Cleo"])) == [None] * 8


READ_BACKS = {
    "count": (TRIAL, 1, ("hands", "6"), 3),
    "shot": (["werewolves Eli", "dawn"], 5, (ANSWER, "Ben"), 5),
    "dusk": (["dawn"], 1, ("dusk",), 3),
}


@pytest.mark.parametrize("what", READ_BACKS)
@pytest.mark.parametrize(("question", "answer"), [("time", "left."), ("alive", "Still in"), ("help", "keys")])
def test_a_question_from_a_phone_is_answered_and_the_read_back_stands(what, question, answer):
    moves, asker, command, confirmer = READ_BACKS[what]
    party = ByPhones(DEAL).play(moves)
    party.tap(asker, *command)
    standing, played = party.prompt, party.board.phase
    party.tap(2, question)
    assert answer in " ".join(heard(party)[-2:]) and party.prompt == standing
    party.tap(confirmer, ANSWER, "yes")
    assert party.board.phase != played


def test_a_spoken_question_is_answered_and_the_read_back_is_said_again():
    party = ByWords(DEAL).play(TRIAL)
    party.utter("Moderator, six guilty")
    party.utter("Moderator, who is alive")
    assert heard(party)[-4].startswith("Still in") and party.said[-3] == "6 guilty, of 8."
    party.utter("yes")
    assert party.board.out == [7]


@pytest.mark.parametrize(
    "tap",
    [
        ("undo",),
        ("quit",),
        ("hands", "0"),
        ("more_time",),
        ("claim", "Ben", "seer"),
        ("call_vote",),
        (CANCEL,),
    ],
    ids=lambda tap: tap[0],
)
@pytest.mark.parametrize("asker", ["a phone", "the keys"])
def test_no_tap_takes_the_place_of_anothers_read_back(tap, asker):
    party = ByPhones(DEAL).play(TRIAL)
    party.tap(1, "hands", "6") if asker == "a phone" else party.press("4", "6", "enter")
    standing = party.prompt
    assert not party.conductor.seat_view(2).prompt.offer(tap[0])
    forced(party, 2, *tap)
    assert party.prompt == standing


def test_one_no_is_named_and_it_takes_two_to_drop_anothers_read_back():
    party = ByPhones(DEAL).play(TRIAL)
    party.tap(1, "hands", "6")
    standing = party.prompt
    party.tap(7, ANSWER, "no")
    forced(party, 7, ANSWER, "no")
    assert (
        heard(party)[-1] == "Gus says no. I ask the rest of you: is that right?" and party.prompt == standing
    )
    party.tap(2, ANSWER, "no")
    assert heard(party)[-2:] == ["Ben says no.", "Never mind."]


@pytest.mark.parametrize(
    ("taps", "line"),
    [
        (["call_vote"], "Ben calls the vote."),
        (["more_time"], "Ben asks for more time."),
        (["pause"], "Ben asks for a pause."),
        (["pause", "resume"], "Ben ends the pause."),
    ],
)
def test_the_room_hears_whose_phone_moved_the_clock(taps, line):
    party = ByPhones(DEAL).play(TRIAL)
    for tap in taps:
        party.tap(2, tap)
    assert heard(party).count(line) == 1


def test_nobody_is_named_for_a_pause_at_night():
    party = ByPhones(DEAL)
    party.await_call("seer")
    party.tap(3, "pause")
    party.tap(3, "resume")
    assert not any("Cleo" in line for line in heard(party)[-4:])


def test_one_phone_does_not_skip_anothers_look_at_their_card():
    party = ByKeys(DEAL, phones=True, seen=False)
    for seat in (2, 3):
        party.feed(Phoned(seat, Link.TAKEN))
    party.until(lambda: "Ana, take the screen" in party.prompt.question)
    party.tap(2, "skip_look")
    forced(party, 2, ANSWER, "yes")
    assert party.prompt.question.startswith("Skip Ana")


def test_a_yes_to_more_claims_is_a_claim_of_that_phones_own():
    party = ByPhones(deal_of("copycat werewolf seer")).play(["dawn", "claim Cleo seer"])
    party.hear("Any more claims?")
    party.tap(1, ANSWER, "yes")
    assert party.prompt.question == "Which card?" and not party.conductor.seat_view(2).prompt.slots


@pytest.mark.parametrize("count", [("hands", "0"), ("vote", "Dev")])
def test_a_count_before_the_vote_is_called_unfolds_no_ballot(count):
    def declined(ballot):
        party = mixed(1, 2, 3).play(TRIAL)
        for seat in (1, 2):
            party.tap(seat, "ballot", ballot)
        views = []
        party.watch = lambda party: views.append(party.view)
        party.command(3, *count)
        heard(party)
        party.press("0")
        return views, heard(party)

    assert declined("yes") == declined("no")


def test_such_a_count_is_added_to_the_ballots_once_it_is_confirmed():
    party = mixed(1, 2, 3).play(TRIAL)
    for seat in (1, 2):
        party.tap(seat, "ballot", "yes")
    party.cast(1, Move("hands", numbers=(3,)), ())
    assert "votes guilty" in marks(party) and "5 of 8. Gus is convicted." in heard(party)


def test_phones_are_asked_for_the_hands_and_only_for_counts_that_can_be():
    party = mixed(1, 2, 3).play(TRIAL)
    party.tap(1, "ballot", "yes")
    party.press("3")
    party.hear("How many hands")
    party.tap(2, "ballot", "yes")
    mine = party.conductor.seat_view(1).prompt
    for slot in (mine.slots[0], mine.offer("hands").slots[0]):
        assert [choice.number for choice in slot.choices] == list(range(7))
    forced(party, 3, CANCEL)
    party.tap(1, ANSWER, "3")
    assert party.prompt.question.startswith(
        "With the phones, 5 guilty, of 8. That convicts Gus. That is what Ana says"
    )


def test_a_read_back_is_not_read_on_once_a_phone_has_answered():
    party = ByPhones(DEAL).play(["werewolves Eli", "dawn"])
    party.tap(5, ANSWER, "Ben")
    party.tap(5, ANSWER, "yes")
    assert party.view.captions[-1].startswith("Bang!")


def test_a_weighted_count_is_read_back_with_the_figures_of_its_verdict():
    party = ByKeys(deal_of("influencer werewolf", players=9)).play(["dawn", "influencer Ana", *TRIAL[1:]])
    party.press("4", "6", "enter", "1")
    assert party.prompt.question.startswith("6 guilty. That makes 8 of 11 votes. That convicts Gus.")
    party.press("1")
    assert "8 of 11. Gus is convicted." in heard(party)
