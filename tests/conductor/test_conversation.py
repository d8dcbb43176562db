"""The conductor's side of talking to it as to a person."""

import pytest

from tests.harness.party import ByKeys, ByWords
from tests.harness.short_games import deal_of, played
from voicemod.game.notation import write_moves
from voicemod.game.records import History
from voicemod.protocol.inputs import Act, Component, Health, Missed, Source

DEAL = deal_of("seer werewolf hunter mayor")
NOMINATED = ["dawn", "nominate Ana Ben"]
TRIAL = [*NOMINATED, "second Cleo"]


def by_day(moves=("dawn",), deal=DEAL, **room):
    party = ByWords(deal, **room).play(moves)
    party.said.clear()
    return party


def tell(party, command, *args, then=None):
    party.feed(Act(command, args, party.prompt.id, Source.VOICE, then=then))
    party.until(lambda: not party.view.speaking and (party.idle or party.prompt.slots))
    return party


def test_a_nominator_and_a_seconder_may_go_unnamed_and_the_game_file_says_so():
    party = tell(by_day(), "nominate", "", "Ben")
    assert party.prompt.expects == ("second",)
    assert tell(party, "second").said == [
        "Ben is nominated. Is there a second?",
        "Seconded.",
        "Ben is on trial.",
    ]
    assert write_moves(History.of(party.records))[1][-2:] == ["nominate ? Ben", "second ?"]


def test_a_guest_called_by_a_question_mark_comes_first():
    result = played("werewolf", "dawn;nominate ? Ben;second ?", names=["?", "Ben", "C", "D", "E", "F"])
    assert result["refused"] == [3]


def test_a_second_needs_the_wake_word_once_anything_else_has_happened():
    assert tell(by_day(NOMINATED), "alive").prompt.expects == ()


@pytest.mark.parametrize(
    ("command", "args", "question"),
    [
        ("nominate", ("Ana", ""), "Who is accused?"),
        ("nominate", (), "Who is accused?"),
        ("claim", ("", "seer"), "Who claims?"),
        ("mayor", ("", "Ben"), "Who has that card?"),
        ("mayor", ("Dev",), "On whom?"),
    ],
)
def test_half_a_command_brings_a_question_for_the_other_half(command, args, question):
    assert tell(by_day(), command, *args).said == [question]


def test_the_keys_still_ask_who_nominates():
    party = ByKeys(DEAL).play(["dawn"])
    party.press("1")
    assert party.said[-1] == "Who nominates?"


@pytest.mark.parametrize(
    "act",
    [Act("nominate", ("Ana", "Ben"), then=Act("second", ("Cleo",))), Act("try", ("Ana", "Cleo", "Ben"))],
)
def test_a_second_in_the_same_breath_is_not_asked_for(act):
    party = tell(by_day(), act.command, *act.args, then=act.then)
    assert party.said == ["Ana nominates Ben.", "Cleo seconds.", "Ben is on trial."]


def test_nobody_seconds_their_own_nomination_in_one_breath():
    party = tell(by_day(), "nominate", "Ana", "Ben", then=Act("second", ("Ana",)))
    assert (party.said, party.board.day.nominations) == (["Somebody else must second it."], [])


def test_two_commands_in_one_breath_are_both_taken():
    party = tell(by_day(), "claim", "Ana", "seer", then=Act("nominate", ("Ana", "Ben")))
    assert party.said == ["Ana claims to be the Seer.", "Ana nominates Ben. Is there a second?"]
    assert tell(by_day(TRIAL), "call_vote", then=Act("hands", ("4",))).said[0] == "4 guilty, of 6."


def test_a_count_may_be_corrected_at_its_read_back():
    party = tell(by_day(TRIAL), "hands", "5")
    assert "hands" in party.prompt.expects
    assert tell(party, "hands", "2").prompt.question.startswith("2 guilty, of 6.")


@pytest.mark.parametrize(
    ("moves", "wording"), [(["dawn"], "I nominate"), (NOMINATED, "second"), (TRIAL, "let's vote")]
)
def test_a_miss_brings_a_wording_that_would_work_and_the_keys_come_last(moves, wording):
    party = by_day(moves)
    for _ in range(3):
        party.feed(Missed())
        party.settle()
    assert wording in party.said[0]
    assert ["keys" in line for line in party.said] == [False, False, True]


def test_a_command_that_was_taken_back_is_acknowledged_and_is_no_miss():
    party = by_day()
    for _ in range(3):
        party.feed(Missed(withdrawn=True))
        party.settle()
    assert party.said == ["Never mind."] * 3


@pytest.mark.parametrize("hears", [True, False])
def test_an_unanswered_question_is_repeated_with_the_need_for_the_wake_word(hears):
    party = by_day()
    party.feed(Health(Component.MICROPHONE, hears))
    tell(party, "dusk").hear("Never mind.")
    assert party.said[-2].endswith("Say moderator first.") == hears


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("time", ["About 2 minutes are left."]),
        ("out", ["Out so far: Eli and Fay.", "Eli was not a wolf.", "Fay was not a wolf."]),
        ("last_night", ["Last night we lost Fay.", "Fay was not a wolf."]),
        ("accused", ["Ben is on trial."]),
        (
            "majority",
            [
                "It takes 3 votes to convict, out of 4.",
                "That is more than half of the votes of those still in.",
            ],
        ),
        ("deck", ["In the deck:", "Seer.", "4 Villagers.", "Werewolf."]),
        (
            "wolves",
            [
                "That is for you to find out.",
                "The deck began with one card on the wolves' side.",
                "None has been found yet.",
            ],
        ),
    ],
)
@pytest.mark.parametrize("cards", ["seer werewolf", "werewolf villager seer"])
def test_questions_are_answered_from_public_facts_whatever_the_deal(question, answer, cards):
    moves = ["werewolves Fay", "dawn", "leave Eli", "nominate Ana Ben", "second Cleo"]
    assert tell(by_day(moves, deal_of(cards, reveal="team")), question).said == answer
