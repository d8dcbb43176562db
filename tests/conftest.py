import shutil

import pytest

from scripts.harness.soundcard import SoundCard


@pytest.fixture
def card(monkeypatch):
    if not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))):
        pytest.skip("the virtual sound card needs pulseaudio and pulseaudio-utils")
    card = SoundCard()
    for name, value in card.variables.items():
        monkeypatch.setenv(name, value)
    yield card
    card.close()
