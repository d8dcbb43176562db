"""Questions, conditions and reports make no move, and a count is worked out or left alone."""

import pytest

from scripts.benchmarks.questions import scoring
from tests.harness.situations import NAMES, meant
from voicemod.protocol.inputs import Act

NO_MOVE = ("sorry?", "withdrawn")


@pytest.mark.parametrize(
    ("moment", "sentence"),
    [
        ("trial", "do we need five votes?"),
        ("trial", "we need five guilty"),
        ("trial", "can I vote for myself"),
        ("trial", "do I have to vote"),
        ("second", "Cleo, do you second?"),
        ("second", "Cleo seconded, right?"),
        ("day", "I nominate anyone but Ben"),
        ("day", "wait, is Ben out?"),
        ("day", "what was Ben's card?"),
        ("day", "Dev said, I nominate Ben"),
        ("trial", "seven hands, two of them for spare"),
        ("trial", "three girls and two boys for guilty"),
        ("trial", "nine guilty, five not guilty"),
        ("trial", "six to three to spare him"),
        ("day", "a wolf would claim villager here"),
        ("trial", "all except one or two"),
        ("trial", "five to four"),
        ("day", "for example, I nominate Ben"),
        ("day", "Ben is probably the Seer"),
        ("day", "the Mayor can put Ben on trial"),
        ("day", "Ana wanted to nominate Ben"),
        ("trial", "once Ben has spoken, let's vote"),
        ("day", "we paused for the speeches"),
        ("second", "I'll second it provided he gets a hearing"),
        ("second", "buy me a drink and maybe I'll second"),
        ("second", "I said one second"),
        ("trial", "when Jo gets back, then we'll vote"),
        ("day", "I need a reminder to feed the cat"),
    ],
)
def test_it_makes_no_move(moment, sentence):
    assert meant(f"Moderator, {sentence}", moment) in NO_MOVE


@pytest.mark.parametrize(
    ("sentence", "hands"),
    [
        ("all guilty but two", 10),
        ("five guilty and one more", 6),
        ("everyone except Ben, Cleo and Dev", 9),
        ("three innocent, the rest guilty", 9),
        ("Dev, Eli and three others", 5),
    ],
)
def test_sums_and_exceptions_are_worked_out(sentence, hands):
    assert meant(f"Moderator, {sentence}", "trial") == f"hands {hands}"


@pytest.mark.parametrize(
    ("moment", "sentence", "meaning"),
    [
        ("day", "can I send Ben to the dock?", "nominate ? Ben"),
        ("day", "Ana wants Ben on trial, okay?", "nominate Ana Ben"),
        ("day", "I nominate Ben for what he said earlier", "nominate ? Ben"),
        ("day", "can we take a break for cake?", "pause"),
        ("day", "undo what I just said", "undo"),
        ("trial", "five to four for guilty", "hands 5"),
    ],
)
def test_a_request_is_a_move_though_it_asks_or_gives_its_reason(moment, sentence, meaning):
    assert meant(f"Moderator, {sentence}", moment) == meaning


def test_a_comma_parts_two_names_though_a_guest_has_both():
    names = ("Mary", "Ben", "Jane", "Mary Jane", *NAMES[4:])
    assert meant("Moderator, Mary, Jane and Gus vote guilty", "trial", names) == "vote Mary Jane Gus"
    assert meant("Moderator, Mary Jane and Gus vote guilty", "trial", names) == "vote 'Mary Jane' Gus"


def test_a_name_that_is_also_a_word_or_a_card():
    names = (*NAMES[:3], "Will", "Mason", "Sue", *NAMES[6:])
    assert meant("moderator, I will second", "nominated", names) == "second ?"
    assert meant("Moderator, Will seconds", "nominated", names) == "second Will"
    assert meant("Moderator, I'm Mason, I nominate Sue", "day", names) == "nominate Mason Sue"
    assert meant("Moderator, I'm the Mason", "day", names) == "claim ? mason"


@pytest.mark.parametrize(
    ("moment", "sentence", "meaning"),
    [
        ("day", "repetí eso", "repeat"),
        ("day", "repítalo", "repeat"),
        ("day", "Ana acaba de acusar a Ben", "nominate Ana Ben"),
        ("paused", "seguí", "resume"),
        ("trial", "veinte y un votos", "hands 21"),
        ("day", "acuso a María Luz", "nominate ? 'Mª Luz'"),
    ],
)
def test_spanish_as_it_is_spoken(moment, sentence, meaning):
    assert meant(f"Moderador, {sentence}", moment, (*NAMES[:11], "Mª Luz"), "es") == meaning


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_question_that_it_was_tuned_on_is_a_move(language):
    at = scoring.party(language, "trial")
    moves = [
        row["text"]
        for row in scoring.rows(scoring.TUNING / language / "not-moves.tsv")
        if row["kind"] == "question"
        and isinstance(act := scoring.read(row["text"], at), Act)
        and act.command in ("hands", "vote", "claim", "undo")
    ]
    assert moves == []
