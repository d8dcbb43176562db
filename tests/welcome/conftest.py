import io
import sys

import pytest

from voicemod.hosting.wizard import dialogue, wording


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEMOD_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(wording, "_name", "en")
    return tmp_path / "home"


@pytest.fixture
def answering(monkeypatch, capsys):
    """Call a function with these lines typed one by one; gives its result and all that it printed."""
    monkeypatch.setattr(dialogue, "line_waits", lambda *_: False)
    monkeypatch.setattr(dialogue.termios, "tcflush", lambda *_: None)

    def answering(lines, function, *arguments):
        typed = b"".join((line if isinstance(line, bytes) else line.encode()) + b"\n" for line in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        result = function(*arguments)
        assert sys.stdin.buffer.read() == b"", "some answers were never asked for"
        return result, " ".join(capsys.readouterr().out.split())

    return answering
