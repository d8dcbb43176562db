"""The listener's stages one by one, on bursts of noise and on made-up readings."""

import numpy as np
import pytest

from scripts.training.confidence import fit
from tests.hearing.table import GUESTS, asked
from voicemod.devices.audio.hearing.attempt import CLEAR_LEAD, Attempt
from voicemod.devices.audio.hearing.buffer import FRAME, SoundBuffer, frames
from voicemod.devices.audio.hearing.bursts import Bursts
from voicemod.devices.audio.hearing.clips import clip
from voicemod.devices.audio.hearing.engine import EngineName, Guess, Reading
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import Opening
from voicemod.devices.audio.hearing.names import by_sound
from voicemod.devices.audio.hearing.phrases import Background, Phrase, Segmenter
from voicemod.devices.audio.hearing.sequel import Sequel
from voicemod.devices.audio.hearing.sound import RATE
from voicemod.protocol.inputs import Act, Asked, Unsure
from voicemod.words.commands import ENGLISH


def buffered(buffer, bursts, room=-60):
    """Fills it frame by frame. Each burst is its start, its end and its level in decibels."""
    gains = np.full(8 * RATE, 10 ** (room / 20))
    for start, end, level in bursts:
        gains[round(start * RATE) : round(end * RATE)] = 10 ** (level / 20)
    sound = (np.random.default_rng(0).standard_normal(len(gains)) * gains).astype(np.float32)
    for frame in sound.reshape(-1, FRAME):
        buffer.add(frame, own=False)
        yield


def phrases_in(*bursts, room=-60):
    segmenter = Segmenter(buffer := SoundBuffer())
    return [phrase for _ in buffered(buffer, bursts, room) for phrase in segmenter.step()]


def bursts_in(*bursts):
    finder = Bursts(buffer := SoundBuffer())
    return [burst for _ in buffered(buffer, bursts) if (burst := finder.step(0))]


def span(phrase):
    return pytest.approx((phrase.start * FRAME / RATE, phrase.end * FRAME / RATE), abs=0.1)


def test_a_pause_ends_a_phrase_and_a_dip_does_not():
    first, second = phrases_in((1, 1.5, -20), (1.65, 2, -20), (2.5, 3, -20))
    assert (span(first), span(second)) == ((1, 2), (2.5, 3))


def test_soft_words_belong_to_a_phrase_in_a_quiet_room():
    (phrase,) = phrases_in((1, 1.5, -20), (1.5, 2, -35))
    assert span(phrase) == (1, 2)


def test_a_speaker_is_not_the_room_for_their_own_louder_words():
    last = phrases_in((1, 2, -24), (2.3, 3, -20), (3, 3.5, -35), room=-65)[-1]
    assert last.in_quiet
    assert last.end * FRAME / RATE == pytest.approx(3.5, abs=0.1)


def test_a_near_voice_is_cut_out_of_a_far_one_that_never_pauses():
    phrases = phrases_in((0.5, 8, -33), (3, 4, -20))
    assert span(max(phrases, key=lambda phrase: phrase.level)) == (3, 4)


def test_a_loud_word_over_distant_talk_is_a_burst():
    assert [span(burst) for burst in bursts_in((0.5, 8, -29), (3, 3.4, -20))] == [(3, 3.4)]


@pytest.mark.parametrize(
    "others",
    [[(2.4, 3, -28)], [(0.5, 8, -29), (1, 1.3, -22)], [(0.5, 8, -29), (3.8, 4.1, -22)]],
    ids=["the stressed word of a short sentence", "after a word as loud", "before a word as loud"],
)
def test_what_is_no_burst(others):
    assert (3, 3.4) not in [span(burst) for burst in bursts_in(*others, (3, 3.4, -20))]


@pytest.mark.parametrize(("room", "brisk", "seconds"), [(-60, True, 2.5), (-60, False, 4), (-35, True, 4)])
def test_whisper_gets_a_clip_without_its_long_silences(room, brisk, seconds):
    list(buffered(buffer := SoundBuffer(), [(1, 2, -20), (4, 5, -20)], room))
    assert len(clip(buffer, frames(1), frames(5), -20, brisk)) / RATE == pytest.approx(seconds, abs=0.2)


def test_steady_noise_holds_no_phrase():
    assert phrases_in(room=-20) == []


@pytest.mark.parametrize(
    ("text", "others", "taken"),
    [("Moderator, nice.", -60, True), ("Moderator, nice.", -30, False), ("Moderator, yes.", -30, True)],
)
def test_in_noise_only_a_plain_yes_is_one(text, others, taken):
    yes, voice = Act("answer", ("yes",)), Phrase(0, 20, -20, -30, Background(-60, -60, others))
    expectation = Expectation(GUESTS, asked("yesno"), Opening.WAKE, ENGLISH)
    reading = Reading(EngineName.WHISPER, (Guess(yes, 0),), text=text)
    assert Attempt(expectation, voice, (0, 20), reading, {}).heard == (yes if taken else None)


