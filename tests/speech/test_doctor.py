import sys

import numpy as np
import pytest
from click.testing import CliRunner

from voicemod.cli import checks
from voicemod.cli.doctor import command
from voicemod.devices.audio.models.store import models_folder
from voicemod.devices.audio.speech.soundcheck import HEARING_RATE, judge_echo, judge_level
from voicemod.files.settings import Settings, save_settings


def doctor(*arguments):
    result = CliRunner().invoke(command, arguments, catch_exceptions=False)
    return result.exit_code, " ".join(result.output.split())


def noise(level, seconds=1.0):
    return np.random.default_rng(0).normal(0, level, round(seconds * HEARING_RATE)).clip(-1, 1)


def test_a_sound_machine_passes_without_a_terminal(card):
    card.loop()
    _, told = doctor()
    assert "spk (Null Output; default" in told
    for subject in (
        "voice The moderator can speak",
        "speaker It played",
        "microphone",
        "level",
        "hearing Hearing with",
        "models",
    ):
        assert f"ok {subject}" in told
    assert "echo The microphone hears the speaker" in told
    assert "interrupted" in told
    assert "keypad" in told


def test_each_fault_comes_with_its_cure(card, sabotage):
    card.pactl("set-sink-mute", "spk", "1")
    (models_folder() / "vosk").mkdir(parents=True)
    sabotage("raise ImportError", espeak=True)
    status, told = doctor()
    assert status == 1
    assert "MEND voice No speech engine works. Install espeak-ng" in told
    assert "MEND speaker It is muted" in told
    assert "MEND level The microphone gives only silence" in told
    assert "MEND models vosk is incomplete. Run: voicemod models get vosk" in told


def test_engines_with_no_wheel_are_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pocketsphinx", None)
    (finding,) = checks._check_wheels()
    assert finding.text.startswith("There is no wheel of PocketSphinx for Python 3.")


def test_wrong_names_are_told(card):
    save_settings(Settings(microphone="jabra", earbuds={"Ana": "pods"}))
    status, told = doctor("--speaker", "spkr")
    assert "MEND earbud" in told
    assert status == 1
    assert "Did you mean 'spk'?" in told
    assert "no microphone called 'jabra'" in told


@pytest.mark.parametrize(
    ("room", "talk", "told"),
    [
        (0.002, 0.05, "your voice at -2"),
        (0.0002, 0.002, "faint"),
        (0.02, 0.03, "hardly above"),
        (0.01, 0.6, "too loud"),
    ],
)
def test_the_level_is_judged_by_someones_voice(room, talk, told):
    finding = judge_level(noise(room), noise(room), noise(talk))
    assert told in finding.text
    assert finding.ok == told.startswith("your")


@pytest.mark.parametrize(
    ("delay", "gain", "ok", "told"),
    [(0.1, 0.3, True, "0.1 s"), (0.9, 0.3, False, "0.9 s"), (0.1, 0, True, "does not")],
)
def test_the_echo_is_timed(delay, gain, ok, told):
    line = np.concatenate([noise(level, 0.2) for level in (0.2, 0, 0.1, 0.3, 0, 0, 0.2, 0)])
    during = noise(0.001, 3)
    during[round(delay * HEARING_RATE) :][: len(line)] += gain * line
    finding = judge_echo(line, noise(0.001), during)
    assert finding.ok == ok
    assert told in finding.text
