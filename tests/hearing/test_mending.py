"""Which misread words are put right. How well a variant fits the sound is given here, in Whisper's place."""

import numpy as np
import pytest

from tests.harness.situations import in_notation, situation
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import Opening
from voicemod.devices.audio.hearing.lexicon import distance, quick_pronunciation, quick_pronunciations
from voicemod.devices.audio.hearing.near_words import SoundIndex
from voicemod.devices.audio.hearing.whisper.candidates import DROPPED, Candidate, guesses
from voicemod.devices.audio.hearing.whisper.mending import Transcript, mend
from voicemod.devices.audio.hearing.whisper.route import Route
from voicemod.words.commands import ENGLISH


def mended(text, odds=-1.0, moment="day", opening=Opening.WAKE):
    """What the variants mean, if each is so much less likely than the transcript."""
    guests, prompt = situation(moment)
    expectation = Expectation(guests, prompt, opening, ENGLISH)
    read = Transcript(text, Route(()), expectation.understand(text))
    found = mend(read, expectation, lambda texts: [Route((), odds=odds) for _ in texts])
    return [in_notation(each.meant.heard, prompt) for each in found]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Moderator, then accuses Cleo.", "nominate Ben Cleo"),
        ("Moderator, Ben Nominex Cleo.", "nominate Ben Cleo"),
        ("Moderator, Ben is pointing the finger at clear.", "nominate Ben Cleo"),
    ],
)
def test_a_word_that_sounds_like_a_better_one_is_mended_if_the_sound_allows(text, meant):
    assert meant in mended(text)
    assert mended(text, odds=-7) == []


@pytest.mark.parametrize(
    "text",
    [
        "Moderator, Ana nominates Ben.",
        "The moderator nominates Ben.",
        "Moderation, Ana nominates Ben.",
        "Moderator, Ana does not nominate Ben, by the bye.",
        "Moderator, Ana nominates Ben, sorry, weight.",
        "Moderator, Ana nominates Ben, hang gone.",
    ],
)
def test_no_mending_makes_a_move_of_talk_or_of_what_may_be_taken_back(text):
    assert not {"nominate Ana Ben", "nominate ? Ben"} & {*mended(text)}


@pytest.mark.parametrize("text", ["Moderator, who nominated Ben.", "Moderator, when nominated Cleo?"])
def test_no_mending_makes_a_move_of_a_question(text):
    assert not [each for each in mended(text) if each.startswith("nominate")]


def test_a_second_does_not_lose_its_name_to_a_word_like_it():
    assert "second Dev" in mended("Moderator, deaf seconds.", moment="nominated")
    assert "second Ben" in mended("Moderator, then seconds.", moment="nominated")


def test_a_bare_remark_is_not_mended_into_an_answer():
    assert mended("Guess.", moment="confirm", opening=Opening.ANSWER) == []


@pytest.mark.parametrize(("written", "kept"), [("no one nominates Ben", False), ("no nominates Ben", True)])
def test_a_name_does_not_stand_in_for_a_longer_negation(written, kept):
    expectation = Expectation(*situation("day", ("Noah", "Ben", *"CDEFGHIJKL")), Opening.BUTTON, ENGLISH)
    plain, free = (
        Candidate(Route(()), text, len(text.replace(" ", "")), expectation.understand(text))
        for text in ("Noah nominates Ben", written)
    )
    assert (plain.meant.heard in [guess.heard for guess in guesses([plain], [free], 2, DROPPED)]) == kept


def test_the_index_agrees_with_the_distance_of_two_words():
    sounds = quick_pronunciations({"second", "nominate", "a", "werewolf", "zzyzx"}, ENGLISH)
    assert sounds == {word: quick_pronunciation(word, ENGLISH) for word in sounds}
    for said in (quick_pronunciation(word, ENGLISH) for word in ("sickened", "dominated", "i", "wolf")):
        likes = {word: 1 - distance(said, each) / max(len(said), len(each)) for word, each in sounds.items()}
        near = SoundIndex(sounds, 0).near(said)
        assert [like for like, _ in near] == pytest.approx(np.sort([*likes.values()])[:-4:-1])
        assert [like for like, _ in near] == pytest.approx([likes[word] for _, word in near])
