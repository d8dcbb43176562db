"""The speaker clears its buffer for a prompt reply, which must cost no line any of its sound."""

import threading
from contextlib import closing, nullcontext
from unittest import mock

import numpy as np
import pytest

from scripts.harness.soundcard import tone
from voicemod.protocol.inputs import Component
from voicemod.sound import playback
from voicemod.sound.messages import PlayClip, SetAmbience
from voicemod.sound.samples import RATE, silence
from voicemod.sound.speaker import Speaker


def test_lines_that_follow_one_another_at_once_are_each_heard_whole(card):
    line = np.concatenate([tone(440, 0.5, RATE), silence(0.2)])
    recording, heard = card.record(), threading.Semaphore(0)
    with closing(Speaker(print)) as speaker:
        for _ in range(4):
            speaker.play(line, lambda _: heard.release())
            assert heard.acquire(timeout=30)
        recording.run_on(0.5)
    assert np.square(recording.stop() / 9000).sum() / recording.rate > 0.9 * 4 * 0.5 / 2


@pytest.mark.parametrize(
    "order", [PlayClip(0, tone(440, 0.5, RATE).tobytes()), SetAmbience(True)], ids=["line", "night"]
)
def test_the_speaker_dozes_only_while_there_is_nothing_to_hear(monkeypatch, order):
    room, parent = mock.Mock(rate=RATE, doze=60, hungry=lambda: False), mock.Mock()
    monkeypatch.setattr(playback, "SpeakerOutlet", lambda *_: room)
    monkeypatch.setattr(playback, "or_wait", nullcontext)
    parent.inbox.get.side_effect = [order, EOFError]
    with pytest.raises(EOFError):
        playback.serve(parent, Component.SPEAKER, "", 1.0, "")
    before, after = (call.kwargs["timeout"] for call in parent.inbox.get.call_args_list)
    assert after < playback.BLOCK < before
