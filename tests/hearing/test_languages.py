"""Hearing in another language than English."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.harness import tone_model
from tests.harness.marked import write_marked
from tests.harness.situations import NAMES, in_notation, situation
from tests.harness.soundcard import RATE
from tests.harness.voices import spoken
from tests.hearing.table import said
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.hearing.engine import EngineName
from voicemod.devices.audio.hearing.engines import check_hearing, load, load_fall_back
from voicemod.devices.audio.hearing.names import by_sound, name_warnings
from voicemod.devices.audio.hearing.recording import listen_to
from voicemod.devices.audio.hearing.spelling import words_of
from voicemod.devices.audio.hearing.whisper.tokens import Tokens
from voicemod.devices.audio.models.store import models_folder
from voicemod.protocol.guests import Guest
from voicemod.words.language import load_language

SPANISH = load_language("es")


@pytest.fixture
def whisper(model):
    return model("whisper-tiny")


@pytest.mark.parametrize("engine", EngineName)
def test_where_no_engine_hears_the_language_it_says_so_and_uses_keys(engine):
    report = check_hearing(engine, "es")
    assert not report.ok and "voicemod models get whisper-tiny`" in report.text
    with pytest.raises(VoicemodError, match="se juega con las teclas"):
        load_fall_back("es")


def test_a_languages_own_letters_reach_whisper_and_nothing_else_does(whisper, tmp_path):
    assert words_of("¿Íñigo <|en|> 李 16?", SPANISH) == ("íñigo", "en", "li", "dieciséis")
    for language, text in (
        (SPANISH, "¿Quién acusa a Íñigo?"),
        (load_language(str(write_marked(tmp_path))), "Анна, да."),
    ):
        tokens = Tokens(whisper, language)
        assert tokens.decode(tokens.encode(" " + text)) == text
        assert tokens.ids[f"<|{language.folder.code}|>"] in tokens.opening
        assert max(tokens.encode("<|transcribe|>")) < tokens.spoken


def test_names_sound_as_the_language_spells():
    guests = tuple(map(Guest, ("Javier", "Genoveva", "Elena", "Helena", "Zacarías")))
    assert (
        by_sound("jenobeba", guests, SPANISH)["Genoveva"]
        == by_sound("sacarias", guests, SPANISH)["Zacarías"]
        == 1
    )
    assert [warning.name for warning in name_warnings(guests, SPANISH)] == ["Elena", "Helena"]


def test_a_vosk_model_of_the_language_is_used_if_the_host_has_it():
    folder = models_folder() / "vosk-es"
    tone_model.build(folder, ["moderador", "acusa", "a", "asiento", "ana", "dos", "sí", "no"])
    engines = load(EngineName.AUTO, "es")
    assert engines.summary.startswith("Escucho con Vosk.")
    for moment, text, meaning in (
        ("day", "moderador ana acusa a asiento dos", "nominate Ana Ben"),
        ("confirm", "sí", "yes"),
    ):
        tones = np.frombuffer(tone_model.say(folder, text), np.int16) / np.float32(32768)
        guests, prompt = situation(moment, NAMES, "es")
        assert [in_notation(each, prompt) for each in listen_to([said(tones)], engines, guests, prompt)] == [
            meaning
        ]
    assert load(EngineName.AUTO, "en").name == EngineName.POCKETSPHINX


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="the guest's voice needs espeak-ng")
def test_hear_takes_a_language(whisper, voicemod):
    shutil.copytree(whisper, models_folder() / whisper.name)
    Path("game.yaml").write_text("players: [Ana, Ben, Cleo, Dev, Eli]")
    soundfile.write("si.wav", spoken("Sí, claro.", "es"), RATE)
    out = voicemod(
        "hear", "si.wav", "--game", "game.yaml", "--expect", "yesno", "--language", "es", "--json"
    ).out
    assert json.loads(out) == {"file": "si.wav", "heard": ["yes"], "asked": [], "engine": "whisper"}
