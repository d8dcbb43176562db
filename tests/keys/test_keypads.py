"""Kernel input events, written into named pipes that stand where the devices would."""

import asyncio
import os
import sys

import pytest

from tests.harness.keypad import Plugged
from voicemod.devices.keys import keypads
from voicemod.devices.keys.check import check_keypad
from voicemod.devices.keys.keypads import Keypads, must_read_keypads
from voicemod.protocol.inputs import Component, Health

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="evdev is Linux's")

POWER_BUTTON = "10000000000000 0"
NUM_LOCK, KP1, KP2, KP_PLUS, KP_ENTER, END, CTRL = 69, 79, 80, 78, 96, 107, 29


@pytest.fixture(autouse=True)
def quick_looks(monkeypatch):
    monkeypatch.setattr(keypads, "LOOK_EVERY", 0.01)


async def until(got, count):
    async with asyncio.timeout(30):
        while len(got) < count:
            await asyncio.sleep(0.005)


def test_a_pad_is_read_unplugged_and_replugged(tmp_path):
    async def play():
        got = []
        button = Plugged(tmp_path, "event0", POWER_BUTTON)
        with Keypads(got.append, got.append, read=True, root=tmp_path):
            button.press(KP2)
            pad = Plugged(tmp_path, "event1")
            pad.press(KP1, repeats=3)
            pad.press(NUM_LOCK, KP2, NUM_LOCK, KP_ENTER, END)
            await until(got, 4)
            pad.unplug()
            await until(got, 5)
            Plugged(tmp_path, "event2").press(KP_PLUS)
            await until(got, 7)
        return got

    lost, back = Health(Component.KEYPAD, False), Health(Component.KEYPAD, True)
    assert asyncio.run(play()) == ["1", "2", "enter", "1", lost, back, "+"]


def test_a_pad_that_the_terminal_reads_is_watched_but_not_read_again(tmp_path):
    async def play():
        got = []
        pad = Plugged(tmp_path, "event1")
        with Keypads(got.append, got.append, read=False, root=tmp_path):
            pad.press(KP1)
            await asyncio.sleep(0.05)
            pad.unplug()
            await until(got, 1)
        return got

    assert asyncio.run(play()) == [Health(Component.KEYPAD, False)]


def test_ctrl_gives_a_whole_keyboard_back(tmp_path):
    async def play():
        got = []
        keyboard, pad = Plugged(tmp_path, "event1"), Plugged(tmp_path, "event2")
        with Keypads(got.append, got.append, read=True, root=tmp_path):
            keyboard.press(KP1, CTRL)
            await until(got, 1)
            keyboard.press(KP1)
            await asyncio.sleep(0.05)
            pad.press(KP2)
            await until(got, 2)
        return got

    assert asyncio.run(play()) == ["1", "2"]


@pytest.mark.parametrize(
    ("terminal", "env", "read"),
    [(True, "", False), (False, "", True), (True, "SSH_CONNECTION", True), (False, "DISPLAY", False)],
)
def test_pads_are_read_only_where_no_terminal_gets_their_keys(monkeypatch, terminal, env, read):
    monkeypatch.setattr(os, "environ", {env: "set"})
    monkeypatch.setattr(sys.stdin, "isatty", lambda: terminal)
    assert must_read_keypads() is read


def test_the_check_names_the_pad_or_the_cure(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys.stdin, "isatty", lambda: False)
    assert not check_keypad(tmp_path)[0]
    pad = Plugged(tmp_path, "event1")
    assert check_keypad(tmp_path)[0]
    assert "USB Keypad" in check_keypad(tmp_path)[1]
    pad.device.unlink()
    assert "usermod" in check_keypad(tmp_path)[1]
