import pytest

from tests.hearing.table import GUESTS, THIRTY, asked, heard, said
from voicemod.devices.audio.hearing import lexicon
from voicemod.devices.audio.hearing.names import name_warnings
from voicemod.devices.audio.hearing.spelling import words_of
from voicemod.protocol.guests import Guest
from voicemod.words.commands import ENGLISH


def warnings(*guests):
    return [
        str(each) for each in name_warnings([Guest(g) if isinstance(g, str) else g for g in guests], ENGLISH)
    ]


def test_distinct_names_get_no_warning():
    assert warnings(*GUESTS) == []


@pytest.mark.parametrize("pair", [("Ben", "Gwen"), ("Sean", "Shawn"), ("Catherine", "Kathryn")])
def test_names_that_sound_alike_are_both_warned_of(pair):
    one, other = pair
    assert warnings(one, "Felix", other) == [
        f'{one} sounds like {other}. Give {one} an alias, or say "seat 1".',
        f'{other} sounds like {one}. Give {other} an alias, or say "seat 3".',
    ]


def test_an_alias_cures_its_own_guest():
    (warning,) = warnings(Guest("Ben", ("Benjamin",)), "Gwen")
    assert warning.startswith("Gwen sounds like Ben.")


@pytest.mark.parametrize(
    ("name", "fault"),
    [("Jess", 'sounds like "yes"'), ("Tu", "sounds like seat 2"), ("🐺", "cannot be listened for")],
)
def test_a_name_like_an_answer_or_with_no_sound(name, fault):
    (warning,) = warnings(name, "Felix")
    assert warning.startswith(f"{name} {fault}.")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Zoë O'Neil-Smith", "zoe o'neil smith"),
        ("Дмитрий", "dmitriy"),
        ("小明", "xiao ming"),
        ("R2 [[x]] --help\0", "r two x help"),
    ],
)
def test_engines_are_given_plain_words(text, words):
    assert " ".join(words_of(text, ENGLISH)) == words


def test_names_outside_the_dictionary_and_respellings_are_heard(sphinx):
    guests = (Guest("Oluwaseun"), Guest("Дмитрий"), Guest("Caoimhe", say="Kee-va"), Guest("🐺"), *GUESTS)
    assert "\noluwaseun " not in lexicon.dictionary()
    sound = said("Oluwaseun", 1.0, "Dmitriy", 1.0, "Keeva", 1.0, "seat four")
    assert heard(sphinx, sound, asked("player", guests), guests) == [f"answer {g.name}" for g in guests[:4]]


def test_a_name_has_a_pronunciation_without_espeak(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert lexicon.pronunciations.__wrapped__("chukwudi", ENGLISH) == (
        ("CH", "UW", "K", "W", "UW", "D", "IY"),
    )


def test_thirteen_is_not_thirty(sphinx):
    sound = said("thirteen", 1.0, "thirty", 1.0, "twenty three", 1.0, "twenty")
    expected = [f"answer {THIRTY[seat - 1].name}" for seat in (13, 30, 23, 20)]
    assert heard(sphinx, sound, asked("player", THIRTY), THIRTY) == expected
