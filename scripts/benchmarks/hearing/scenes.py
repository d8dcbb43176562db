"""A scene is one thing said in one place: the sound at the microphone, and what should be made of it."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scripts.benchmarks.hearing import mixing
from scripts.benchmarks.hearing.material import Material
from scripts.benchmarks.hearing.mixing import LEVEL, RATE
from voicemod.protocol.guests import Guest
from voicemod.protocol.prompts import Prompt


@dataclass(frozen=True)
class Setting:
    title: str
    noise: str = ""
    ratio: float = 0
    """Decibels from the noise up to the voice."""
    room: bool = False
    semitones: int = 0
    whisper: bool = False

    @property
    def lead(self) -> float:
        return 3.0 if self.room else 0.5


CLEAN = Setting("clean")
BABBLE = [Setting(f"babble, {ratio} dB", "babble", ratio) for ratio in (10, 5)]
KITCHEN = [Setting(f"kitchen, {ratio} dB", "kitchen", ratio) for ratio in (24, 12, 6)]
ROOMS = [
    Setting(f"room, {noise}, {db} dB", noise, db, True) for db in (10, 5) for noise in ("party", "talker")
]
WHISPERED = Setting("whispered", whisper=True)
PITCHES = [Setting(f"{semitones:+} semitones", semitones=semitones) for semitones in (7, -7)]


@dataclass(frozen=True)
class Saying:
    text: str
    voice: Callable[[], np.ndarray]
    guests: tuple[Guest, ...]
    prompt: Prompt
    meant: str
    """In the notation of moves; empty if nothing should be done."""
    forbidden: str = ""
    """What was first said and then taken back, or the opposite of a yes or a no."""
    after_key: bool = False


@dataclass(frozen=True)
class Scene:
    sound: np.ndarray
    start: float
    end: float
    """Of the speech, in seconds."""


def stage(saying: Saying, setting: Setting, material: Material, seed: str) -> Scene:
    chance, dry = random.Random(seed), saying.voice()
    if setting.semitones:
        dry = mixing.shifted(dry, setting.semitones)
    if setting.whisper:
        dry = mixing.whispered(dry)
    clip = mixing.levelled(mixing.in_room(dry, material.room(chance)) if setting.room else dry)
    sound = np.pad(clip, (round(setting.lead * RATE), RATE))
    if setting.noise:
        noise = mixing.stretch(material.noise(setting.noise, chance), len(sound), chance)
        if setting.noise == "kitchen":
            gain = mixing.loudest(clip) / mixing.loudest(noise)
        else:
            gain = LEVEL / (noise.std() if setting.noise == "babble" else mixing.level(noise))
        sound += noise * np.float32(gain * 10 ** (-setting.ratio / 20))
    start, end = mixing.span(dry)
    return Scene(sound, setting.lead + start, setting.lead + end)
