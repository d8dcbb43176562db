"""Whatever a phone sends comes to a request or a clear error, and a tap to an input that was on offer."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.harness.hall import NAMES, day, night, trial
from voicemod.devices.phones.requests import BadMessage, Request, Tap, act_of, parse
from voicemod.protocol.inputs import Act, Source
from voicemod.protocol.views import SeatView

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)
WORDS = st.sampled_from(["hello", "idle", "take", "release", "object", "tap", "answer"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)
GOOD = ['["hello","abc"]', '["take",3]', '["tap","answer",[1,2],7]', '["release"]']
DAMAGED = st.builds(
    lambda text, at, cut, added: text[:at] + added + text[at + cut :],
    st.sampled_from(GOOD),
    st.integers(0, 24),
    st.integers(0, 2),
    st.text('[]{}",.-e019\\u\0 é', max_size=3),
)
SHAPED = st.builds(lambda word, rest: json.dumps([word, *rest]), WORDS, st.lists(VALUES, max_size=3))
CAUSES = {f"the message is {cause}" for cause in ("too long", "not JSON", "of no known kind")}


@pytest.mark.parametrize("texts", [st.text(max_size=300), SHAPED, DAMAGED], ids=["text", "shaped", "damaged"])
@SEEDED
@given(st.data())
def test_any_message_is_a_request_or_a_clear_error(texts, data):
    try:
        assert isinstance(parse(data.draw(texts)), Request)
    except BadMessage as error:
        assert str(error) in CAUSES


@pytest.mark.parametrize(
    "text",
    ['["take",true]', '["take",1.0]', '["take",NaN]', "[" * 256, '["hello","\\ud800"]', '["tap","a",1,1]'],
)
def test_near_misses_are_errors(text):
    with pytest.raises(BadMessage):
        parse(text)


@settings(SEEDED, max_examples=400)
@given(
    st.sampled_from([day(), trial(), night(), night(slots=2)]),
    st.sampled_from(["answer", "cancel", "nominate", "vote", "ballot", "pause", "baby", "quit"]),
    st.lists(st.integers(-1, 9), max_size=3),
    st.sampled_from([3, 6, 7]),
)
def test_any_tap_is_an_offer_of_the_seat_or_nothing(table, command, numbers, prompt):
    if act := act_of(Tap(command, tuple(numbers), prompt), SeatView(2, prompt=table.prompt)):
        assert (act.sender, act.source) == (2, Source.PHONE)
        assert set(act.args) <= {*NAMES, "yes", "no"}
        if command in ("answer", "cancel"):
            assert prompt == table.prompt.id and len(act.args) in (0, len(table.prompt.slots))
        else:
            (offer,) = (offer for offer in table.prompt.offers if offer.command == command)
            assert not offer.own or act.args[0] == "Ben"


@pytest.mark.parametrize(
    ("table", "tap", "args"),
    [
        (day(), Tap("nominate", (3,), 3), ("Ben", "Cleo")),
        (day(), Tap("nominate", (1, 3), 3), None),  # in Ana's name
        (day(), Tap("nominate", (2,), 3), None),
        (trial(), Tap("ballot", (0,), 3), ("Ben", "no")),
        (day(), Tap("vote", (), 3), ()),
        (day(), Tap("vote", (1, 4), 3), ("Ana", "Dev")),
        (day(), Tap("vote", (1, 1), 3), None),
        (night(), Tap("answer", (8,), 7), ("Hana",)),
        (night(), Tap("answer", (8,), 6), None),  # late
        (night(), Tap("answer", (), 7), ()),
        (night(slots=2), Tap("answer", (8,), 7), None),
    ],
)
def test_what_bens_taps_come_to(table, tap, args):
    act = act_of(tap, SeatView(2, prompt=table.prompt))
    assert act == (None if args is None else Act(tap.command, args, tap.prompt, Source.PHONE, 2))
