"""The listening process: real, and really killed or frozen."""

import os
import signal
from contextlib import closing

import numpy as np
import pytest

from tests.harness.soundcard import until
from tests.hearing.table import GUESTS, asked, said
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.hearing import process as process_module
from voicemod.devices.audio.hearing.process import HearingProcess
from voicemod.protocol.inputs import Act, Component, Health, Noisy, Source

LOST, BACK = Health(Component.HEARING, False), Health(Component.HEARING, True)
YES, NO = (Act("answer", (word,), 0, Source.VOICE) for word in ("yes", "no"))


def started(ear):
    ear.listen_for(asked("yesno"))
    ear.start()
    assert ear.ready.wait(120)
    return closing(ear)


def test_it_reports_answers_captions_and_levels():
    news, captions, levels = [], [], []
    with started(HearingProcess(GUESTS, news.append, captions.append, levels.append, language="en")) as ear:
        ear.feed(said())
        ear.feed(said("yes", 0.3))
        until(lambda: YES in news, 60)
    assert (news, [text.lower() for text in captions]) == ([Noisy(False), YES], ["yes"])
    assert ear.summary.startswith("Hearing with PocketSphinx. Whisper hears far better")
    assert levels[0] == 0 < levels[1] < 1


def test_the_meter_stays_on_its_scale_whatever_it_is_fed():
    levels = []
    ear = HearingProcess(GUESTS, print, on_level=levels.append, language="en")
    for sample in (np.nan, np.inf, 2, 0.1, 0):
        ear.feed(np.full(process_module.METER, sample, np.float32))
    assert levels == pytest.approx([0, 1, 1, 2 / 3, 0], abs=0.001)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("fault", ["SIGKILL", "SIGSTOP"])
def test_it_comes_back_from_a_crash_or_a_hang_with_its_question_and_its_deafness(monkeypatch, fault):
    news, patience = [], process_module.ANSWERING

    def note(item):
        monkeypatch.setattr(process_module, "ANSWERING", patience)
        news.append(item)

    monkeypatch.setattr(process_module, "ANSWERING", 1.0)
    with started(HearingProcess(GUESTS, note, language="en")) as ear:
        ear.deafen(True)
        process = ear._child._process
        process.send_signal(getattr(signal, fault))
        ear.feed(said())
        until(lambda: BACK in news, 120)
        ear.feed(said("no"))
        ear.deafen(False)
        ear.feed(said("yes", 0.3))
        until(lambda: YES in news, 60)
        until(lambda: process.poll() is not None)
    assert news == [LOST, BACK, Noisy(False), YES]


def test_an_engine_that_cannot_load_gives_way_to_the_fall_back():
    news = []
    with started(HearingProcess(GUESTS, news.append, engine="vosk", language="en")) as ear:
        ear.feed(said("no"))
        until(lambda: NO in news, 60)
    assert news == [LOST, BACK, Noisy(False), NO]


def test_an_unknown_engine_is_refused():
    with pytest.raises(VoicemodError, match="no engine called 'siri'"):
        HearingProcess(GUESTS, print, engine="siri", language="en")
