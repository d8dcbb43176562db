"""The real Vosk library, with a model whose words are tones."""

from pathlib import Path

import numpy as np
import pytest
import vosk

from tests.harness import tone_model
from tests.hearing.table import GUESTS, NAMES, TRIAL, asked, heard, said
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.devices.audio.hearing.engines import load
from voicemod.devices.audio.models.install import adopt
from voicemod.devices.audio.models.store import models_folder
from voicemod.protocol.guests import Guest

WORDS = f"moderator nominates guilty undo seat two five yes no cake jon kiva {' '.join(NAMES).lower()}"


@pytest.fixture
def model():
    tone_model.build(models_folder() / "vosk", WORDS.split())
    return models_folder() / "vosk"


@pytest.fixture
def hear(model):
    engines = load(EngineName.VOSK, "en")

    def tones(text):
        return np.frombuffer(tone_model.say(model, text), np.int16) / np.float32(32768)

    def hear(text, prompt, guests=GUESTS, after=""):
        return heard(engines, said(tones(after) / 4, tones(text)), prompt, guests)

    return hear


def test_commands_and_answers(hear):
    assert hear("moderator alice nominates seat five", asked("command")) == ["nominate Alice Felix"]
    assert hear("moderator five guilty", asked("command", moves=TRIAL)) == ["hands 5"]
    assert hear("sheila", asked("player")) == ["answer Sheila"]
    assert hear("no", asked("yesno")) == ["answer no"]


@pytest.mark.parametrize(
    "text",
    [
        "alice nominates bruno",
        "moderator nominates alice bruno",
        "moderator alice nominates cake",
        "moderator alice nominates alice",
        "moderator five guilty",
    ],
)
def test_what_is_no_command_now_gives_nothing(hear, text):
    assert hear(text, asked("command")) == []


def test_a_command_is_found_in_unbroken_talk(hear):
    assert hear("moderator undo", asked("command"), after="cake yes " * 20) == ["undo"]


def test_a_name_that_the_model_lacks_is_heard_by_a_word_like_it_or_by_its_seat(hear):
    guests = (Guest("John"), Guest("Oluwaseun"), *GUESTS)
    assert hear("jon", asked("player", guests), guests) == ["answer John"]
    assert hear("seat two", asked("player", guests), guests) == ["answer Oluwaseun"]


def test_it_adds_to_pocketsphinx_and_does_not_replace_it(model):
    engines = load(EngineName.AUTO, "en")
    tones = np.frombuffer(tone_model.say(model, "moderator undo"), np.int16) / np.float32(32768)
    assert engines.name == "pocketsphinx+vosk"
    assert heard(engines, said("Moderator, end the day"), asked("command")) == ["dusk"]
    assert heard(engines, said(tones), asked("command")) == ["undo"]


def test_a_folder_with_an_accent_reaches_the_library_in_ascii(monkeypatch, tmp_path):
    monkeypatch.setenv("VOICEMOD_HOME", str(tmp_path / "José"))
    tone_model.build(models_folder() / "vosk", WORDS.split())
    names, real, here = [], vosk.Model, Path.cwd()
    monkeypatch.setattr(vosk, "Model", lambda name: names.append(name) or real(name))
    assert load(EngineName.VOSK, "en").name == "vosk"
    assert (names[0].isascii(), Path.cwd()) == (True, here)


def test_a_damaged_model_is_explained_or_passed_over(model):
    (model / "am/final.mdl").write_text("damaged")
    assert load(EngineName.AUTO, "en").name == "pocketsphinx"
    with pytest.raises(VoicemodError, match="Delete that folder"):
        load(EngineName.VOSK, "en")


def test_a_large_model_that_would_ignore_the_grammar_is_named_and_replaces_no_other(model, tmp_path):
    tone_model.build(large := tmp_path / "vosk-model-en-us-0.22", WORDS.split())
    (large / "graph/HCLr.fst").rename(large / "graph/HCLG.fst")
    with pytest.raises(VoicemodError, match="of the large kind"):
        adopt(large, "", "en")
    assert load(EngineName.VOSK, "en").name == "vosk"
    (model / "graph/HCLr.fst").rename(model / "graph/HCLG.fst")
    engines = load(EngineName.AUTO, "en")
    assert engines.name == "pocketsphinx" and "of the large kind" in engines.problem


def test_a_model_of_another_language_is_refused():
    tone_model.build(models_folder() / "vosk", ["oui", "non"])
    with pytest.raises(VoicemodError, match="lacks the word"):
        load(EngineName.VOSK, "en")
