"""Games on other machines than this. scripts/check-platforms runs them, and here nothing is skipped."""

import sys
from contextlib import closing

import pytest
from filelock import FileLock

from scripts.harness.house import House
from scripts.harness.soundcard import VIRTUAL_PIPEWIRE, SoundCard
from voicemod.models.install import download
from voicemod.models.store import installed

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture
def house(tmp_path):
    return House(tmp_path / "home", tmp_path / "cache")


@pytest.fixture
def pipewire():
    with closing(SoundCard(VIRTUAL_PIPEWIRE)) as card:
        assert "PipeWire" in card.pactl("info")
        yield card


@pytest.fixture
def voice(model):
    return model("en_US-ljspeech-medium")


@pytest.fixture(scope="session")
def model(request):
    """Gives a model's folder. It is downloaded once, into pytest's cache."""

    def model(name):
        home = request.config.cache.mkdir("piper" if name.startswith("en_") else name)
        with FileLock(home / "lock"), pytest.MonkeyPatch.context() as patch:
            patch.setenv("VOICEMOD_HOME", str(home))
            return installed(name) or download(name)

    return model
