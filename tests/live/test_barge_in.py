"""The real command, with a room between its speaker and its microphone."""

from contextlib import closing

import numpy as np
import pytest

from scripts.benchmarks.echo.acoustics import LEVEL, Acoustics, level
from scripts.benchmarks.echo.live import LiveRoom
from scripts.benchmarks.echo.venues import Venue
from tests.harness.small_game import DEAL, NIGHT
from tests.harness.soundcard import RATE
from tests.harness.voices import spoken
from voicemod.devices.audio.speech.voice import SYSTEM

SPEECH = (
    "There are wolves among you, and each night they take a victim. " * 2 + "Say moderator, end the day. "
)


@pytest.mark.long
def test_a_command_cuts_short_a_line_that_is_ten_decibels_louder(house, card, monkeypatch):
    monkeypatch.setenv("VOICEMOD_HOME", str(house.folder))
    script = house.folder / "windbag.yaml"
    script.write_text(
        f'extends: classic\nlines:\n  status.day: "Day {{n}}. {SPEECH * 4} {{n}}. {SPEECH * 4}"\n'
    )
    house.set(script=script, speed=1)
    house.connect(card)
    house.lay(DEAL, NIGHT)
    command = spoken("Moderator, Ana nominates Ben.") / np.float32(32768)
    venue, speaker = Venue("", Acoustics(delay=0.3), SYSTEM, ()), card.record()
    with closing(LiveRoom(card, venue)) as room, house.on_a_pipe("play", "party.yaml") as moderator:
        moderator.hear("There are wolves")
        speaker.run_on(12)
        for _ in range(8):  # A busy machine drops sound, and then the moderator is deaf for a moment.
            if not any("Is there a second?" in line for line in moderator.lines):
                room.say(command * LEVEL / level(command))
                speaker.run_on(len(command) / RATE + 2)
        moderator.hear("Ana nominates Ben.", seconds=1)
    assert len(speaker.arrivals) < 70 * 100, "the line was said to its end"
    assert not any("End the day" in line for line in moderator.lines)
