"""When the moderator listens, with the fall-back engine."""

from dataclasses import replace

import numpy as np
import pytest

from tests.hearing.table import GUESTS, TRIAL, asked, brief, heard, said, silence, voice
from voicemod.devices.audio.hearing.caption import caption
from voicemod.devices.audio.hearing.listener import Listener
from voicemod.devices.audio.hearing.sound import RATE
from voicemod.protocol.inputs import Act, Missed, Source
from voicemod.words.commands import ENGLISH

UNDO = "Moderator, take that back"


@pytest.fixture
def listener(sphinx):
    def listener(prompt, **options):
        listener = Listener(sphinx, GUESTS, **options)
        listener.listen_for(prompt)
        listener.feed(silence(1))
        return listener

    return listener


@pytest.mark.parametrize(
    ("expect", "text", "meant"), [("command", UNDO, "undo"), ("yesno", "yes", "answer yes")]
)
def test_it_is_deaf_to_its_own_voice_and_hears_the_same_from_a_guest(listener, expect, text, meant):
    ear = listener(asked(expect))
    ear.asking(True)
    ear.deafen(True)
    own = ear.feed(said(text, 1.0, text)[: -RATE * 8 // 10])
    ear.asking(False)
    ear.deafen(False)
    assert own + ear.feed(silence(1)) == []
    assert brief(ear.feed(said(text, 0.2))) == [meant]


def test_its_last_word_is_not_an_answer_when_the_speaker_is_late(listener):
    ear, line = listener(asked("yesno")), said("Please say yes or", 0.1, "no")
    late = -RATE - RATE // 10
    ear.deafen(True)
    ear.feed(line[:late])
    ear.deafen(False)
    assert ear.feed(line[late:]) == []


def test_an_answer_straight_after_the_question_is_heard(listener):
    ear = listener(asked("yesno"))
    ear.deafen(True)
    ear.feed(np.concatenate([voice("Is that right?"), silence(0.2)]))
    ear.deafen(False)
    assert brief(ear.feed(np.concatenate([voice("yes"), silence(1.2)]))) == ["answer yes"]


def test_a_late_answer_does_not_land_on_the_next_question(listener):
    ear = listener(asked("yesno"))
    assert ear.feed(voice("yes")) == []
    ear.listen_for(replace(asked("yesno"), id=7, question="Really?"))
    assert ear.feed(silence(1)) == []
    assert ear.feed(said("yes")) == [Act("answer", ("yes",), 7, Source.VOICE)]


def test_a_bare_answer_counts_for_five_seconds_and_then_needs_the_wake_word(listener):
    ear = listener(asked("yesno"))
    assert ear.feed(said(4.5, "yes")) == []
    assert brief(ear.feed(said("Moderator, yes"))) == ["answer yes"]


def test_the_five_seconds_begin_when_the_question_ends_or_is_repeated(listener):
    ear = listener(asked("yesno"))
    ear.feed(silence(6))
    ear.asking(True)
    ear.feed(silence(6))
    ear.asking(False)
    assert brief(ear.feed(said(3.5, "yes", 0.2))) == ["answer yes"]


def test_a_secret_choice_may_come_at_any_time_in_its_window(listener):
    ear = listener(replace(asked("player"), secret=True))
    assert brief(ear.feed(said(7.0, "Sheila"))) == ["answer Sheila"]


def test_a_yes_in_the_run_of_talk_is_no_answer(sphinx):
    talk = said("I was asleep the whole night", 0.3, "yes", 0.3, "and so was Felix")
    assert heard(sphinx, talk, asked("yesno")) == []


def test_a_yes_that_opens_a_chat_is_no_answer(sphinx):
    assert heard(sphinx, said("yes", 0.8, "I was asleep the whole night"), asked("yesno")) == []


def test_a_command_is_heard_at_the_second_try(sphinx):
    assert heard(sphinx, said("Take that back", 1.8, UNDO), asked("command")) == ["undo"]


def test_words_that_are_left_over_keep_a_command_from_being_obeyed(sphinx):
    sound = said("Moderator, six guilty, sorry, I mean six not guilty")
    assert "hands 6" not in heard(sphinx, sound, asked("command", moves=TRIAL))


def test_a_command_is_heard_against_what_is_on_offer_when_it_ends(listener):
    ear = listener(asked("command"))
    assert ear.feed(np.concatenate([voice("Moderator, end the day"), silence(0.4)])) == []
    ear.listen_for(replace(asked("command"), id=7))
    assert ear.feed(silence(2)) == [Act("dusk", (), 7, Source.VOICE)]


def test_a_question_that_is_not_asked_aloud_takes_no_spoken_answer(sphinx):
    assert heard(sphinx, said("Sheila"), replace(asked("player"), aloud=False)) == []


def test_push_to_talk_hears_only_after_the_button(listener):
    ear = listener(asked("command"), push_to_talk=True)
    assert ear.feed(said(UNDO)) == []
    ear.talk()
    assert brief(ear.feed(said("Alice nominates Marvin", 1.0, UNDO))) == ["nominate Alice Marvin"]


def test_a_speaker_may_think_in_mid_command(sphinx):
    sound = said("Moderator", 0.8, "Alice nominates", 0.7, "Sheila")
    assert heard(sphinx, sound, asked("command")) == ["nominate Alice Sheila"]


@pytest.mark.parametrize("text", ["Alice is a plumber", "Felix came to see the bride"])
def test_other_words_are_not_forced_into_a_command(sphinx, text):
    assert heard(sphinx, said(f"Moderator, {text}"), asked("command")) == []


def test_a_greeting_may_run_into_the_wake_word_and_other_talk_may_not(sphinx):
    assert heard(sphinx, said("Okay moderator take that back"), asked("command")) == ["undo"]
    assert heard(sphinx, said("Why should this moderator take that back"), asked("command")) == []


def test_a_list_of_voters_is_heard_whole(sphinx):
    sound = said("Moderator, Alice", 0.3, "Felix", 0.3, "and Sheila voted guilty")
    assert heard(sphinx, sound, asked("command", moves=TRIAL)) == ["vote Alice Felix Sheila"]


def test_chatter_that_stops_is_no_answer(sphinx):
    line = voice("no, no, I know, oh no")
    chatter = sum(np.resize(np.roll(line, 3100 * shift), 3 * RATE) for shift in range(8)) / 16
    assert heard(sphinx, chatter, asked("yesno")) == []


def test_knocks_and_hiss_are_no_answer(sphinx):
    hiss = np.random.default_rng(0).normal(0, 0.2, RATE // 2).astype(np.float32)
    assert heard(sphinx, said(hiss, 1.0, hiss[:800]), asked("player")) == []


def test_a_secret_answer_is_never_captioned():
    prompt, answer = asked("player"), Act("answer", ("Sheila",))
    assert caption(answer, prompt, ENGLISH) == "Sheila"
    assert caption(answer, replace(prompt, secret=True), ENGLISH) == ""
    assert caption(Missed(), replace(prompt, secret=True), ENGLISH) == ""
    assert caption(answer, replace(prompt, id=1), ENGLISH) == ""
