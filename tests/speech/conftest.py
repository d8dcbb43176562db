import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEMOD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def sabotage(tmp_path, monkeypatch):
    """Break the real engines: `pyttsx3` is code that runs at its import, and `espeak` hides that program."""
    folder = tmp_path / "sabotage"
    folder.mkdir()

    def sabotage(pyttsx3, espeak=False):
        (folder / "pyttsx3.py").write_text(pyttsx3)
        monkeypatch.setenv("PYTHONPATH", str(folder))
        if espeak:
            monkeypatch.setenv("PATH", str(folder))
        return folder

    return sabotage
