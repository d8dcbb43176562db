"""The real Whisper models as the second stage."""

import gc
import json
import weakref
from dataclasses import replace

import ctranslate2
import numpy as np
import pytest
import soundfile
from click.testing import CliRunner

from scripts import hear_orders
from scripts.benchmarks.hearing.mixing import shifted, span
from tests.harness.situations import situation
from tests.harness.voices import steady_voice
from tests.hearing.old_whisper import install_as_release_0_1
from tests.hearing.table import GUESTS, NAMES, THIRTY, TRIAL, asked, brief, heard, said, silence, voice
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.hearing import engines
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import Opening
from voicemod.devices.audio.hearing.listener import Listener
from voicemod.devices.audio.hearing.sound import RATE
from voicemod.devices.audio.hearing.whisper.decoder import Decoder, Tree
from voicemod.devices.audio.hearing.whisper.encoder import Encoder
from voicemod.devices.audio.hearing.whisper.layers import Layers, taught
from voicemod.devices.audio.hearing.whisper.spectrum import PADDING, spectrum
from voicemod.devices.audio.hearing.whisper.tokens import CONTEXT, Tokens
from voicemod.devices.audio.models.store import models_folder
from voicemod.devices.audio.models.whisper import DECODER
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Asked, Corrected, Missed
from voicemod.words.commands import ENGLISH


def linked(source):
    folder = models_folder() / source.name
    folder.mkdir(parents=True)
    for file in source.iterdir():
        (folder / file.name).symlink_to(file)
    return folder


