"""The speaker and the microphone through the real PortAudio, with each fault really caused."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import pytest

from tests.harness.soundcard import tone, until
from voicemod.devices.audio.sound.microphone import HEARING_RATE, Microphone
from voicemod.devices.audio.sound.samples import RATE
from voicemod.devices.audio.sound.speaker import Speaker
from voicemod.devices.processes import watchdog
from voicemod.devices.processes.child import Child
from voicemod.protocol.inputs import Component, Health


def pitch(sound, rate):
    return np.abs(np.fft.rfft(sound)).argmax() * rate / len(sound)


class Devices:
    def __init__(self, card):
        self.card, self.news, self.chunks = card, [], []
        self.speaker = Speaker(self.news.append)
        self.microphone = Microphone(self.chunks.append, self.news.append)

    def await_health(self, working):
        expected = {Health(Component.SPEAKER, working), Health(Component.MICROPHONE, working)}
        until(lambda: len(self.news) >= 2, what=expected)
        assert set(self.news) == expected
        self.news.clear()

    def prove_working(self):
        """A tone goes out of the speaker, and comes back through the microphone at its own pitch."""
        self.card.loop()
        self.chunks.clear()
        self.speaker.play(tone(700, 20, RATE), lambda heard: None)
        loud = until(lambda: [chunk for chunk in self.chunks[:] if chunk.max(initial=0) > 0.2][8:])
        assert pitch(loud[0], HEARING_RATE) == pytest.approx(700, abs=60)
        self.speaker.hush()

    def close(self):
        self.speaker.close()
        self.microphone.close()


@pytest.fixture
def devices(card, capfd):
    with closing(Devices(card)) as devices:
        assert devices.speaker.settle() and devices.microphone.settle()
        yield devices
    assert capfd.readouterr() == ("", "")


def test_devices_unplugged_in_mid_line_come_back_and_so_does_the_night(card, devices):
    done = []
    devices.speaker.ambience(True)
    devices.speaker.play(tone(440, 60, RATE), done.append)
    card.unplug("spk")
    card.unplug("mic")
    devices.await_health(False)
    assert until(lambda: done) == [False]
    card.plug("spk")
    card.plug("mic")
    devices.await_health(True)
    room = card.record()
    until(lambda: room.audible, what="the ambience")
    devices.prove_working()


def test_a_frozen_sound_server_blocks_no_call_and_is_outlived(card, devices):
    done = []
    with card.frozen():
        # Far more than a pipe holds.
        devices.speaker.play(tone(440, 60, RATE), done.append)
        devices.await_health(False)
        assert until(lambda: done) == [False]
        assert "sound server" in devices.speaker.problem
    devices.await_health(True)
    devices.prove_working()


def test_a_sound_server_that_crashes_is_found_again(card, devices):
    with card.crashed():
        devices.await_health(False)
    devices.await_health(True)
    devices.prove_working()


@pytest.mark.parametrize("server", ["running", "gone"])
def test_a_missing_device_is_tried_again_only_when_the_devices_change(card, monkeypatch, tmp_path, server):
    # The card's own copy goes with its server.
    monkeypatch.setenv("ALSA_CONFIG_PATH", shutil.copy(card.variables["ALSA_CONFIG_PATH"], tmp_path))
    tries, news = [], []
    monkeypatch.setattr(watchdog, "Child", lambda *given: tries.append(given) or Child(*given))
    wait = watchdog.Watchdog._await_change
    monkeypatch.setattr(watchdog.Watchdog, "_await_change", lambda *given: wait(*given[:3], patience=600))
    with ExitStack() as stack, ExitStack() as absence:
        if server == "gone":
            absence.enter_context(card.crashed())
        else:
            card.unplug("spk")
            absence.callback(card.plug, "spk")
        assert not stack.enter_context(closing(Speaker(news.append, "spk"))).settle()
        time.sleep(1)
        assert len(tries) == 1
        absence.close()
        until(lambda: news[-1].working)


def test_devices_that_are_missing_at_the_start_are_used_when_they_come(card):
    card.unplug("spk")
    card.unplug("mic")
    with closing(Devices(card)) as devices:
        devices.await_health(False)
        assert "Plug it in" in devices.microphone.problem
        card.plug("spk")
        card.plug("mic")
        devices.await_health(True)
        devices.prove_working()


def test_devices_work_and_recover_on_alsa_alone(card, tmp_path, monkeypatch):
    """As on a Pi with no desktop. The sound server stands in for the hardware, unseen by the program."""
    server = card.variables["PULSE_SERVER"]
    (tmp_path / "alsa.conf").write_text(f'pcm.default {{ type pulse server "{server}" }}')
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", "")
    with closing(Devices(card)) as devices:
        assert devices.speaker.settle() and devices.microphone.settle()
        with card.crashed():
            devices.await_health(False)
        devices.await_health(True)
        devices.prove_working()


def test_the_copy_of_an_output_is_not_taken_for_a_microphone(card, monkeypatch):
    monkeypatch.delenv("PULSE_SOURCE")
    with closing(Microphone(print, lambda health: None)) as microphone:
        assert not microphone.settle()
        assert "There is no microphone" in microphone.problem


def test_a_named_speaker_is_the_one_that_plays(card):
    card.plug("patio")
    room, patio, done = card.record(), card.record("patio"), []
    with closing(Speaker(print, "patio")) as speaker:
        speaker.play(tone(440, 0.3, RATE), done.append)
        assert until(lambda: done) == [True]
    until(lambda: patio.audible)
    assert not room.stop().any()


def test_a_missing_portaudio_is_told_with_its_cure(card, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes.util\nctypes.util.find_library = lambda name: None\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(Speaker(lambda health: None)) as speaker:
        assert not speaker.settle()
        assert "apt install libportaudio2" in speaker.problem


PROGRAM = """
from voicemod.devices.audio.sound.microphone import Microphone
from voicemod.devices.audio.sound.speaker import Speaker
print(Speaker(id).settle(), Microphone(id, id).settle(), flush=True)
input()
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("killed", [False, True])
def test_the_program_ends_and_leaves_no_process_even_with_the_server_frozen(card, killed):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-c", PROGRAM], text=True, **pipes) as program:
        assert program.stdout.readline() == "True True\n"
        clients = card.pactl("list", "clients").splitlines()
        pids = {int(line.split('"')[1]) for line in clients if "application.process.id" in line}
        children = set(filter(is_running, pids))
        assert len(children) == 2
        with card.frozen():
            if killed:
                os.kill(program.pid, signal.SIGKILL)
            assert program.communicate("\n", timeout=30)[0] == ""
            until(lambda: not any(map(is_running, children)))
