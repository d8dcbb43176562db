"""Voices and Vosk models that a host brings, for any language."""

import json

import pytest

from tests.models.server import VOSK, zipped
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.models import install, offer
from voicemod.devices.audio.models.install import adopt
from voicemod.devices.audio.models.listing import Use
from voicemod.devices.audio.models.store import installed
from voicemod.devices.audio.speech.engines import engines_for
from voicemod.devices.audio.speech.voice import Voice

CONFIG = {"language": {"code": "es_MX"}, "espeak": {"voice": "es-419"}, "phoneme_id_map": {}}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEMOD_HOME", str(tmp_path / "home"))


@pytest.fixture
def voice(tmp_path):
    (tmp_path / "es_MX-ald-medium.onnx.json").write_text(json.dumps(CONFIG))
    (path := tmp_path / "es_MX-ald-medium.onnx").write_bytes(b"half a download")
    return path


@pytest.mark.skipif(not Use.PIPER.available, reason="needs the piper extra")
def test_an_imported_voice_speaks_its_own_language_and_no_other(voice, monkeypatch):
    with pytest.raises(VoicemodError, match="is damaged, or is no voice"):
        adopt(voice, "", "en")
    monkeypatch.setattr(install, "_try_loading", lambda _: None)
    assert [model.name for model in adopt(voice, "", "en")] == ["es_MX-ald-medium"]
    assert engines_for(Voice(language="es"))[0].label == "Piper (es_MX-ald-medium)"
    assert engines_for(Voice("es_MX-ald-medium", language="en"))[0].label == "pyttsx3"


def test_a_voice_without_its_settings_is_refused_with_the_cure(voice):
    voice.with_suffix(".onnx.json").unlink()
    with pytest.raises(VoicemodError, match=r"NAME\.onnx\.json beside it"):
        adopt(voice, "", "en")


def test_a_spanish_vosk_model_does_not_replace_the_english_one(tmp_path):
    (path := tmp_path / "vosk-model-small-es-0.42.zip").write_bytes(zipped(VOSK))
    assert [model.name for model in adopt(path, "", "en")] == ["vosk-es"]
    assert installed("vosk-es") and not installed("vosk")


def test_a_host_who_declined_the_english_models_is_offered_the_spanish_one():
    offer.decline(offer.due("en"))
    assert (offer.due("en"), [model.name for model in offer.due("es")]) == ((), ["whisper-tiny"])
