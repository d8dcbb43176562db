import gc
import shutil

import pytest
from filelock import FileLock

from tests.harness.downloads import unreachable
from tests.harness.soundcard import SoundCard
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.models.install import download
from voicemod.devices.audio.models.store import installed
from voicemod.hosting.wizard.wording import use_language

# Thousands of games make short-lived objects, and the usual 700 spends a seventh of their time on collecting.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def terminal_language():
    """A command sets it for its whole process."""
    yield
    use_language("en")


@pytest.fixture
def card(monkeypatch):
    if not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))):
        pytest.skip("the virtual sound card needs pulseaudio and pulseaudio-utils")
    card = SoundCard()
    for name, value in card.variables.items():
        monkeypatch.setenv(name, value)
    yield card
    card.close()


@pytest.fixture(scope="session")
def model(request):
    """Gives a model's folder. It is downloaded once, into pytest's cache."""

    def model(name):
        home = request.config.cache.mkdir("piper" if name.startswith("en_") else name)
        with FileLock(home / "lock"), pytest.MonkeyPatch.context() as patch:
            patch.setenv("VOICEMOD_HOME", str(home))
            try:
                return installed(name) or download(name)
            except VoicemodError as error:
                unreachable(error)

    return model
