"""A speaker who goes on after the moderator has acted, and a yes in a loud room."""

import pytest

from tests.harness.party import ByKeys
from tests.harness.short_games import deal_of
from voicemod.game.notation import write
from voicemod.protocol.effects import Hush
from voicemod.protocol.inputs import ANSWER, Act, Corrected, Missed, Noisy, Source

DEAL = deal_of("villager werewolf seer villager werewolf", players=8)
TRIAL = ["dawn", "nominate Ana Fay", "second Cleo"]
NEVER_MIND = Corrected(Missed(withdrawn=True))


def spoken(command, *args):
    return Act(command, args, source=Source.VOICE)


def moves(party):
    made = [write(DEAL.table, move) for move in party.conductor.activity.referee.history.moves]
    return made[made.index("dawn") :]


def by_day(*played):
    return ByKeys(DEAL).play(played or ["dawn"])


def test_a_correction_cuts_the_reply_short_and_takes_the_place_of_the_move():
    party = by_day()
    party.utter("Moderator, Ana nominates Ben")
    before = len(party.log)
    party.feed(Corrected(spoken("nominate", "Ana", "Cleo")))
    assert party.log[before][1] == Hush()
    party.settle()
    assert moves(party) == ["dawn", "nominate Ana Cleo"]
    assert party.said[-1].startswith("Ana nominates Cleo.")


def test_a_retraction_takes_back_one_move_and_what_was_meant_may_follow():
    party = by_day("dawn", "nominate Dev Eli")
    party.utter("Moderator, Ana nominates Ben")
    party.settle()
    party.feed(NEVER_MIND)
    party.feed(NEVER_MIND)
    party.settle()
    assert (moves(party), party.said[-1]) == (["dawn", "nominate Dev Eli"], "Taken back.")
    party.feed(Corrected(spoken("nominate", "Ana", "Cleo")))
    assert moves(party) == ["dawn", "nominate Dev Eli", "nominate Ana Cleo"]


def test_a_correction_that_was_not_understood_leaves_nothing_standing():
    party = by_day(*TRIAL)
    party.utter("Moderator, five guilty")
    party.feed(Corrected(Missed()))
    party.settle()
    assert not party.prompt.slots
    assert party.said[-1].startswith("Sorry")


def test_a_corrected_answer_goes_to_its_own_question():
    party = by_day()
    party.feed(spoken("nominate", "Ana"))
    party.utter("Ben")
    assert moves(party)[-1] == "nominate Ana Ben"
    party.feed(Corrected(spoken(ANSWER, "Cleo")))
    assert moves(party) == ["dawn", "nominate Ana Cleo"]


def test_a_corrected_count_is_read_back_anew():
    party = by_day(*TRIAL)
    party.utter("Moderator, five guilty")
    party.feed(Corrected(spoken("hands", "3")))
    assert party.prompt.question.startswith("3 guilty")


@pytest.mark.parametrize(("first", "then"), [("yes", "no"), ("no", "yes")])
def test_a_yes_or_no_that_is_corrected_is_asked_for_again(first, then):
    party = by_day(*TRIAL)
    party.utter("Moderator, three guilty")
    party.utter(first)
    party.feed(Corrected(spoken(ANSWER, then)))
    assert len(moves(party)) == len(TRIAL)
    assert party.prompt.question.startswith("3 guilty")


def test_a_conviction_is_broken_off_and_the_table_is_asked():
    party = by_day(*TRIAL)
    party.utter("Moderator, six guilty")
    party.utter("yes")
    party.feed(Corrected(spoken(ANSWER, "no")))
    assert party.prompt.question.startswith("I am about to take this back")
    party.utter("yes")
    assert len(moves(party)) == len(TRIAL)
    assert not any("Villager" in line for line in party.said[-8:])


def test_it_never_takes_back_what_somebody_else_did():
    party = by_day()
    party.utter("Moderator, Ana nominates Ben")
    party.play(["second Cleo"])
    party.feed(NEVER_MIND)
    assert len(moves(party)) == 3


def test_a_call_for_the_vote_can_be_taken_back():
    party = by_day(*TRIAL)
    party.feed(spoken("call_vote"))
    party.feed(NEVER_MIND)
    party.pass_time(25)
    assert not any("Three, two, one" in line for line in party.said)


def test_at_night_a_correction_makes_no_sound():
    party = ByKeys(DEAL)
    party.await_call("werewolves")
    before = len(party.log)
    party.feed(NEVER_MIND)
    party.feed(Corrected(spoken("pause")))
    assert party.log[before:] == []


@pytest.mark.parametrize("loud", [False, True])
def test_in_a_loud_room_a_read_back_wants_the_wake_word_and_says_so(loud):
    party = by_day(*TRIAL)
    party.feed(Noisy(loud))
    party.utter("Moderator, five guilty")
    party.until(lambda: not party.view.speaking)
    assert party.prompt.firm == party.said[-1].endswith("Say moderator first.") == loud
    party.press("1")
    assert moves(party)[-1] == "hands 5"
