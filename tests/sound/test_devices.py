from collections import defaultdict

import pytest

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.sound.devices import Endpoint, choose, past_absent_hdmi, require_private, survey
from voicemod.devices.audio.sound.pulse import why_unsafe
from voicemod.protocol.inputs import Component

OUTPUTS = (
    Endpoint("alsa.pci", "Built-in Audio", 0, default=True),
    Endpoint("usb.jabra", "Jabra Speak", 1),
    Endpoint("usb.jabra.2", "Jabra Speak Two", 2),
)


@pytest.mark.parametrize(
    ("name", "index"), [("", 0), (" built ", 0), ("jabra speak", 1), ("usb.jabra", 1), ("TWO", 2)]
)
def test_a_device_is_found_by_its_name_or_a_part_of_it(name, index):
    assert choose(OUTPUTS, name, Component.SPEAKER).index == index


@pytest.mark.parametrize(
    ("name", "told"), [("jabra", "could be any of"), ("Jabra Speek", "mean 'Jabra Speak'")]
)
def test_a_doubtful_name_is_never_guessed(name, told):
    with pytest.raises(VoicemodError, match=told):
        choose(OUTPUTS, name, Component.SPEAKER)


@pytest.mark.parametrize(
    ("facts", "ports", "safe"),
    [
        ({"device.bus": "bluetooth"}, 2, True),
        ({"device.api": "bluez5"}, 1, True),
        ({"device.bus": "usb"}, 1, True),
        ({"device.bus": "usb"}, 2, False),
        ({"device.bus": "pci"}, 1, False),
        ({"device.bus": "usb", "device.master_device": "room"}, 1, False),
        ({}, 0, False),
    ],
)
def test_only_an_output_with_no_way_to_a_loudspeaker_can_be_an_earbud(facts, ports, safe):
    assert (why_unsafe(defaultdict(str, facts), ports) == "") is safe


def test_without_a_sound_server_nothing_can_be_an_earbud():
    with pytest.raises(VoicemodError, match="phone"):
        require_private(OUTPUTS[1], OUTPUTS[0])


@pytest.mark.parametrize(
    ("first_card", "screen", "plays"),
    [("vc4hdmi0", "disconnected", 2), ("vc4hdmi0", "connected", 3), ("Headphones", "disconnected", 3)],
)
def test_a_pi_does_not_speak_into_an_empty_hdmi_socket(tmp_path, monkeypatch, first_card, screen, plays):
    monkeypatch.setenv("HOME", str(tmp_path))
    for path, text in (("proc/asound/card0/id", first_card), ("sys/class/drm/card1-HDMI-A-1/status", screen)):
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(f"{text}\n")
    names = ["vc4-hdmi-0: MAI PCM (hw:0,0)", "vc4-hdmi-1: MAI PCM (hw:1,0)", "Jabra: USB (hw:2,0)", "default"]
    outputs = [Endpoint(name, name, at, default=name == "default") for at, name in enumerate(names)]
    assert choose(past_absent_hdmi(outputs, tmp_path), "", Component.SPEAKER).index == plays


def test_the_survey_sees_the_devices_behind_the_sound_server(card):
    card.pactl("set-sink-mute", "mic", "1")
    found = survey()
    assert [(each.id, each.default, each.muted) for each in found.outputs] == [
        ("spk", True, False),
        ("mic", False, True),
    ]
    assert [each.id for each in found.inputs if each.default] == ["mic.monitor"]
