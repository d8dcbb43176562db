"""Rooms, loudspeakers and voices, in a tuning half and a held-out half."""

import random
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from scripts.benchmarks.echo.acoustics import LEVEL, RATE, Acoustics, convolved, level, made_up_room
from voicemod.devices.audio.models.install import download
from voicemod.devices.audio.models.store import installed
from voicemod.devices.audio.sound import samples
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.voice import SYSTEM, Voice
from voicemod.protocol.line import Line

LJ, JOHN, CORI = "en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high"
QUIET = 40
"""Decibels from the hiss of a quiet room up to a guest. The faintest residue can be read there."""


@dataclass(frozen=True)
class Venue:
    name: str
    acoustics: Acoustics
    moderator: str
    guests: tuple[str, ...]
    chatter: Path | None = None
    """Mixed in 10 dB below the guests."""

    def noise(self, size):
        if self.chatter:
            babble = soundfile.read(self.chatter, dtype="float32")[0]
            return np.resize(babble, size) * np.float32(LEVEL / babble.std() * 10 ** (-10 / 20))
        return np.random.default_rng(0).standard_normal(size, np.float32) * LEVEL * 10 ** (-QUIET / 20)

    def guest(self, text, chance):
        """A sentence as the microphone hears it. The room's response is that from the loudspeaker."""
        dry = at_hearing_rate(rendered(Line(text, (text,)), chance.choice(self.guests)))
        heard = convolved(np.trim_zeros(dry), self.acoustics.room[: RATE // 2])
        return heard * np.float32(LEVEL / level(heard))

    def speech(self):
        """A sample of the moderator's voice, by which its level is set."""
        text = "Welcome to Wedding Werewolf. I am your moderator."
        return at_hearing_rate(rendered(Line(text, (text,)), self.moderator))

    def but(self, **changes):
        return replace(self, acoustics=replace(self.acoustics, **changes))

    def upset(self, chance: random.Random):
        """Its acoustics after a mishap."""
        changes = (
            {"delay": chance.uniform(0.03, 0.5)},
            {"delay": self.acoustics.delay + chance.uniform(0, 0.002)},
            {"room": made_up_room(chance.uniform(0.3, 0.7), chance.uniform(0.3, 2), chance.randrange(999))},
            {"room": _with_reflection(self.acoustics.room, chance)},
            {"louder": chance.choice((-90, 0, 16))},
            {"distortion": "rattling"},
            {"delay": chance.uniform(0.9, 1.3)},
            {},
        )
        return replace(self.acoustics, **chance.choice(changes))


def _with_reflection(room, chance):
    """Somebody leans over the table."""
    return room + chance.uniform(0.05, 0.5) * np.pad(room, (chance.randrange(20, 300), 0))[: len(room)]


def venues(folder, held_out):
    """`folder` holds rooms/living-room.flac, rooms/basement.flac and babble.flac."""
    if held_out:
        basement = soundfile.read(folder / "rooms/basement.flac")[0]
        return [
            Venue("basement", Acoustics(basement, 0.12, 60, distortion="lopsided"), JOHN, (LJ, CORI)),
            Venue("basement, 0.5 s late", Acoustics(basement, 0.5, -120), LJ, (JOHN, CORI)),
            Venue("hall", Acoustics(made_up_room(0.8, 1, 5), 0.3, 200), SYSTEM, (LJ, JOHN, CORI)),
        ]
    living_room = soundfile.read(folder / "rooms/living-room.flac")[0]
    return [
        Venue("living room", Acoustics(living_room, 0.48, -150, distortion="lopsided"), LJ, (JOHN,)),
        Venue("made-up room", Acoustics(made_up_room(0.7, 2)), LJ, (JOHN,)),
    ]


def fetch(voice):
    return voice == SYSTEM or installed(voice) or download(voice)


@cache
def _renderer(voice):
    fetch(voice)
    return LineRenderer(Voice(voice))


def rendered(line, voice):
    return _renderer(voice).render(line, unhurried=True)


def at_hearing_rate(sound):
    return soxr.resample(samples.to_wave(sound), samples.RATE, RATE)
