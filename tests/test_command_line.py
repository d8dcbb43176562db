"""Slips that a host can make at the command line."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import home, voicemod  # noqa: F401
from voicemod.files.gamefile import read_game
from voicemod.files.journal import journal_folder

# ruff: noqa: F811

ROOT = Path(__file__).parents[1]
GAME = ROOT / "docs" / "examples" / "finished-game.yaml"
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


def shell(words):
    """With no sound server to find."""
    env = os.environ | {"PULSE_SERVER": "unix:/nowhere", "ALSA_CONFIG_PATH": os.devnull}
    command = ["sh", "-c", f'"$0" -m voicemod {words}', sys.executable]
    return subprocess.run(
        command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120
    )


def test_audio_does_not_replace_the_game_file(voicemod):
    shutil.copy(GAME, "game.yaml")
    outcome = voicemod("replay", "game.yaml", "--audio", "game.yaml")
    assert outcome.status == 2 and "no WAV file" in outcome.err
    assert Path("game.yaml").read_bytes() == GAME.read_bytes()


@pytest.mark.parametrize("command", ["export", "recap"])
def test_a_journal_is_found_by_its_bare_name(voicemod, command):
    journal_folder().mkdir(parents=True)
    shutil.copy(ROOT / "tests/files/kept/0.1/finished.journal", journal_folder() / "game-00007.journal")
    assert voicemod(command, "game-00007.journal").status == 0


def test_a_home_that_cannot_be_entered_is_named(voicemod, monkeypatch, tmp_path):
    monkeypatch.setenv("VOICEMOD_HOME", str(tmp_path / ("x" * 300)))
    outcome = voicemod("replay", GAME)
    assert outcome.status == 2 and "settings.yaml" in outcome.err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_gets_one_line():
    done = shell("roles >/dev/full")
    assert (done.returncode, done.stderr) == (
        2,
        "voicemod: input or output failed: no space left on device.\n",
    )


@posix
def test_play_warns_of_names_that_sound_alike_and_needs_no_output():
    Path("party.yaml").write_text("players: [Ben, Gwen, Cleo, Omar, Priya, Walter]")
    done = shell("play party.yaml --pace 0.1 >&-")
    assert done.returncode == 0
    assert "like a command: Ben, Gwen." in done.stderr


def test_a_setting_in_a_game_file_is_sent_to_its_place(voicemod):
    Path("party.yaml").write_text("players: [A, B, C, D, E]\npace: slow")
    assert 'line 2: "pace" is a setting' in voicemod("replay", "party.yaml").err


def test_full_width_commas_part_names():
    Path("party.yaml").write_text("players: [李明，王芳，张伟、刘洋, Ana]", encoding="utf-8")
    assert [guest.name for guest in read_game(Path("party.yaml")).table.guests][2:] == ["张伟", "刘洋", "Ana"]


@pytest.mark.parametrize("heading", ["Attendee", "GUEST", "Player", "Participants", '"Who"'])
def test_a_heading_over_one_column_is_no_guest(heading):
    Path("guests.csv").write_text(f"{heading}\nAna\nBen\nCleo\nDev\nEli\n")
    game = read_game(Path("guests.csv"))
    assert len(game.table.guests) == 5 and "skipped as a title" in game.warnings[0]
