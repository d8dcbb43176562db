"""Recordings of people, noises and rooms, each in a tuning half and a held-out half."""

import csv
import hashlib
import json
import random
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import soundfile
import soxr

from scripts.benchmarks.hearing.mixing import RATE, made_up_room
from voicemod.base.errors import VoicemodError

HELD_OUT = ("restaurant", "orchestra", "cheering", "basement")
"""Of the noises and the rooms. Babble and the kitchen are one recording each, and are halved in time."""
MADE_UP_ROOMS = 3
"""One measured room is too few to tune on."""


class NoSuchNoise(VoicemodError):
    pass


@cache
def load(path: Path) -> np.ndarray:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return soxr.resample(samples.mean(axis=1), rate, RATE)


def is_held_out(speaker: str) -> bool:
    return hashlib.sha256(speaker.encode()).digest()[1] % 2 == 1


@dataclass(frozen=True)
class Recording:
    path: Path
    kind: str
    text: str
    speaker: str


@dataclass(frozen=True)
class Material:
    """One half of a folder of recordings."""

    folder: Path
    held_out: bool

    @cached_property
    def _manifest(self) -> list[Recording]:
        manifest = self.folder / "manifest.csv"
        try:
            with manifest.open(encoding="utf-8-sig", newline="") as file:
                return [
                    Recording(self.folder / row["file"], row["kind"], row["text"], row["speaker"])
                    for row in csv.DictReader(file, restval="")
                ]
        except (OSError, KeyError) as error:
            columns = "file, kind, text and speaker"
            raise VoicemodError(f"{manifest} must exist, with the columns {columns}.") from error

    def clips(self, *kinds: str) -> list[Recording]:
        return [c for c in self._manifest if c.kind in kinds and is_held_out(c.speaker) == self.held_out]

    def orders(self) -> dict[Path, dict[str, str]]:
        """Each order's slots. Their speakers are not named, so they are halved by file."""
        labels = self.folder / "orders/labels.json"
        slots = json.loads(labels.read_text(encoding="utf-8")) if labels.exists() else {}
        return {labels.with_name(file): slots[file] for file in slots if is_held_out(file) == self.held_out}

    def noise(self, kind: str, chance: random.Random) -> np.ndarray:
        """`babble`, `kitchen`, `talker` (one other speaker), or `party` (a restaurant, music or a crowd)."""
        paths = {
            "babble": [clip.path for clip in self._manifest if clip.kind == "babble"],
            "kitchen": list(self.folder.glob("noise/kitchen.*")),
            "talker": [clip.path for clip in self.clips("talk")],
            "party": [*self.of_half("noise"), *self.folder.glob("noise/kitchen.*")],
        }[kind]
        if not paths:
            raise NoSuchNoise(f"{self.folder} has no recording of {kind} noise.")
        path = chance.choice(paths)
        halved = kind == "babble" or path.stem == "kitchen"
        return np.array_split(load(path), 2)[self.held_out] if halved else load(path)

    def room(self, chance: random.Random) -> np.ndarray:
        measured = [load(path) for path in self.of_half("rooms")]
        if self.held_out and measured:
            return chance.choice(measured)
        return chance.choice([*measured * MADE_UP_ROOMS, *map(made_up_room, range(MADE_UP_ROOMS))])

    def of_half(self, folder: str) -> list[Path]:
        paths = sorted(path for path in self.folder.glob(f"{folder}/*") if path.stem != "kitchen")
        return [path for path in paths if (path.stem in HELD_OUT) == self.held_out]
