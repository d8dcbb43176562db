"""Which engines are used, on machines that lack some."""

import shutil
import subprocess
import sys

import pocketsphinx
import pytest

from tests.hearing.table import asked, heard, said
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.hearing import sphinx
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.devices.audio.hearing.engines import check_hearing, load, load_fall_back


def test_the_host_is_told_which_hearing_is_in_use_and_how_to_better_it():
    report = check_hearing(EngineName.AUTO, "en")
    assert report.ok
    assert report.text.startswith("Hearing with PocketSphinx.")
    assert "voicemod models get whisper-tiny.en" in report.text


def test_with_no_engine_the_game_is_played_by_keys(no_wheels):
    report = check_hearing(EngineName.AUTO, "en")
    assert not report.ok
    assert "played by keys" in report.text
    assert "voicemod models get whisper-tiny.en" in report.text
    with pytest.raises(VoicemodError, match="played by keys"):
        load_fall_back("en")
    with pytest.raises(VoicemodError, match="PocketSphinx cannot start"):
        load(EngineName.POCKETSPHINX, "en")


def test_nothing_needs_pocketsphinx_or_vosk_to_import_or_to_check_names():
    code = """
import sys
sys.modules["pocketsphinx"] = sys.modules["vosk"] = None
import voicemod.cli.hear, voicemod.devices.audio.hearing.worker, voicemod.hosting.wizard.wizard
from voicemod.devices.audio.hearing.names import name_warnings
from voicemod.protocol.guests import Guest
from voicemod.words.commands import ENGLISH
print(len(name_warnings([Guest("Sean"), Guest("Shawn")], ENGLISH)))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "2\n"


def test_pocketsphinx_is_given_its_folder_in_ascii(monkeypatch, tmp_path):
    folder = shutil.copytree(pocketsphinx.get_model_path("en-us/en-us"), tmp_path / "José")
    names, real = [], sphinx.Decoder
    monkeypatch.setattr(sphinx, "get_model_path", lambda _: str(folder))
    monkeypatch.setattr(sphinx, "Decoder", lambda **options: names.append(options["hmm"]) or real(**options))
    assert heard(load(EngineName.AUTO, "en"), said("Moderator, end the day"), asked("command")) == ["dusk"]
    assert names
    assert all(map(str.isascii, names))
