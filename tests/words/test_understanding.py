"""Sentences, and what they mean. Ana has nominated Ben wherever there is a nomination."""

import random
from dataclasses import replace

import pytest

from tests.harness.situations import NAMES, in_notation, meant, situation
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Act, Missed, Source, Unsure
from voicemod.protocol.prompts import Prompt
from voicemod.words.commands import ENGLISH
from voicemod.words.understanding import understand

AWKWARD = (
    "Will",
    "Mark",
    "Jess",
    "No-ah",
    "Mary Jane",
    "Zoë",
    "O'Brien",
    "Hunter",
    "小明",
    "Дима",
    "May",
    "Pat",
)


def cases(text):
    """Lines of `situation | sentence | meaning`."""
    rows = [tuple(cell.strip() for cell in line.split("|")) for line in text.strip().splitlines()]
    return pytest.mark.parametrize(("moment", "sentence", "meaning"), rows)


@cases("""
    day | I nominate Ben | nominate ? Ben
    day | so, can we try Ben? | nominate ? Ben
    day | I say we kill Ben | nominate ? Ben
    day | put seat 4 on trial because he hasn't said a word | nominate ? Dev
    day | please, Ana's nominating Ben, isn't it? | nominate Ana Ben
    day | it's Ana, I nominate Ben | nominate Ana Ben
    day | Ana is, um, nominating Ben | nominate Ana Ben
    day | Ben was nominated by Ana | nominate Ana Ben
    day | Ben's been too quiet, so I nominate him | nominate ? Ben
    day | Ana nominates Ben and Cleo seconds | nominate Ana Ben; second Cleo
    day | Ana claims Seer and nominates Ben | claim Ana seer; nominate Ana Ben
    day | Ana claims Seer and I nominate Ben | claim Ana seer; nominate ? Ben
    day | Ana nominates | nominate Ana ?
    day | I nominate Quetzalcoatl | nominate ? ?
    day | I nominate Clio | nominate ? Cleo
    day | I'm the Mayor and I'm trying Ben | mayor ? Ben
    day | I'm claiming Seer | claim ? seer
    day | I claim Mayor | claim ? mayor
    day | we're not voting anyone out today | dusk
    day | can we skip tonight? | dusk
    day | who died? | out
    day | sorry, what? | repeat
    day | oops | undo
    day | wait a moment | pause
    nominated | I second | second ?
    nominated | Cleo backs that | second Cleo
    nominated | give me a second | pause
    trial | can we just vote? | call_vote
    trial | that makes four | hands 4
    trial | three innocent, six guilty | hands 6
    trial | five vote guilty | hands 5
    trial | nobody voted guilty | hands 0
    trial | Ana, seat 3 and Dev voted guilty | vote Ana Cleo Dev
    trial | as Governor I pardon Ben | governor ?
    paused | okay, go on | resume
    over | one more round | again
""")
def test_everyday_words_with_the_wake_word_first_or_last(moment, sentence, meaning):
    assert meant(f"Moderator, {sentence}", moment) == meaning
    assert meant(f"{sentence}, moderator.", moment) == meaning


def test_hey_moderator_is_heard_as_whisper_writes_it():
    assert meant("A moderator, I nominate Ben.", "day") == "nominate ? Ben"
    assert meant("I'm Moderator, I nominate Ben.", "day") == "nominate ? Ben"
    assert meant("A moderator would nominate Ben.", "day") == meant("Pass the salt.", "day")


