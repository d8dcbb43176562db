import signal
from pathlib import Path

import pytest

from tests.harness.soundcard import until
from voicemod.base.errors import VoicemodError
from voicemod.base.folders import data_folder
from voicemod.base.lastfault import noted_faults
from voicemod.cli.anonymous import Anonymiser
from voicemod.devices.processes.child import Child, ChildError
from voicemod.files.settings import Settings, save_settings
from voicemod.hosting.faults import discreet


def test_a_report_has_versions_devices_and_the_last_fault_and_names_nobody(card, voicemod, monkeypatch):
    monkeypatch.setenv("VOICEMOD_HOME", str(Path("José Núñez").absolute()))
    card.plug("bluez_output.AC_80_0A_12_34_56.1")
    card.pactl("load-module", "module-null-sink", "sink_name=AirPods_de_Zelda")
    save_settings(
        Settings(speaker="AirPods_de_Zelde", microphone="Wilbur's iPhone", earbuds={"Yoko": "pods"})
    )
    whisper = data_folder() / "models/whisper-tiny.en"
    whisper.mkdir(parents=True)
    with pytest.raises(VoicemodError), discreet():
        raise KeyError("Xavier is the werewolf")

    outcome = voicemod("report")

    report = Path("voicemod-report.txt").read_text(encoding="utf-8")
    assert outcome.status == 0
    assert report in outcome.out
    for fact in ("CPython 3.", "sounddevice 0.", "PortAudio V19", "pulseaudio", "Null Output", "AirPods_#_#"):
        assert fact in report
    for fact in ("game, 20", "KeyError in test_report.py", "MEND  speaker", "# iPhone", "Hearing with"):
        assert fact in report
    for private in ("José", "Núñez", "Zeld", "Wilbur", "Yoko", "Xavier", "werewolf", "12_34", "failed"):
        assert private not in report


def test_a_part_that_fails_does_not_cost_the_report(voicemod, monkeypatch):
    monkeypatch.setattr("voicemod.devices.audio.sound.devices.survey", lambda: {}["Ana"])
    monkeypatch.setattr("voicemod.devices.audio.speech.soundcheck.sound_check", lambda *_: {}["Ana"])
    report = voicemod("report").out
    assert report.count("This part failed: KeyError") == 2
    assert "numpy" in report and "Ana" not in report


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("Ana’s AirPods Pro", "# AirPods Pro"),
        ("李明的 JBL", "# JBL"),
        ("Speakers (Realtek(R) Audio)", "Speakers (Realtek(#) Audio)"),
        ("07123456789 USB (hw:2,0)", "# USB (hw:2,0)"),
    ],
)
def test_only_words_about_hardware_are_kept_of_a_devices_name(name, left):
    hide = Anonymiser()
    assert hide.device(name) == left
    assert (
        hide.text(f"No speaker called {name!r} in {data_folder()}.")
        == f"No speaker called '{left}' in <folder>."
    )


@pytest.mark.parametrize(
    ("code", "noted"),
    [
        ("import absent", "ModuleNotFoundError of absent in broken.py, line 1, from child.py"),
        ("import os; os.abort()", f"It crashed, with the status {-signal.SIGABRT}."),
    ],
)
def test_a_process_that_fails_leaves_a_note(tmp_path, monkeypatch, code, noted):
    (tmp_path / "broken.py").write_text(code)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ChildError):
        Child("broken").receive(30)
    assert noted in until(noted_faults)["broken"]
