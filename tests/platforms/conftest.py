"""Games on other machines than this. scripts/check-platforms runs them, and here nothing is skipped."""

import sys
from contextlib import closing

import pytest

from tests.harness.house import House
from tests.harness.soundcard import VIRTUAL_PIPEWIRE, SoundCard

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
