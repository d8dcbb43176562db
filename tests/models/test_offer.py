"""The one question about downloads."""

import io
import sys
from dataclasses import replace

import pytest

from tests.models.server import CUT, LISTED, VOICE
from voicemod.base.folders import data_folder
from voicemod.devices.audio.models import offer
from voicemod.devices.audio.models.listing import Use
from voicemod.devices.audio.models.store import installed
from voicemod.hosting.wizard import dialogue, downloads


@pytest.fixture(autouse=True)
def engines(server, monkeypatch):
    engines = set(Use)
    monkeypatch.setattr(Use, "available", property(engines.__contains__))
    return engines


@pytest.fixture
def asking(monkeypatch, capsys):
    monkeypatch.setattr(downloads, "forget_keys", lambda: None)
    monkeypatch.setattr(dialogue, "line_waits", lambda *_: False)

    def asking(typed):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        downloads.offer_downloads(offer.due("en"))
        return " ".join(capsys.readouterr().out.split())

    return asking


def names(models):
    return [model.name for model in models]


def test_the_best_model_of_each_installed_engine_is_offered_with_the_total(server, engines, asking):
    server.models = LISTED
    engines.remove(Use.PIPER)
    assert names(offer.due("en")) == ["whisper-tiny.en", "minilm", "vosk"]
    told = asking("maybe\nno\n")
    assert "Download 218 MB now?" in told and "models get whisper-tiny.en minilm vosk" in told
    assert asking("") == ""
    engines.add(Use.PIPER)
    assert names(offer.due("en")) == ["en_US-ljspeech-medium"]


def test_a_host_whom_the_first_release_asked_about_vosk_is_asked_about_whisper(server, engines):
    server.models = LISTED
    engines.remove(Use.PIPER)
    data_folder().mkdir(parents=True)
    (data_folder() / "vosk-was-offered").touch()
    assert names(offer.due("en")) == ["whisper-tiny.en", "minilm"]


def test_one_enter_brings_them_all(asking):
    assert asking("\n").count("?") == 1
    assert installed("vosk") and installed(VOICE) and offer.lacking("en") == ()


def test_one_that_fails_stops_neither_the_others_nor_the_game(server, asking):
    server.fault = "missing"
    told = asking("y\n")
    assert "The game goes on" in told and told.endswith("voicemod models get vosk")
    assert installed(VOICE) and asking("") == ""


def test_a_broken_off_download_is_offered_until_it_is_declined(server, asking):
    server.fault = "cut, then gone"
    asking("y\n")
    (vosk,) = offer.due("en")
    assert offer.total_size([vosk]) == vosk.size - CUT
    asking("n\n")
    assert offer.due("en") == () and offer.total_size([vosk]) == vosk.size


def test_progress_runs_over_all_the_models_and_can_stop_them(server):
    def stop(progress):
        if progress.done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        offer.accept(offer.due("en"), stop)
    assert names(offer.due("en")) == ["vosk", VOICE]
    told = []
    assert offer.accept(offer.due("en"), told.append) == {}
    done = [progress.done for progress in told]
    assert done[0] > 0 and done == sorted(done)
    assert {progress.total for progress in told} == {done[-1]} == {sum(model.size for model in server.models)}


def test_a_converter_that_cannot_load_does_not_stop_the_game(server, asking, monkeypatch):
    server.models = (replace(server.models[1], use=Use.WHISPER),)
    monkeypatch.setitem(sys.modules, "voicemod.devices.audio.models.whisper", None)
    told = asking("y\n")
    assert "cannot be converted" in told and "The game goes on" in told