def loaded(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICEMOD_HOME", str(folder.parents[2]))
        return engines.load(EngineName.WHISPER, "en")


@pytest.fixture(scope="module")
def english(model):
    return loaded(model("whisper-tiny.en"))


@pytest.fixture(
    scope="module", params=[engines.WHISPERS[0], pytest.param(engines.WHISPERS[1], marks=pytest.mark.long)]
)
def whisper(request, model, english):
    return english if request.param.endswith(".en") else loaded(model(request.param))


@pytest.fixture(scope="module")
def naturally(model):
    """As `said`, by a Piper voice. Whisper cannot read espeak-ng freely."""
    say = steady_voice(model("en_US-ljspeech-medium"))

    def spoken(text):
        sound = say(text)
        start, end = span(sound)
        return sound[round(start * RATE) : round(end * RATE)]

    return lambda *parts: said(*(spoken(part) if isinstance(part, str) else part for part in parts))


@pytest.fixture
def copy(model):
    return linked(model("whisper-tiny"))


def test_commands_are_heard_over_other_voices(whisper):
    assert whisper.name == "whisper"
    sound = said("Moderator, Alice nominates Marvin", 1.0, "Moderator, what does the Seer do")
    chatter = voice("The cake was late, and then the band played far too loudly for anyone to talk")
    sound += 0.07 * sum(np.resize(np.roll(chatter, 9000 * shift), len(sound)) for shift in range(4))
    assert heard(whisper, sound, asked("command")) == ["nominate Alice Marvin", "explain seer"]


def test_no_name_is_made_up_to_fill_a_pause(whisper, naturally):
    half = "Moderator, Alice nominates"
    assert heard(whisper, said(half, 0.9, "Marvin"), asked("command")) == ["nominate Alice Marvin"]
    assert heard(whisper, naturally(half), asked("command")) == ["nominate Alice"]
    (unclear,) = heard(whisper, said(half), asked("command"))
    assert isinstance(unclear, Missed | Asked) or unclear == "nominate Alice"


@pytest.mark.parametrize("text", ["Bruno and Dora try", "Alice nominates Zachary", "Margaret accuses Marvin"])
def test_no_guest_stands_in_for_a_missing_or_strange_name(whisper, text):
    (unclear,) = heard(whisper, said(f"Moderator, {text}"), asked("command"))
    assert isinstance(unclear, Missed | Asked)


def test_counts_and_lists(whisper):
    sound = said("Moderator, five guilty", 1.0, "Moderator, Alice, Felix and Sheila voted guilty")
    assert heard(whisper, sound, asked("command", moves=TRIAL)) == ["hands 5", "vote Alice Felix Sheila"]


def test_talk_about_the_game_is_passed_over_and_a_question_is_passed_on(whisper, naturally):
    talk = naturally("The operator said to pause the game", 0.6, "Did the moderator repeat the question?")
    assert heard(whisper, talk, asked("command")) == []
    (question,) = heard(whisper, naturally("Moderator, can dead people talk?"), asked("command"))
    assert question in (Asked("can dead people talk?"), Asked("can dead people talk."))


def test_answers_and_other_words(whisper):
    assert heard(whisper, said("yes", 1.8, "table", 1.0, "no"), asked("yesno")) == [
        "answer yes",
        "answer no",
    ]
    guests = (Guest("Robert", ("Professor",)), Guest("🐺"), *GUESTS)
    sound = said("Professor", 1.0, "happy", 1.0, "seat two")
    assert heard(whisper, sound, asked("player", guests), guests) == ["answer Robert", "answer 🐺"]


@pytest.mark.parametrize(
    ("parts", "meant"),
    [
        (["Moderator, could we please put Marvin on trial?"], ["nominate  Marvin"]),
        (["I would like to nominate Sheila, moderator"], ["nominate  Sheila"]),
        (["Moderator, Alice nominates Marvin", 0.5, "no wait", 0.4, "Sheila"], ["nominate Alice Sheila"]),
        (["Moderator, Alice nominates Marvin", 0.5, "never mind"], [Missed(withdrawn=True)]),
        (["Okay, moderator.", 0.9, "Alice nominates Marvin."], ["nominate Alice Marvin"]),
        (["Moderator, please do not end the day"], [Missed(withdrawn=True)]),
    ],
)
def test_everyday_words_and_second_thoughts(english, naturally, parts, meant):
    assert heard(english, naturally(*parts), asked("command")) == meant


@pytest.mark.parametrize("rest", [["sorry,", 0.4, "banana pudding"], ["banana pudding"]])
def test_a_correction_that_cannot_be_read_is_not_passed_over(english, naturally, rest):
    sound = naturally("Moderator, Alice nominates Marvin,", 0.4, *rest)
    assert heard(english, sound, asked("command")) == [Missed()]


def test_a_question_about_a_move_does_not_make_it(english, naturally):
    listener = Listener(english, GUESTS, observe=lambda attempt, evidence: attempts.append(attempt))
    listener.listen_for(asked("command"))
    attempts = []
    listener.feed(np.pad(naturally("Moderator, who nominated Sheila?"), 2 * RATE))
    assert attempts[-1].reading.asked.text.startswith("who nominated")
    assert attempts[-1].heard is None or attempts[-1].expectation.is_harmless(attempts[-1].heard)


def test_a_question_may_end_with_the_wake_word(english, naturally):
    (question,) = heard(
        english, naturally("How much time do we have left", 0.5, "moderator?"), asked("command")
    )
    assert question.text.rstrip(".?") == "How much time do we have left"


def timeline(engines, sound, prompt, hears_on=True):
    """Each result, with its seconds from the start."""
    listener, step = Listener(engines, GUESTS), RATE // 25
    listener.hears_on = hears_on
    listener.listen_for(prompt)
    return [(at / RATE, x) for at in range(0, len(sound), step) for x in listener.feed(sound[at : at + step])]


@pytest.mark.parametrize(("hears_on", "least", "most"), [(True, 0, 0.35), (False, 0.5, 1)])
def test_it_answers_at_once_if_it_can_hear_during_its_reply(english, naturally, hears_on, least, most):
    sound = naturally("Moderator, Alice nominates Marvin.")
    ((at, act),) = timeline(english, sound, asked("command"), hears_on)
    assert brief([act]) == ["nominate Alice Marvin"]
    assert least < at - (len(sound) / RATE - 1) < most


def test_it_does_not_reply_between_a_no_wait_and_what_was_meant(english, naturally):
    sound = naturally("Moderator, Alice nominates Marvin, no wait.", 0.4, "Sheila.", 1.0)
    assert brief(act for _, act in timeline(english, sound, asked("command"))) == ["nominate Alice Sheila"]


@pytest.mark.parametrize(("gone_on", "then"), [(True, [Corrected(Missed())]), (False, [])])
def test_a_move_falls_if_the_reply_deafens_it_to_a_speaker_who_had_gone_on(english, naturally, gone_on, then):
    listener = Listener(english, GUESTS)
    listener.listen_for(asked("command"))
    sentence = naturally("Moderator, Alice nominates Marvin.")[: -RATE * 65 // 100]
    assert brief(listener.feed(sentence)) == ["nominate Alice Marvin"]
    sound = naturally("No wait, Sheila.")[RATE // 2 :]
    early, late, rest = np.split(sound, [RATE // 10, RATE // 4])
    listener.feed(early if gone_on else silence(0.1))
    listener.asking(True)
    listener.feed(late)  # From here on, it may be the moderator's own voice.
    listener.deafen(True)
    assert listener.feed(rest) == then


def test_a_new_command_with_a_correction_in_it_is_not_lost(english, naturally):
    second = "Moderator, I would like to nominate Dora, no wait,", 0.4, "Sheila.", 1.0
    sound = naturally("Moderator, I nominate Marvin.", 2.0, *second)
    assert heard(english, sound, asked("command")) == ["nominate  Marvin", "nominate  Sheila"]


@pytest.mark.parametrize("decibels", [7, 9])
def test_a_command_may_be_softer_than_its_wake_word(english, naturally, decibels):
    start = naturally(2.0, "Moderator, I would like to nominate Sheila,")[:-RATE]
    start[round(3.1 * RATE) :] *= 10 ** (-decibels / 20)
    sound = naturally(start, 0.3, "no wait, Marvin.", 1.0)
    results = timeline(english, sound, asked("command"), hears_on=False)
    assert brief(act for _, act in results) == ["nominate  Marvin"]


@pytest.mark.parametrize("pause", [0.9, 2.0, 3.5])
def test_a_correction_after_a_pause_needs_no_wake_word(english, naturally, pause):
    sound = naturally("Moderator, Alice nominates Marvin.", pause, "No wait, Sheila.")
    (_, first), (_, then) = timeline(english, sound, asked("command"))
    assert then == Corrected(replace(first, args=("Alice", "Sheila")))


@pytest.mark.parametrize(
    ("parts", "meant"),
    [
        ([1.5, "Oh, never mind."], Missed(withdrawn=True)),
        ([1.5, "No, wait.", 1.5, "Felix."], "nominate Alice Felix"),
        ([1.5, "Not Marvin, Sheila."], "nominate Alice Sheila"),
        ([1.5, "A mean Sheila."], "nominate Alice Sheila"),
        ([1.5, "What a mean trick."], "nominate Alice Marvin"),
        ([1.5, "He did not say a word all morning."], "nominate Alice Marvin"),
        ([4.6, "Oh, never mind."], "nominate Alice Marvin"),
    ],
)
def test_what_follows_a_move(english, naturally, parts, meant):
    assert heard(english, naturally("Moderator, Alice nominates Marvin.", *parts), asked("command")) == [
        meant
    ]


@pytest.mark.parametrize("hears_on", [True, False])
def test_a_retraction_is_heard_though_the_whole_is_read_only_up_to_its_pause(english, naturally, hears_on):
    class StopsEarly:
        prepare = english.reader.prepare

        def read(self, clip, expectation, thorough=False):
            return english.reader.read(first if len(clip) > len(first) else clip, expectation, thorough)

    first = naturally("Moderator, Alice nominates Marvin.")
    sound = np.concatenate([first[: -RATE * 6 // 10], naturally("Oh, never mind.", 1.0)[RATE // 2 :]])
    first = first[RATE // 4 : -RATE // 2]
    results = timeline(replace(english, reader=StopsEarly()), sound, asked("command"), hears_on)
    at_once = ["nominate Alice Marvin", Corrected(Missed(withdrawn=True))]
    assert brief(result for _, result in results) == (at_once if hears_on else [Missed()])


def test_a_sentence_that_breaks_off_in_noise_is_read_again_with_what_followed(english, naturally):
    class MissesTheEnd:
        prepare = english.reader.prepare

        def read(self, clip, expectation, thorough=False):
            reading = english.reader.read(clip if thorough else short, expectation, thorough)
            return replace(reading, unfinished=float(not thorough))

    short = naturally("Moderator, Alice nominates Marvin.")
    sound = naturally(2.0, "Moderator, Alice nominates Sheila.", 1.0)
    sound += np.random.default_rng(0).standard_normal(len(sound), np.float32) * 0.015
    engines = replace(english, reader=MissesTheEnd())
    assert heard(engines, sound, asked("command")) == ["nominate Alice Sheila"]


def test_talk_about_the_moderator_is_read_once_and_not_followed(english, naturally):
    attempts = []
    listener = Listener(english, GUESTS, observe=lambda attempt, _: attempts.append(attempt))
    listener.listen_for(asked("command"))
    assert listener.feed(naturally("I was about to ask the moderator.", 0.6, "The cake was late.", 2.0)) == []
    assert attempts[0].only_mentions and len(attempts) == 2


def test_the_no_of_another_voice_takes_nothing_back(english, naturally):
    sound = said(naturally("Moderator, Alice nominates Marvin."), voice("No, I am a villager"))
    assert heard(english, sound, asked("command")) == ["nominate Alice Marvin"]


def test_a_firm_question_takes_a_bare_no_but_no_bare_yes(english, naturally):
    sound = naturally("Yes.", 1.5, "No.", 4.5, "Moderator, yes.")
    assert heard(english, sound, replace(asked("yesno"), firm=True)) == ["answer no", "answer yes"]


@pytest.mark.parametrize("secret", [False, True])
def test_talk_makes_the_room_loud_and_commands_and_whispers_do_not(english, naturally, secret):
    listener = Listener(english, GUESTS)
    listener.listen_for(asked("command"))
    listener.feed(naturally("Moderator, Alice nominates Marvin.", 1.0, "Moderator, Felix nominates Sheila."))
    assert not listener.loud
    listener.listen_for(replace(asked("player"), secret=secret))
    listener.feed(naturally("The cake was late and then the band played far too loudly for anyone to talk"))
    listener.listen_for(asked("command"))
    listener.feed(silence(2))
    assert listener.loud is not secret
    listener.feed(silence(10))
    assert not listener.loud


def test_a_sentence_that_is_followed_weighs_what_the_search_made_of_it(english, naturally):
    reader, expectation = english.reader, Expectation(GUESTS, asked("command"), Opening.WAKE, ENGLISH)
    clip = naturally("Moderator, could we please put Marvin on trial?")
    found = reader._search(reader._scorer(clip, expectation), expectation, len(clip) / RATE, False).free[0]
    text = reader._tokens.decode(found.tokens)
    other, same = reader._weigh(reader._scorer(clip, expectation), [text.replace("Marvin", "Dora"), text])
    assert (same.odds, same.credit) == pytest.approx((found.odds, found.credit), abs=0.5)
    assert other.odds < same.odds - 10


def test_a_yes_that_is_taken_back_is_a_no(english):
    assert heard(english, said("Yes", 0.5, "no, wait"), asked("yesno")) == ["answer no"]


def test_a_halting_yes_is_heard_to_its_end(english, naturally):
    sound = naturally("Yeah,", 1.2, "I don't think that's right.")
    assert heard(english, sound, asked("yesno")) == ["answer no"]


def test_a_call_for_jess_is_no_yes(english, naturally):
    guests = (*GUESTS, Guest("Jess"))
    assert heard(english, said("Jess!"), asked("yesno", guests), guests) == []
    assert heard(english, naturally("Yes!"), asked("yesno", guests), guests) == ["answer yes"]


def test_an_answer_is_heard_over_a_talker_who_never_pauses(english, naturally):
    talk = naturally("The cake was late and then the band played far too loudly for anyone to talk")
    word = naturally(2.0, "Sheila")
    sound = talk / 4 + np.pad(word, (0, len(talk) - len(word)))
    assert heard(english, sound, asked("player")) == ["answer Sheila"]


def test_a_second_needs_no_wake_word_after_its_question(english, naturally):
    guests, prompt = situation("second", (*NAMES, "Hiro", "Imogen", "Jamal", "Kofi"))
    assert heard(english, naturally("I second that"), prompt, guests) == ["second"]
    assert heard(english, naturally(6.0, "I second that"), prompt, guests) == []


@pytest.mark.parametrize("semitones", [7, -7])
def test_high_and_low_voices(english, semitones):
    sound = said(shifted(voice("Moderator, end the day"), semitones))
    assert heard(english, sound, asked("command")) == ["dusk"]


def test_orders_go_through_the_listener_with_their_own_grammar(model, tmp_path):
    linked(model("whisper-tiny.en"))
    (tmp_path / "grammar.yaml").write_text(
        """
context:
  expressions:
    paint: ["[make, paint] the $thing:what (very) $colour:colour", "[make, paint] it $colour:colour"]
  slots:
    thing: [front door, window]
    colour: [yellow, dark green]
"""
    )
    files = [str(tmp_path / name) for name in ("door.wav", "other.wav")]
    for file, text in zip(
        files, ("Paint the front door dark green", "The train was late again"), strict=True
    ):
        soundfile.write(file, said(text), RATE)
    done = CliRunner().invoke(hear_orders.main, [str(tmp_path / "grammar.yaml"), *files])
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"file": files[0], "slots": {"what": "front door", "colour": "dark green"}},
        {"file": files[1], "slots": {}},
    ]


def test_an_unusual_word_for_an_answer_is_still_heard(whisper, naturally):
    assert heard(whisper, naturally("yeah", 1.9, "correct"), asked("yesno")) == ["answer yes", "answer yes"]


def test_thirteen_is_not_thirty(whisper):
    sound = said("thirteen", 1.0, "thirty", 1.0, "twenty three")
    first, *rest = heard(whisper, sound, asked("player", THIRTY), THIRTY)
    thirteen, thirty, twenty_three = (THIRTY[seat - 1].name for seat in (13, 30, 23))
    assert first == f"answer {thirteen}" or set(first.between) == {thirteen, thirty}
    assert rest == [f"answer {thirty}", f"answer {twenty_three}"]


def test_two_names_of_one_sound_are_asked_about(whisper, naturally):
    guests = (Guest("Sean"), Guest("Shawn"), *GUESTS)
    (doubt,) = heard(whisper, naturally("Moderator, Alice nominates Sean"), asked("command", guests), guests)
    assert (doubt.act.args, sorted(doubt.between)) == (("Alice", ""), ["Sean", "Shawn"])


def test_the_longest_names_leave_room_for_the_search(whisper):
    title = "Maximiliana Featherstonehaugh of Ystradgynlais"
    long = (Guest(f"{title} {seat}", (f"Lady {title} {seat}",)) for seat in range(22))
    guests = (*GUESTS, *long)
    assert heard(whisper, said("Moderator, end the day"), asked("command", guests), guests) == ["dusk"]


@pytest.mark.parametrize("name", engines.WHISPERS)
def test_int8_changes_what_the_encoder_hears_by_less_than_a_tenth(model, monkeypatch, name):
    folder, clip = model(name), said("Moderator, Alice nominates Felix") * np.float32(0.3)
    rounded = Encoder(folder, taught(name)).encode(clip)
    monkeypatch.setattr("voicemod.devices.audio.hearing.whisper.encoder.IN_FLOATS", ("",))
    exact = Encoder(folder, taught(name)).encode(clip)
    assert 0 < np.linalg.norm(rounded - exact) < 0.1 * np.linalg.norm(exact)


def test_a_compiled_graph_keeps_no_weight_as_floats():
    weight = np.eye(4, dtype=np.float32)
    graph, kept = Layers({"fc1.weight": weight}), weakref.ref(weight)
    run = graph.compiled([graph.linear(graph.input(), "fc1")])
    del graph, weight
    gc.collect()
    assert kept() is None
    assert np.allclose(*run(np.ones((1, 4), np.float32)), 1, atol=0.02)


def test_a_model_that_release_0_1_installed_still_hears(copy):
    install_as_release_0_1(copy)
    sound = said("Moderator, Alice nominates Marvin")
    assert heard(engines.load(EngineName.WHISPER, "en"), sound, asked("command")) == ["nominate Alice Marvin"]


def test_int8_with_a_summary_of_silence_agrees_with_ctranslate2_on_the_whole_window(copy):
    clip = voice("This is the end of the day.")
    tokens, summaries = Tokens(copy, ENGLISH), ("encoder.", "decoder.", "murmur")
    # CTranslate2 has the published weights.
    change = {name: each for name, each in taught(copy.name).items() if name.startswith(summaries)}
    encoder, decoder = Encoder(copy, change), Decoder(copy, tokens, change)
    hint = [tokens.ids[CONTEXT], *tokens.encode(" A game.")]
    install_as_release_0_1(copy)
    window = spectrum(np.pad(clip, (PADDING, 30 * RATE - PADDING - len(clip))))
    (theirs,) = ctranslate2.models.Whisper(str(copy), intra_threads=1).generate(
        ctranslate2.StorageView.from_array(np.ascontiguousarray(window.T[None])),
        [[tokens.rows[token] for token in (*hint, *tokens.opening)]],
        beam_size=1,
        max_length=32,
    )
    written = [tokens.ids[text.replace("Ġ", " ")] for text in theirs.sequences[0][:5]]
    assert len(set(written)) == 5
    tree = Tree(decoder, decoder.recite(hint), decoder.hear(encoder.encode(clip)))
    places = tree.grow([*tokens.opening, *written[:-1]], range(-1, len(tokens.opening) + 3))
    logits = tree.states[0, places[-5:]] @ decoder.rows(np.arange(tokens.spoken)).T
    # CTranslate2 rounds its weights, so a near tie may fall the other way.
    assert logits[range(5), written] == pytest.approx(logits.max(axis=1), abs=0.5)


def test_the_english_model_is_chosen_before_the_other(model, copy):
    english = linked(model("whisper-tiny.en"))
    (english / DECODER).unlink()
    (english / DECODER).write_text("damaged")
    assert "voicemod models get whisper-tiny.en" in engines.load(EngineName.AUTO, "en").problem


def test_it_hears_the_wake_word_with_no_other_engine(copy, no_wheels):
    alone = engines.load(EngineName.AUTO, "en")
    sound = said("Alice nominates Felix", 1.0, "Moderator, Alice nominates Marvin")
    assert (alone.name, heard(alone, sound, asked("command"))) == ("whisper", ["nominate Alice Marvin"])


def test_a_damaged_model_is_explained_or_passed_over(copy):
    (copy / DECODER).unlink()
    (copy / DECODER).write_text("damaged")
    assert engines.load(EngineName.AUTO, "en").name == "pocketsphinx"
    with pytest.raises(VoicemodError, match="Delete that folder"):
        engines.load(EngineName.WHISPER, "en")
