from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from tests.harness.soundcard import until
from voicemod.devices.audio.models.listing import Use
from voicemod.devices.audio.models.store import models_folder
from voicemod.devices.audio.sound.samples import RATE
from voicemod.devices.audio.speech import renderer
from voicemod.devices.audio.speech.engines import engines_for
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.voice import Voice
from voicemod.protocol.line import Line

NAME = "en_US-ljspeech-medium"
LINE = Line("Ana is out.", ("Ana", "is out."))

pytestmark = pytest.mark.skipif(not Use.PIPER.available, reason="the piper extra is not installed")


@pytest.fixture
def voice(model):
    models_folder().mkdir(parents=True)
    (models_folder() / NAME).symlink_to(model(NAME))


def piper_processes():
    lists = [path.read_text() for path in Path("/proc/self/task").glob("*/children")]
    return [
        pid for pid in " ".join(lists).split() if b"speech.piper" in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]


def test_piper_is_chosen_when_it_is_there_and_runs_only_while_it_has_work(voice, monkeypatch):
    monkeypatch.setattr(renderer, "REST_AFTER", 0.5)
    with closing(LineRenderer(Voice())) as book:
        sound = book.render(LINE)
        assert piper_processes()
        until(lambda: not piper_processes())
    assert 0.6 * RATE < len(sound) < 4 * RATE
    with closing(LineRenderer(Voice(NAME))) as book:
        assert np.array_equal(book.render(LINE), sound)
        assert not piper_processes()
    assert engines_for(Voice("system"))[0].label == "pyttsx3"


def test_the_system_voice_stands_in_when_piper_crashes(voice, sabotage):
    (sabotage("import os; os._exit(139)") / "onnxruntime.py").write_text("import os; os._exit(139)")
    with closing(LineRenderer(Voice())) as book:
        assert book.render(LINE).any()
