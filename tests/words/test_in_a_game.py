"""Everyday words at the live moderator: as transcripts, as typed lines, and through the engines' graph."""

import pytest

from tests.harness.party import ByWords
from tests.harness.short_games import deal_of
from tests.harness.situations import situation
from voicemod.cli.transcript import transcribe
from voicemod.devices.audio.hearing.caption import caption
from voicemod.game.notation import write_moves
from voicemod.game.records import History
from voicemod.protocol.inputs import Source, Written
from voicemod.words.commands import ENGLISH
from voicemod.words.understanding import understand


def by_day():
    return ByWords(deal_of("seer werewolf hunter mayor")).play(["dawn"])


def moves(party):
    played = write_moves(History.of(party.records))[1]
    return played[played.index("dawn") + 1 :]


def test_a_trial_in_everyday_words():
    party = by_day()
    for sentence in [
        "Moderator, I'm the Seer.",
        "It's Ana.",
        "Um, moderator, can we put Cleo, sorry, Ben on trial?",
        "I will!",
        "Okay moderator, five not guilty.",
        "Five.",
        "No, it was four.",
        "Yep, that's it.",
    ]:
        party.chat(sentence)
    assert moves(party)[:3] == ["claim Ana seer", "nominate ? Ben", "second ?"]
    assert any(line.startswith("4 guilty, of 6") for line in party.said)
    assert list(party.board.out) == [2]


@pytest.mark.parametrize(
    ("sentences", "played"),
    [
        (["Moderator, I nominate Ben", "me"], ["nominate ? Ben", "second ?"]),
        (["Moderator, Ana accuses Ben", "Cleo"], ["nominate Ana Ben", "second Cleo"]),
        (["Moderator, I nominate Ben and Cleo seconds"], ["nominate ? Ben", "second Cleo"]),
    ],
)
def test_the_engines_graph_has_the_commonest_forms(sentences, played):
    party = by_day()
    for sentence in sentences:
        assert party.utter(sentence)
        party.settle()
    assert [move.removesuffix(" Ben") if move[0] == "s" else move for move in moves(party)] == played


@pytest.mark.parametrize("source", [Source.KEYS, Source.FILE])
@pytest.mark.parametrize(
    ("lines", "played"),
    [
        (["nominate Ben", "seconded"], ["nominate ? Ben", "second ?"]),
        (["ana would like to accuse ben, no, cleo"], ["nominate Ana Cleo"]),
        (["don't nominate Ben"], []),
    ],
)
def test_typed_lines(lines, played, source):
    party = by_day()
    for line in lines:
        party.feed(Written(line, source))
        party.settle()
    assert moves(party) == played


@pytest.mark.parametrize("line", ["nominate Ana Ben Cleo", "dusk Ben", "leave Ana Zed", "nominate Zed Ben"])
def test_a_piped_move_with_a_slip_in_it_is_still_refused(line):
    party = by_day()
    party.feed(Written(line, Source.FILE))
    party.settle()
    assert (moves(party), party.view.dark) == ([], False)


@pytest.mark.parametrize(
    ("moment", "text", "heard", "asked"),
    [
        ("day", "I nominate Ben and Cleo seconds", ["nominate ? Ben", "second Cleo"], []),
        ("nominated", "seconded", ["second ?"], []),
        ("nominated", "Cleo seconds Ben", ["second Cleo Ben"], []),
        ("day", "I'm the Seer", [], ["Who claims?"]),
        ("day", "I'm the Mayor and I try Ben", [], ["Who has that card?"]),
        ("day", "Ana is the Mayor", [], ["On whom?"]),
        ("day", "Ana nominates", [], ["Who is accused?"]),
        ("day", "Ana nominates Ana", [], ["again, please?"]),
        ("day", "I nominate Ben or Cleo", [], ["Ben or Cleo?"]),
        ("day", "don't end the day", [], []),
    ],
)
def test_what_voicemod_hear_prints(moment, text, heard, asked):
    guests, prompt = situation(moment)
    result = understand(text, guests, prompt, ENGLISH, addressed=True).heard
    assert transcribe([result], prompt, ENGLISH) == (heard, asked)


def test_the_caption_shows_both_commands_of_a_breath():
    guests, prompt = situation("day")
    act = understand("Moderator, I nominate Ben and Cleo seconds", guests, prompt, ENGLISH).heard
    assert caption(act, prompt, ENGLISH) == "Nominate: ?, Ben; Second: Cleo"
