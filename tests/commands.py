"""Fixtures that run `voicemod` in this process, away from the host's own settings and journals."""

import sys
from dataclasses import dataclass

import pytest

from voicemod.cli.main import main


@dataclass(frozen=True)
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEMOD_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def voicemod(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["voicemod", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code, *capsys.readouterr())

    return run