@pytest.mark.parametrize(("odds", "others", "kept"), [(-0.2, -30, True), (-1, -30, False), (-1, -60, True)])
def test_a_question_that_noise_has_garbled_is_not_passed_on(odds, others, kept):
    question, voice = Asked("Seat one, Mr. Girl."), Phrase(0, 20, -20, -30, Background(-60, -60, others))
    expectation = Expectation(GUESTS, asked("command"), Opening.WAKE, ENGLISH)
    reading = Reading(EngineName.WHISPER, asked=question, odds=odds)
    assert Attempt(expectation, voice, (0, 20), reading, {}).asked == (question if kept else None)


def look_at(*guesses):
    expectation = Expectation(GUESTS, asked("command"), Opening.WAKE, ENGLISH)
    reading = Reading(EngineName.WHISPER, tuple(Guess(act, score) for act, score in guesses))
    return Attempt(expectation, Phrase(0, 20, -20, -30, Background(-60, -60, -60)), (0, 20), reading, {})


def test_close_guesses_ask_only_when_they_differ_in_one_blank():
    def question(*rival):
        return look_at((Act("nominate", ("Alice", "Bruno")), 9), (Act(rival[0], rival[1:]), 8.9)).question()

    assert question("nominate", "Alice", "Dora") == Unsure(
        Act("nominate", ("Alice", "")), 1, ("Bruno", "Dora")
    )
    assert question("nominate", "Felix", "Dora") is None
    assert question("second", "Alice", "Bruno") is None


def test_the_first_words_of_a_guess_are_no_rival_to_it():
    whole = Act("second", ("Carmen", "Bruno"))
    assert look_at((whole, 9), (Act("second", ("Carmen",)), 8.9)).rival == (None, CLEAR_LEAD)
    assert look_at((whole, 9), (Act("second", ("", "Bruno")), 8.9)).rival == (None, CLEAR_LEAD)
    assert look_at((whole, 9), (Act("second", ("Felix",)), 8)).rival[1] == 1


@pytest.mark.parametrize(
    ("written", "name"), [("karmen", "Carmen"), ("she la", "Sheila"), ("feelix", "Felix")]
)
def test_a_misspelt_name_is_found_by_its_sound(written, name):
    likeness = by_sound(written, GUESTS, ENGLISH)
    assert max(likeness, key=likeness.get) == name
    assert likeness[name] > 0.7 > max(by_sound("sandwich", GUESTS, ENGLISH).values())


def test_the_fit_finds_the_weights_that_made_the_examples():
    chance = np.random.default_rng(0)
    rows = [
        {"evidence": {"lead": lead, "idle": idle}, "right": chance.logistic() < 2 * lead - 3, "weight": 1}
        for lead, idle in chance.uniform(0, 4, (4000, 2))
    ]
    weights = fit(rows, {})
    assert [weights.get(name, 0) for name in ("bias", "lead", "idle")] == pytest.approx([-3, 2, 0], abs=0.3)


@pytest.mark.parametrize(("text", "amends"), [("A mean wolf.", False), ("A mean Sheila.", True)])
def test_after_a_pause_a_mean_is_a_misread_i_mean_only_before_a_correction(text, amends):
    assert Expectation(GUESTS, asked("command"), Opening.BUTTON, ENGLISH).understand(text).amends == amends


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("I'm the Seer.", False),
        ("I'm the Mayor and I put Dora on trial.", False),
        ("Alice claims the Seer.", False),
        ("Claims the Seer.", True),
        ("I'm the Mayor.", True),
        ("I nominate.", True),
    ],
)
def test_a_speaker_who_says_i_has_not_been_cut_off(text, lost):
    expectation = Expectation(GUESTS, asked("command"), Opening.BUTTON, ENGLISH)
    assert expectation.lost_a_value(expectation.understand(text).heard, text) == lost


@pytest.mark.parametrize(
    ("text", "semitones", "counts"),
    [
        ("Oh no, I take it back.", 6, True),
        ("Oh no, I take it back.", -6, True),
        ("Oh no, I take it back.", 10, False),
        ("No, it should be Dora.", 2, True),
        ("No, it should be Dora.", 6, False),
    ],
)
def test_plain_second_thoughts_count_in_a_raised_voice_and_not_in_another(text, semitones, counts):
    expectation = Expectation(GUESTS, asked("command"), Opening.WAKE, ENGLISH)
    first, voice = "Moderator, I nominate Bruno.", Phrase(0, 20, -20, -30, Background(-60, -60, -60))
    sequel = Sequel(expectation, first, expectation.understand(first).heard, voice, 150)
    assert bool(sequel.after(text, voice, 150 * 2 ** (semitones / 12), asking=False)) == counts
