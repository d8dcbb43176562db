import sys

import pytest

from tests.commands import home, voicemod  # noqa: F401
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.devices.audio.hearing.engines import load


@pytest.fixture
def no_wheels(monkeypatch):
    """A Python for which neither PocketSphinx nor Vosk could be installed."""
    for name in ("pocketsphinx", "vosk"):
        monkeypatch.setitem(sys.modules, name, None)
    for name in ("sphinx", "vosk"):
        monkeypatch.delitem(sys.modules, f"voicemod.devices.audio.hearing.{name}", raising=False)


@pytest.fixture(scope="session")
def sphinx():
    return load(EngineName.POCKETSPHINX, "en")
