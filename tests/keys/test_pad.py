from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.harness.fingering import keys_for
from voicemod.devices.keys.names import ON_THE_PAD
from voicemod.devices.keys.pad import Pad, Typed
from voicemod.protocol.inputs import ANSWER, CANCEL, PRESS, SKIP, Act
from voicemod.protocol.prompts import Choice, Kind, Offer, Prompt, Slot

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Joe", "Lena"]
WHO = Slot(Kind.PLAYER, "Who?", tuple(Choice(name, name, seat) for seat, name in enumerate(NAMES, 1)))
MANY = replace(WHO, many=True)
SURE = Slot(Kind.YESNO, "Sure?", (Choice("yes", "Yes", 1), Choice("no", "No", 0)))
COUNT = Slot(Kind.NUMBER, "How many?", tuple(Choice(str(n), str(n), n) for n in range(13)))
LETTER = Slot(Kind.LETTER, "Which?", tuple(Choice(chr(64 + n), chr(64 + n), n) for n in range(1, 27)))
GO = Slot(Kind.GO, "Ready?", (Choice("go", "Go", 1),))
OFFERS = (
    Offer("nominate", "Nominate", "1", (WHO, WHO)),
    Offer("repeat", "Repeat", "*"),
    Offer("alive", "Alive"),
)
AT_NIGHT = (Offer("caught", "Report", "*", (WHO,)), Offer("baby", "Cry", "+"))


def by_day(*slots, optional=False):
    return Prompt(5, slots=slots, offers=OFFERS, optional=optional)


def at_night(*slots):
    return Prompt(5, slots=slots, offers=AT_NIGHT, optional=True, secret=True)


def sent(prompt, keys, pad=None):
    """The acts of these keys, written as `command arg arg`."""
    pad = pad or Pad()
    acts = [act for key in keys.split() if (act := pad.press(key, prompt, dark=prompt.secret))]
    assert all(act.prompt == prompt.id for act in acts)
    return [" ".join((act.command, *act.args)) for act in acts]


@pytest.mark.parametrize(
    ("prompt", "keys", "acts"),
    [
        (by_day(), "1 * 2 . - enter x interrupt", ["nominate", "repeat", "skip"]),
        (by_day(SURE), "1 0 y n", ["answer yes", "answer no", "answer yes", "answer no"]),
        (by_day(SURE), "enter 5 space . x", ["skip"]),
        (by_day(GO), "enter 7 space other - 1 * interrupt", ["answer go"] * 5 + ["nominate", "repeat"]),
        (by_day(WHO), "1 2", []),
        (by_day(WHO), "1 2 enter 1 enter 0 3 enter", ["answer Lena", "answer Ana", "answer Cleo"]),
        (by_day(WHO), "4 0 enter", ["answer 40"]),
        (by_day(WHO), "c l enter j o enter j enter", ["answer Cleo", "answer Jo", "answer j"]),
        (by_day(WHO), "1 2 - 3 enter", ["answer Cleo"]),
        (by_day(WHO), "1 backspace backspace 2 escape enter", ["cancel", "cancel", "skip"]),
        (by_day(WHO), "1 * 2 enter", ["repeat", "answer Lena"]),
        (by_day(WHO), ".", []),
        (by_day(WHO, optional=True), "3 . enter", ["answer", "skip"]),
        (by_day(WHO, WHO), "1 enter 2 enter", ["answer Ana Ben"]),
        (by_day(WHO, WHO), "1 enter - 3 enter enter 2 enter", ["skip", "answer Cleo Ben"]),
        (by_day(WHO, SURE), "2 enter 0", ["answer Ben no"]),
        (by_day(MANY), "enter 1 enter 3 enter 1 enter enter", ["skip", "answer Ana Cleo"]),
        (by_day(COUNT, COUNT, COUNT), "0 enter 0 enter 1 0 enter", ["answer 0 0 10"]),
        (by_day(LETTER), "q enter 2 enter", ["answer Q", "answer B"]),
        (at_night(WHO), "1 2", ["answer Ana", "answer Lena"]),
        (at_night(WHO), "1 enter 2 3", ["answer Ana", "answer Ben", "answer Cleo"]),
        (at_night(WHO), "1 5 . 4 -", ["answer Ana", "answer Eli", "answer", "answer Dev", "answer"]),
        (at_night(WHO, WHO), "3 4 5 6", ["answer Cleo", "answer Cleo Dev", "answer Eli", "answer Eli Fay"]),
        (at_night(WHO, WHO), "1 enter 1 2", ["answer Ana", "answer Ana Ana", "answer Ana Lena"]),
        (at_night(WHO, SURE), "y 3 n", ["answer Cleo", "answer Cleo no"]),
        (at_night(COUNT, COUNT), "0 1", ["answer 0", "answer 0 1"]),
        (at_night(WHO), "* 3 4", ["caught Cleo", "answer Dev"]),
        (at_night(WHO), "* 1 2 1", ["caught Ana", "caught Lena", "answer Ana"]),
        (at_night(WHO), "* 1 enter 2", ["caught Ana", "answer Ben"]),
        (at_night(WHO), "1 * 3 2", ["answer Ana", "caught Cleo", "answer Ben"]),
        (at_night(WHO), "* 1 5", ["caught Ana", "answer Eli"]),
        (at_night(WHO), "* . 4", ["caught", "answer Dev"]),
        (at_night(WHO), "+ space * space", ["baby"] * 3),
        (at_night(), "3 enter . space * 3", ["baby", "caught Cleo"]),
    ],
)
def test_keys_give_acts(prompt, keys, acts):
    assert sent(prompt, keys) == acts


