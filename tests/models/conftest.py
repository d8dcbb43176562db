import pytest

from tests.models.server import serving
from voicemod.cli import models as command
from voicemod.devices.audio.models import install, listing, offer


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Every address in the list is replaced, so that a test with this cannot reach a real host."""
    with serving() as server:
        for module in (listing, install, offer, command):
            monkeypatch.setattr(module, "models", lambda: server.models)
        monkeypatch.setenv("VOICEMOD_HOME", str(tmp_path / "home"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
