"""No sound of an earbud's may reach the room, whatever happens to the earbud."""

import subprocess
from contextlib import closing, suppress

import pytest

from tests.harness.soundcard import tone, until
from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound.samples import RATE
from voicemod.devices.audio.sound.speaker import Earbud, Speaker, place_earbuds
from voicemod.protocol.inputs import Component, Health

SECRET = tone(440, 60, RATE)
LOST, BACK = Health(Component.EARBUD, False), Health(Component.EARBUD, True)


@pytest.fixture(autouse=True)
def ear(card):
    card.plug("ear")


def await_sound(card, sink):
    recording = card.record(sink)
    until(lambda: recording.audible, what=f"sound at {sink}")
    recording.stop()


def test_an_ordinary_stream_does_leak_so_these_tests_can_fail(card):
    with closing(Speaker(lambda health: None, "ear")) as ordinary:
        ordinary.play(SECRET, lambda heard: None)
        await_sound(card, "ear")
        room = card.record("spk")

        def leaks():
            # Again and again, because ALSA makes a new stream after each stutter.
            for stream in card.pactl("list", "short", "sink-inputs").splitlines():
                with suppress(subprocess.CalledProcessError):
                    card.pactl("move-sink-input", stream.split()[0], "spk")
            return room.audible

        until(leaks)


def test_an_earbud_removed_in_mid_line_falls_silent(card):
    news, done = [], []
    others = [card.record("spk"), card.record("mic")]
    with closing(Earbud(news.append, "ear")) as earbud:
        for _ in range(2):
            earbud.play(SECRET, done.append)
            await_sound(card, "ear")
            (stream,) = card.pactl("list", "short", "sink-inputs").splitlines()
            with pytest.raises(subprocess.CalledProcessError):
                card.pactl("move-sink-input", stream.split()[0], "spk")
            card.unplug("ear")
            until(lambda: news[-1:] == [LOST])
            earbud.play(SECRET, done.append)
            others[0].run_on(0.3)
            card.plug("ear")
            until(lambda: news[-1:] == [BACK])
    assert done == [False] * 4
    assert not any(recording.stop().any() for recording in others)


def test_the_loss_of_a_silent_earbud_is_noticed(card):
    news = []
    with closing(Earbud(news.append, "ear")) as earbud:
        assert earbud.settle()
        card.unplug("ear")
        assert until(lambda: news) == [LOST]


def test_an_earbud_that_was_the_default_does_not_follow_a_new_default(card):
    card.pactl("set-default-sink", "ear")
    room = card.record()
    with closing(Earbud(print, "ear", room="spk")) as earbud:
        earbud.play(SECRET, lambda heard: None)
        await_sound(card, "ear")
        card.pactl("set-default-sink", "spk")
        room.run_on(0.5)
        await_sound(card, "ear")
    assert not room.stop().any()


def test_the_rooms_sound_stays_in_the_room_when_an_earbud_becomes_the_default(card, monkeypatch):
    monkeypatch.delenv("PULSE_SINK")
    news = []
    with closing(Speaker(news.append, place_earbuds("", ["ear"]))) as speaker:
        speaker.ambience(True)
        await_sound(card, "spk")
        card.pactl("set-default-sink", "ear")
        until(lambda: len(news) == 2)
        await_sound(card, "spk")


@pytest.mark.parametrize(
    ("name", "told"), [("spk", "room's speaker"), ("both", "another device"), ("alias", "another device")]
)
def test_an_earbud_that_would_be_heard_in_the_room_is_refused(card, name, told):
    card.pactl("load-module", "module-combine-sink", "sink_name=both", "slaves=spk,ear")
    card.pactl("load-module", "module-remap-sink", "sink_name=alias", "master=spk")
    with pytest.raises(VoicemodError, match=told):
        place_earbuds("", [name])
    with closing(Earbud(lambda health: None, name)) as earbud:
        assert not earbud.settle()
        assert told in earbud.problem


def test_two_players_cannot_share_an_earbud():
    with pytest.raises(VoicemodError, match="two players"):
        place_earbuds("", ["ear", "EAR"])