def test_a_new_prompt_drops_what_was_keyed():
    pad = Pad()
    assert sent(by_day(WHO), "1", pad) == []
    assert sent(replace(by_day(WHO), id=6), "2 enter", pad) == ["answer Ben"]
    sent(at_night(WHO), "*", pad)
    assert sent(replace(at_night(WHO), id=6), "2", pad) == ["answer Ben"]


def test_space_talks_by_day_and_never_in_the_dark():
    talks = []
    pad = Pad(on_talk=lambda: talks.append(True))
    assert sent(by_day(), "space", pad) == sent(by_day(WHO), "space", pad) == []
    assert sent(replace(at_night(WHO), offers=()), "space", pad) == []
    assert len(talks) == 2


def test_one_switch_leaves_the_number_pad_working():
    pad = Pad(one_switch=True)
    assert sent(at_night(WHO), "space x other 3 + interrupt", pad) == [PRESS] * 3 + ["answer Cleo", "baby"]


@pytest.mark.parametrize(
    ("keys", "astray"), [("1", False), ("0 2", False), ("b", False), ("4 6", True), ("b x", True)]
)
def test_typing_that_can_become_no_choice_is_marked(keys, astray):
    pad = Pad()
    sent(by_day(WHO), keys, pad)
    assert pad.typed(by_day(WHO)).astray == astray


def test_typing_is_shown_by_day_alone():
    pad = Pad()
    sent(by_day(WHO, WHO), "2 enter 1 2", pad)
    assert pad.typed(by_day(WHO, WHO)) == Typed(("Ben",), "12", "Lena")
    sent(at_night(WHO, WHO), "2 enter 1 2", pad)
    assert pad.typed(at_night(WHO, WHO)) == Typed()


@st.composite
def answers(draw):
    slots = draw(st.lists(st.sampled_from([WHO, SURE, COUNT, LETTER]), min_size=1, max_size=4))
    args = [draw(st.sampled_from(slot.choices)).value for slot in slots]
    if draw(st.booleans()):
        slots.append(MANY)
        args += draw(st.lists(st.sampled_from(NAMES), unique=True))
    return draw(st.sampled_from([by_day, at_night]))(*slots), Act(ANSWER, tuple(args), 5)


def last_act(act, prompt):
    pad, keys = Pad(), keys_for(act, prompt)
    assert set(keys) <= ON_THE_PAD
    return [act for key in keys if (act := pad.press(key, prompt))][-1]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(answers())
def test_every_answer_can_be_keyed_on_a_number_pad(case):
    prompt, act = case
    assert last_act(act, prompt) == act


@pytest.mark.parametrize(
    ("prompt", "command", "args"),
    [
        (by_day(), "nominate", ()),
        (by_day(), SKIP, ()),
        (by_day(WHO), CANCEL, ()),
        (by_day(GO), ANSWER, ("go",)),
        (by_day(WHO, optional=True), ANSWER, ()),
        (at_night(WHO), "caught", ("Lena",)),
        (at_night(WHO), "caught", ()),
        (at_night(WHO), "baby", ()),
    ],
)
def test_other_acts_can_be_keyed(prompt, command, args):
    assert last_act(Act(command, args, 5), prompt) == Act(command, args, 5)


@pytest.mark.parametrize("act", [Act("alive"), Act(ANSWER), Act(ANSWER, ("Zed",))])
def test_an_act_without_keys_is_an_error(act):
    with pytest.raises(ValueError):
        keys_for(act, by_day(WHO))
