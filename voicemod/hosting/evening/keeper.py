"""Holds one evening against other moderators, and saves each change to it."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Self

from voicemod.base.errors import VoicemodError
from voicemod.base.textfile import FileError
from voicemod.cardfiles import own
from voicemod.conductor.lobby.notices import Notice
from voicemod.files.lock import WriteLock
from voicemod.hosting.evening.orders import Change, Surroundings, carry_out
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.evening.store import SIDE, next_path, read_evening, save_evening
from voicemod.hosting.rooms import check
from voicemod.protocol.evening import Order, Verb


class EveningInUse(VoicemodError):
    def __init__(self) -> None:
        super().__init__("Another voicemod is hosting an evening on this machine. Look for its window.")


class EveningKeeper:
    def __init__(self, evening: Evening, kind: str = "") -> None:
        """A new one, whose file is made at its first change. With no `kind` it gets none."""
        self.evening, self.kind = evening, kind
        self.path: Path | None = None
        self.unsaved = ""
        """Why the latest change is not on the disk."""
        self._lock: WriteLock | None = None

    @classmethod
    def open(cls, path: Path) -> Self:
        """Raises `FileError` or `EveningInUse`."""
        lock = WriteLock(path)
        if not lock.take():
            raise EveningInUse
        try:
            keeper = cls(read_evening(path), path.stem.partition("-")[0])
        except FileError:
            lock.release()
            raise
        keeper.path, keeper._lock = path, lock
        return keeper

    @property
    def side(self) -> bool:
        return self.kind == SIDE

    def close(self) -> None:
        if self._lock:
            self._lock.release()

    def become(self, evening: Evening) -> None:
        if evening != self.evening or not self.path:
            self.evening = evening
            self.save()

    def save(self) -> None:
        if not self.kind:
            return
        self.path = self.path or self._claim(next_path(self.kind))
        try:
            save_evening(self.evening, self.path)
            self.unsaved = ""
        except FileError as error:
            self.unsaved = f"The guests and the scores are not being saved. {error}"

    def _claim(self, path: Path) -> Path:
        """Two moderators that start at once must not pick one name."""
        while not (lock := WriteLock(path)).take(0) or os.path.lexists(path):
            lock.release()
            path = next_path(self.kind, after=path)
        self._lock = lock
        return path

    def obey(self, order: Order, around: Surroundings) -> Change:
        """Raises `Declined`, or `VoicemodError` for a setting that this machine cannot have."""
        if order.verb in (Verb.CLEAR, Verb.NEW_EVENING):
            return self._begin_anew(order.verb)
        change = carry_out(self.evening, order, around)
        if change.evening.options != self.evening.options:
            check(change.evening.settings, change.evening.lineup.table)
        self.become(change.evening)
        return change

    def _begin_anew(self, verb: Verb) -> Change:
        """The evening so far ends, and keeps its file."""
        last = self.evening
        self.become(replace(last, ended=True))
        self.close()
        self.path = None
        self.become(replace(last, members=() if verb is Verb.CLEAR else last.seated, games=()))
        return Change(self.evening, Notice("cleared" if verb is Verb.CLEAR else "anew"))


def with_todays_cards(evening: Evening, warnings: list[str]) -> Evening:
    """With the host's card file as it now is. Raises `FileError` for a mistake in that."""
    roles = own.catalogue_with(own.usual_entries(warnings) | own.entries_of(evening.own_cards))
    return evening.with_cards(evening.cards.with_roles(roles))
