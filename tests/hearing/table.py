"""A table of guests, what it is asked, and a voice to answer with."""

import io
import os
import subprocess
from functools import cache

import numpy as np
import soundfile
import soxr

from voicemod.conductor.listening import prompt_after
from voicemod.devices.audio.hearing.recording import listen_to
from voicemod.devices.audio.hearing.sound import RATE
from voicemod.devices.audio.speech.system import NO_SOUND_SERVER
from voicemod.game.replay import play_out
from voicemod.game.table import Deal, Table
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Act

NAMES = ["Alice", "Bruno", "Carmen", "Dora", "Felix", "George", "Marvin", "Sheila"]
GUESTS = tuple(map(Guest, NAMES))
THIRTY = (*GUESTS, *(Guest(f"Guest {letter}") for letter in "ABCDEFGHIJKLMNOPQRSTUV"))
TRIAL = ("dawn", "nominate 1 2", "second 3")


def asked(expect, guests=GUESTS, moves=("dawn",)):
    cards = ("werewolf", "seer", "mayor", *["villager"] * (len(guests) - 3))
    return prompt_after(play_out(Deal(Table(guests, cards), cards), moves).game, expect, "en")


def game_file(path, names=NAMES, moves=("dawn",), more=""):
    cards = ["werewolf", "seer", "mayor", *["villager"] * (len(names) - 3)]
    seats = "".join(f"  {name}: {card}\n" for name, card in zip(names, cards, strict=True))
    path.write_text(f"players:\n{seats}moves: [{', '.join(moves)}]\n{more}", encoding="utf-8")
    return path


@cache
def voice(text):
    command = ["espeak-ng", "--stdout", "-v", "en-us", "-s", "150", text]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ | NO_SOUND_SERVER)
    sound, rate = soundfile.read(io.BytesIO(done.stdout), dtype="float32")
    return soxr.resample(np.trim_zeros(sound), rate, RATE) * np.float32(0.5)


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def said(*parts):
    """Texts, sounds and pauses in seconds, one after another, with a pause at each end."""
    makers = {str: voice, float: silence, np.ndarray: np.asarray}
    return np.concatenate([makers[type(part)](part) for part in (0.5, *parts, 1.0)])


def brief(results):
    return [" ".join((each.command, *each.args)) if isinstance(each, Act) else each for each in results]


def heard(engines, sound, prompt, guests=GUESTS):
    return brief(listen_to([sound], engines, guests, prompt))
