"""A whole game of the real command, by keys, in a room in which nobody but the moderator speaks."""

import tempfile
import time
from contextlib import closing
from pathlib import Path

from scripts.benchmarks.echo.live import LiveRoom
from scripts.benchmarks.echo.scenes import TO_ANSWER
from scripts.benchmarks.echo.venues import fetch
from tests.harness.house import House
from tests.harness.small_game import DEAL
from tests.harness.soundcard import SoundCard
from tests.harness.voices import await_silence
from voicemod.devices.audio.speech.voice import SYSTEM

LOGGED = """
from voicemod.devices.audio.hearing.process import HearingProcess
report, log = HearingProcess._report, open("heard.txt", "w", 1)
HearingProcess._report = lambda _, news: (hasattr(news, "loud") or print(news, file=log), report(_, news))
"""
DAY = (
    ("0", "Say moderator"),
    ("/", "Paused"),
    ("/", "We go on"),
    ("11\r2\r", "Is there a second?"),
    ("23\r", "Ben is on trial."),
    ("0", "call the vote"),
    ("43\r", "Is that right?"),
    ("1", "For another game"),
)


def play(venue, models):
    """Gives all that the hearing reported, and the game's length in seconds."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(SoundCard()) as card,
        closing(LiveRoom(card, venue)),
    ):
        house = House(Path(folder, "home"), Path(folder, "cache"), speed=1, pace=4, voice=venue.moderator)
        for name in {*models, venue.moderator} - {SYSTEM}:
            (house.folder / "data/models" / name).symlink_to(fetch(name))
        house.connect(card)
        house.lay(DEAL, [])
        speaker, began = card.record(), time.monotonic()
        with house.on_a_terminal("play", "party.yaml", prelude=LOGGED) as terminal:
            for text, key in (("Seer, open your eyes.", "2"), ("Werewolves, open your eyes.", "4")):
                terminal.wait_for(text, 300)
                terminal.press(key)
            terminal.wait_for("Day 1.", 300)
            for keys, text in DAY:
                await_silence(speaker, TO_ANSWER)
                terminal.type(keys)
                terminal.wait_for(text, 300)
            await_silence(speaker, TO_ANSWER)
        return (house.folder / "heard.txt").read_text().splitlines(), time.monotonic() - began
