import pytest

from tests.commands import home, voicemod  # noqa: F401


@pytest.fixture(scope="session")
def speech_home(tmp_path_factory):
    """One home for many recordings, so that each phrase is rendered once."""
    folder = tmp_path_factory.mktemp("speech")
    (folder / "config").mkdir()
    (folder / "config" / "settings.yaml").write_text("pace: 1\n")
    return folder
