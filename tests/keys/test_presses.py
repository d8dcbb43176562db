import pytest

from voicemod.devices.keys.presses import PressFilter

UP, DOWN, END = ("8", "\x1b[A"), ("2", "\x1b[B"), ("1", "\x1b[F")


def pressed(*strokes):
    """Each stroke is seconds since the last, then a character, or a key's name with its text."""
    presses, now, found = PressFilter(), 0.0, []
    for gap, stroke in strokes:
        now += gap
        found += presses.take(now)
        presses.stroke(*((stroke, stroke) if isinstance(stroke, str) else stroke), now)
    return "".join(press.key for press in found + presses.take(now + 1))


@pytest.mark.parametrize("delay", [0.25, 0.66, 2])
@pytest.mark.parametrize("rate", [0.005, 0.03, 0.1])
def test_a_held_key_is_one_press(delay, rate):
    assert pressed((0, "1"), (delay, "1"), *[(rate, "1")] * 40, (0.4, "2")) == "12"


@pytest.mark.parametrize("gap", [0, 0.08, 0.2])
def test_quick_fingers_lose_no_key(gap):
    assert pressed(*((gap, key) for key in "2213")) == "2213"


def test_a_paste_is_no_key_with_or_without_its_marks():
    assert pressed(*((0.001, key) for key in "Taxi: 07123 456"), (0.3, "5")) == "5"
    assert pressed((0, ("other", "\x1b[200~")), (0, "7"), (0, ("other", "\x1b[201~")), (0.3, "5")) == "5"
    assert pressed((0, ("other", "\x1b[200~7\x1b[201~")), (0.3, "5")) == "5"


@pytest.mark.parametrize("gap", [0, 0.02, 0.1])
def test_a_wheel_is_no_digit(gap):
    assert pressed(*[(gap, UP)] * 3, (gap, DOWN)) == ""


def test_arrows_are_digits_only_for_a_pad_whose_num_lock_may_be_off():
    assert pressed((1, UP), (1, DOWN)) == "82"
    assert pressed((1, "4"), (1, UP), (1, DOWN)) == "4"
    assert pressed((1, "4"), (1, END), (1, UP)) == "418"


def test_ctrl_c_always_gets_through():
    assert pressed(*[(0.03, ("interrupt", "\x03"))] * 3) == "interrupt" * 3
