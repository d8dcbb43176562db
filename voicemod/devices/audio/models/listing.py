"""The list of models, from `models/models.yaml`."""

import difflib
import importlib.util
import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import packaged
from voicemod.base.yamltext import read_plain

LIST = "models/models.yaml"


class Use(StrEnum):
    """The engine that a model is for. Piper comes in an extra of that name."""

    VOSK = "vosk"
    WHISPER = "whisper"
    PIPER = "piper"
    MEANING = "meaning"
    """Of questions."""

    @property
    def available(self) -> bool:
        module = "onnxruntime" if self in (Use.MEANING, Use.WHISPER) else self.value
        return importlib.util.find_spec(module) is not None

    @property
    def cure(self) -> str:
        """How to get the engine."""
        flag, extra = (" --with-piper", "[piper]") if self is Use.PIPER else ("", "")
        start = f"scripts/start{flag}"
        return f"In voicemod's folder, run `{start}`, or `pip install '.{extra}'` if you installed with pip."


@dataclass(frozen=True)
class Part:
    """One file to download."""

    address: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.address.rpartition("/")[2]

    @property
    def addresses(self) -> tuple[str, ...]:
        """A mirror of Hugging Face may serve only `main`. The checksum holds for either address."""
        latest = re.sub("/resolve/[0-9a-f]{40}/", "/resolve/main/", self.address)
        return tuple(dict.fromkeys((self.address, latest)))


@dataclass(frozen=True)
class Model:
    name: str
    use: Use
    about: str
    licence: str
    holds: tuple[str, ...]
    parts: tuple[Part, ...]
    language: str = ""
    """The code of an imported model's. A listed one is named by the languages that it suits."""

    @property
    def size(self) -> int:
        return sum(part.size for part in self.parts)


@cache
def models() -> tuple[Model, ...]:
    return tuple(
        Model(
            name,
            Use(entry["use"]),
            entry["about"],
            entry["licence"],
            tuple(entry["holds"]),
            tuple(Part(file["address"], int(file["size"]), file["sha256"]) for file in entry["files"]),
        )
        for name, entry in read_plain(packaged(LIST)).items()
    )


def find(name: str) -> Model:
    known = {model.name.casefold(): model for model in models()}
    if model := known.get(name.strip().casefold()):
        return model
    close = difflib.get_close_matches(name.casefold(), known, 1, 0.4)
    hint = f"Did you mean {known[close[0]].name}?" if close else "`voicemod models` lists them."
    raise VoicemodError(f"There is no model called {name!r}. {hint}")


def megabytes(size: int) -> str:
    return f"{max(1, round(size / 1e6))} MB"