@cases("""
    day | Ana nominates Ben, no wait, Cleo | nominate Ana Cleo
    day | ana nominates ben no cleo | nominate Ana Cleo
    day | Ana nominates Ben, sorry, Cleo does | nominate Cleo Ben
    day | Ana nominates Ben, no, other way round | nominate Ben Ana
    day | I nominate Ben because he's quiet no wait Cleo | nominate ? Cleo
    day | I nominate Ben, uh, Cleo | Ben or Cleo?
    day | I nominate Ben, not Cleo | nominate ? Ben
    day | I nominate Ben, sorry Ben | nominate ? Ben
    day | Ana nominates Ben, never mind | withdrawn
    day | Ana nominates Ben and Cleo seconds, scratch that | withdrawn
    day | I nominate Ben. Undo that. | withdrawn
    day | don't end the day | withdrawn
    day | do not, um, end the day | withdrawn
    day | I refuse to nominate Ben | withdrawn
    day | if he lies, I nominate Ben | withdrawn
    day | end the day, no, pause the game | pause
    day | I am loath to nominate Ben | sorry?
    day | did Ana nominate Ben? | sorry?
    day | is Ana the Seer? | sorry?
    day | how do I nominate Ben? | sorry?
    day | Ben is a werewolf | sorry?
    day | let's vote | sorry?
    day | I nominate Ben. I've thought better of it. | withdrawn
    day | I nominate Ben, she talked sense into me | sorry?
    day | I nominate Ben, he's been far too smug | nominate ? Ben
    day | i nominate ben because of that smirk no | withdrawn
    day | Ben is the one, put him on trial | nominate ? Ben
    day | nominate Ana Zed | sorry?
    day | undo that, actually, it's fine | withdrawn
    nominated | we need a second | sorry?
    trial | let's hold off on the vote | withdrawn
    trial | four votes are missing | hands ?
    trial | everyone but Ben votes guilty | hands 11
    trial | five not guilty | hands ?
    trial | five guilty, I mean five not guilty | hands ?
    trial | five guilty, sorry, six | hands 6
    trial | don't vote or end the game | withdrawn
    trial | Zorblax, Ana and Cleo vote guilty | sorry?
""")
def test_second_thoughts_and_lookalikes_are_never_obeyed_as_first_said(moment, sentence, meaning):
    assert meant(f"Moderator, {sentence}", moment) == meaning


@cases("""
    second | Seconded | second ?
    second | I do | second ?
    second | me | second ?
    second | Cleo | second Cleo
    second | Ben? |
    second | I think it's Cleo |
    second | Cleo, you're lying |
    second | not me |
    second | Cleo, will you second? |
    second | give me a second to think |
    second | I nominate Cleo |
    second | Moderator, I nominate Cleo, no, Dev | nominate ? Dev
    nominated | Cleo |
    confirm | uh-huh | yes
    confirm | it is | yes
    confirm | Moderator, yes please | yes
    confirm | no doubt about it | yes
    confirm | that's not right | no
    confirm | not yet | no
    confirm | yeah, no | no
    confirm | yes? no, wait! | no
    confirm | yes, but | no
    confirm | yes, actually | sorry?
    confirm | no, that's right | sorry?
    confirm | don't stop |
    confirm | okay, let me think | no
    confirm | yeah, I don't know | sorry?
    confirm | yeah, I was reaching for my drink |
    confirm | sure, when pigs fly |
    confirm | never mind | cancel
    confirm | Moderator, who's alive? | alive
    count | no, it was six | hands 6
    count | yes, nine | yes
    count | yes, six | hands 6
    count | no, not nine | no
    count | seven, not nine | hands 7
    shot | I'll take Ben with me | Ben
    shot | Ben, no wait, Cleo | Cleo
    shot | Ben, no wait |
    shot | not Ben |
    shot | I'm not shooting Ben |
    shot | I'd rather not | nobody
""")
def test_an_answer_needs_no_wake_word(moment, sentence, meaning):
    assert meant(sentence, moment) == meaning


@pytest.mark.parametrize(
    "sentence",
    [
        "I nominate Ben",
        "Tell the moderator to end the day",
        "The moderator, end the day? Never",
        "Moderator said Ana nominates Ben",
        "Why would this moderator end the game",
        "Moderately sure I nominate Ben",
    ],
)
def test_the_tables_talk_gets_no_reply(sentence):
    assert meant(sentence) == ""


@cases("""
    day | Moderator, I will nominate Mark. | nominate ? Mark
    day | Moderator, Will nominates Mark. | nominate Will Mark
    day | moderator will nominates mark | nominate Will Mark
    day | Moderator, will you nominate Jess? | nominate ? Jess
    day | Moderator, Jess will nominate Will. | nominate Jess Will
    day | Moderator, may I nominate Zoe? | nominate ? 'Zoë'
    day | moderator i nominate jess sorry will | nominate ? Will
    day | Moderator, I nominate Noah. | nominate ? No-ah
    day | Moderator, No-ah nominates Maryjane. | nominate No-ah 'Mary Jane'
    day | Moderator, 小明 nominates дима | nominate '小明' 'Дима'
    day | Moderator, Hunter claims Hunter. | claim Hunter hunter
    second | I will. | second ?
    second | Jess will. | second Jess
    confirm | Jess! |
    confirm | No-ah! |
    confirm | No, ah, no. | no
""")
def test_names_that_are_also_words(moment, sentence, meaning):
    assert meant(sentence, moment, AWKWARD).replace("'", "") == meaning.replace("'", "")


