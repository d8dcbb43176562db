import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.harness.soundcard import tone
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound.samples import RATE, loudness, to_wave
from voicemod.devices.audio.speech.phrases import pause_after, sayable, trim
from voicemod.devices.audio.speech.voice import Voice


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("Zoë.", "Zoë."),
        ("O’Brien", "O'Brien,"),
        ("李明?", "liming?"),
        ("“Yes.”", "Yes."),
        ("[[h@l'oU]]", "h l'oU,"),
        ("\x0150S\x00Ana", "50S Ana,"),
        ("<silence msec='9000'/>", "silence msec '9000,"),
        ("--help", "help,"),
        ("🎉", ""),
        ("...", ""),
    ],
)
def test_a_name_stays_text(phrase, text):
    assert sayable(phrase, "en") == text


@given(st.text(st.characters(exclude_categories=())))
def test_no_text_reaches_an_engine_with_anything_but_letters_digits_and_plain_punctuation(phrase):
    assert re.fullmatch(r"([^\W_][\w .,!?;:'-]*)?", sayable(phrase, "en"))


def test_the_pause_follows_the_punctuation():
    pauses = [pause_after(phrase) for phrase in ("Ana", "Ana,", "Ana:", "“Ana?”", "Ana…")]
    assert pauses == sorted(set(pauses))


def test_trimming_cuts_silence_and_evens_out_loudness():
    sound = to_wave(tone(300, 0.5, RATE))
    soft, loud = (trim(np.pad(sound * gain, RATE)) for gain in (0.1, 3))
    assert len(soft) / RATE == pytest.approx(0.5, abs=0.03)
    assert loudness(to_wave(soft)) == pytest.approx(loudness(to_wave(loud)), rel=0.01)
    assert len(trim(np.zeros(RATE))) == len(trim(np.zeros(0))) == 0


@pytest.mark.parametrize("choice", [{"speed": 0}, {"speed": float("nan")}, {"volume": 11}])
def test_a_senseless_speed_or_volume_is_refused(choice):
    with pytest.raises(VoicemodError, match="must be from"):
        Voice(**choice)
