"""The speaker, through the real PortAudio."""

import threading
from contextlib import closing

import numpy as np

from tests.harness.soundcard import tone, until
from voicemod.devices.audio.sound.samples import RATE, loudness, silence, to_wave
from voicemod.devices.audio.sound.speaker import Speaker
from voicemod.devices.audio.speech.phrases import SPEECH_LOUDNESS


def test_lines_that_follow_one_another_at_once_are_each_heard_whole(card):
    line = np.concatenate([tone(440, 0.5, RATE), silence(0.2)])
    recording, heard = card.record(), threading.Semaphore(0)
    with closing(Speaker(print)) as speaker:
        for _ in range(4):
            speaker.play(line, lambda _: heard.release())
            assert heard.acquire(timeout=30)
        recording.run_on(0.5)
    assert np.square(recording.stop() / 9000).sum() / recording.rate > 0.9 * 4 * 0.5 / 2


def test_a_speaker_with_nothing_to_say_hisses_too_faintly_to_be_heard(card):
    with closing(Speaker(print)) as speaker:
        assert speaker.settle()
        recording = card.record()
        recording.run_on(1.5)
    hiss = recording.samples[-recording.rate :]
    assert np.mean(hiss != 0) > 0.5
    assert loudness(to_wave(hiss)) < SPEECH_LOUDNESS / 200


NEVER_ENDS = """
from voicemod.devices.audio.sound.mixer import Mixer
Mixer.finished = lambda self: []
"""


def test_a_line_that_never_ends_is_noticed_though_the_device_beats(card, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(NEVER_ENDS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr("voicemod.devices.audio.sound.speaker.OVERRUN", 0.5)
    news, done, line = [], [], tone(440, 0.2, RATE)
    with closing(Speaker(lambda health: news.append((health.working, speaker.problem)))) as speaker:
        assert speaker.settle()
        monkeypatch.delenv("PYTHONPATH")
        speaker.play(line, done.append)
        until(lambda: len(news) == 2)
        monkeypatch.setattr("voicemod.devices.audio.sound.speaker.OVERRUN", 30)
        speaker.play(line, done.append)
        until(lambda: len(done) == 2)
    assert done == [False, True]
    assert [working for working, _ in news] == [False, True]
    assert "did not finish a line" in news[0][1]