def test_a_matcher_may_go_by_sound_and_two_close_names_bring_a_question():
    likes = {"been": {"Ben": 1.0}, "anna": {"Ana": 0.9, "Hana": 0.86}}

    def hear(text):
        return meant(f"Moderator, {text}", match_name=lambda words, guests: likes.get(words, {}))

    assert hear("I nominate been") == "nominate ? Ben"
    assert hear("Cleo has been nominated") == "nominate ? Cleo"
    assert hear("I nominate Anna") == "Ana or Hana?"


def test_an_alias_and_a_respelling_name_a_guest():
    guests = (Guest("Ana", ("The Professor",)), Guest("Ben", say="Bay-n"), *map(Guest, NAMES[2:]))
    heard = understand("Moderator, the professor accuses Bayn", guests, situation("day")[1], ENGLISH).heard
    assert (heard.command, heard.args) == ("nominate", ("Ana", "Ben"))


def test_the_fit_falls_with_every_word_that_is_left_over():
    texts = "I accuse Ben", "I would like to accuse Ben", "I accuse Ben, what a scoundrel"
    fits = [understand(f"Moderator, {text}", *situation("day"), ENGLISH).fit for text in texts]
    assert 1 == fits[0] > fits[1] > 0.9 > fits[2] > 0


def test_a_question_that_is_not_asked_aloud_takes_only_writing():
    guests, prompt = situation("confirm")
    quiet = replace(prompt, aloud=False)
    assert understand("yes", guests, quiet, ENGLISH).heard is None
    assert understand("yes", guests, quiet, ENGLISH, source=Source.KEYS).heard.args == ("yes",)


def test_an_answer_of_several_values():
    guests, prompt = situation("shot")
    pair = Prompt(slots=prompt.slots * 2)
    assert understand("um, Ana and seat three", guests, pair, ENGLISH).heard.args == ("Ana", "Cleo")
    assert understand("Ana, no, Ben", guests, pair, ENGLISH).heard is None


@pytest.mark.parametrize("moment", ["day", "second", "trial", "count", "shot", "paused", "over"])
def test_every_plain_wording_means_its_own_command(moment):
    guests, prompt = situation(moment)
    for offer in prompt.offers:
        labels = [slot.choices[-1 - at % len(slot.choices)].label for at, slot in enumerate(offer.slots)]
        # To "Whom do you shoot?", "skip" is a pass.
        for wording in (each for each in offer.wordings if (moment, each) != ("shot", "skip")):
            heard = understand(f"Moderator, {wording.format(*labels)}", guests, prompt, ENGLISH).heard
            assert getattr(heard, "command", None) == offer.command, wording


def test_any_jumble_of_words_gives_something_that_the_prompt_allows():
    chance = random.Random(0)
    words = [*sorted(ENGLISH.phrasebook.known), "\0", "9" * 5000, "'", "🐺", "²", "{0}"]
    common = [*NAMES[:4], "no", ",", "and", "I", "nominate", "seconds", "5", "guilty", "Seer", "not", "sorry"]
    for _ in range(1200):
        guests, prompt = situation(chance.choice(["day", "second", "trial", "count", "shot", "confirm"]))
        text = " ".join(
            chance.choice(chance.choice([words, common, common])) for _ in range(chance.randrange(9))
        )
        heard = understand(text, guests, prompt, ENGLISH, addressed=True).heard
        act = heard.act if isinstance(heard, Unsure) else heard
        assert isinstance(act, Missed) or prompt.offer(act.command) or prompt.slots, text
        assert isinstance(act, Act | Missed) and in_notation(heard, prompt), text


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("Moderator, am I allowed to lie?", "am I allowed to lie?"),
        ("Am I allowed to lie, moderator?", "Am I allowed to lie?"),
        ("Pass the salt. Moderator, Ben peeked.", "Ben peeked."),
        ("Moderator?", None),
        ("Am I allowed to lie?", None),
        ("Moderator, I nominate Ben", None),
    ],
)
def test_what_is_no_command_is_passed_on_without_the_wake_word(said, asked):
    found = understand(said, *situation("day"), ENGLISH).asked
    assert (found and found.text) == asked


def test_a_sentence_too_long_to_read_to_its_end_is_not_obeyed():
    assert meant("I nominate Ben, " + "um " * 200 + "no", addressed=True) == "sorry?"
