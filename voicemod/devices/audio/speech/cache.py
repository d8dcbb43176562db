"""Rendered phrases on disk. The first to be cached stays, so every process plays the same samples."""

import hashlib
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from voicemod.devices.audio.sound.samples import Samples

EDITION = "1"
"""Changes with the way that phrases are trimmed or stored."""
SEAL = hashlib.sha256().digest_size


class PhraseCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, timbre: str, text: str) -> Samples | None:
        path = self._path(timbre, text)
        with suppress(OSError):
            entry = path.read_bytes()
            if entry[:SEAL] == _seal(path, entry[SEAL:]):
                return np.frombuffer(entry, "<i2", offset=SEAL)
        return None

    def put(self, timbre: str, text: str, samples: Samples) -> Samples | None:
        """What is now in the cache, which may be another process's; `None` if the disk refuses."""
        path = self._path(timbre, text)
        body = samples.astype("<i2").tobytes()
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._folder) as scratch:
                draft = Path(scratch, "draft")
                draft.write_bytes(_seal(path, body) + body)
                try:
                    os.link(draft, path)  # Unlike a rename, this fails if another process was first.
                except OSError:
                    # The entry is damaged, or the disk has no hard links.
                    if self.get(timbre, text) is None:
                        draft.replace(path)
        return self.get(timbre, text)

    def prune(self, most: int, timbre: str, spared: Iterable[str]) -> None:
        """Remove the oldest entries, until there are `most` beside those that are spared."""
        with suppress(OSError):
            others = set(self._folder.iterdir()) - {self._path(timbre, text) for text in spared}
            for path in sorted(others, key=os.path.getmtime, reverse=True)[most:]:
                with suppress(OSError):
                    path.unlink()

    def _path(self, timbre: str, text: str) -> Path:
        return self._folder / hashlib.sha256(f"{EDITION}\n{timbre}\n{text}".encode()).hexdigest()[:32]


def _seal(path: Path, body: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + body).digest()
