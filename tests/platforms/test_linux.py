from contextlib import closing

import pytest

from tests.harness import machines
from tests.harness.guests import SmallTable
from tests.harness.pty_screen import PtyScreen
from tests.harness.small_game import DEAL
from tests.harness.soundcard import tone, until
from voicemod.devices.audio.sound import samples
from voicemod.devices.audio.sound.speaker import Earbud

pytestmark = pytest.mark.platform
WHISPER = "whisper-tiny.en"


def test_an_earbud_on_pipewire_falls_silent_when_it_is_removed(house, pipewire, monkeypatch):
    for name, value in (house.env | pipewire.variables).items():
        monkeypatch.setenv(name, value)
    pipewire.plug("ear")
    ear, others, done = pipewire.record("ear"), [pipewire.record("spk"), pipewire.record("mic")], []
    with closing(Earbud(print, "ear")) as earbud:
        earbud.play(tone(440, 60, samples.RATE), done.append)
        until(lambda: ear.audible)
        ear.stop()
        pipewire.unplug("ear")
        assert until(lambda: done) == [False]
        others[0].run_on(1)
    assert not any(recording.stop().any() for recording in others)


def test_a_game_on_pipewire_and_on_python_3_14_with_no_compiler(tmp_path, house, pipewire, model, voice):
    python = machines.conda_python(tmp_path / "python", "3.14") / "bin/python"
    start = machines.clone(tmp_path / "clone") / "scripts/start"
    machines.run(start, "--version", env=machines.NO_COMPILER | {"PYTHON": str(python)})
    house.add(model(WHISPER))
    table = SmallTable(house, pipewire, voice)
    report = " ".join(machines.run(start, "report", env=house.env, cwd=tmp_path).split())
    for fact in (
        "CPython 3.14",
        "The moderator can speak",
        "no wheel of PocketSphinx",
        "ok hearing Hearing with Whisper",
    ):
        assert fact in report
    house.render_ahead(DEAL.table)
    env = machines.environment(house.env)
    with PtyScreen(
        [start, "play", "party.yaml"], cwd=house.folder, env=env, columns=100, rows=36
    ) as terminal:
        table.play(terminal)
    assert house.faults == []
