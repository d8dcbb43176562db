"""Which phone has which seat. Seats go by name, so that they outlast a game.

Once cards are dealt, getting a seat means seeing its card. So a phone can only ask: the room is told, and
the seat is given after a wait, by day, in which a pause, any seated phone or the old phone's return stops it.
"""

import hashlib
import json
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from voicemod.devices.phones.limits import ServerLimits
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Link, Phoned
from voicemod.protocol.views import Scene, TableView


class Refusal(StrEnum):
    """The page has the words for each."""

    TAKEN = "taken"
    NIGHT = "night"
    PAUSED = "paused"
    BUSY = "busy"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Vacancies:
    """What everyone may know of the seating."""

    taken: tuple[Seat, ...] = ()
    movable: tuple[Seat, ...] = ()
    """Those of the taken seats whose phone has long been silent."""
    asked: Seat | None = None
    wait: int = 0
    """Whole seconds until the seat that is asked for is given."""


@dataclass
class _Claim:
    name: str
    key: str
    earlier: int
    """How many requests the room had been told of before this one."""
    deadline: float
    announced: bool = False


def key_of(token: str) -> str:
    """Only this is kept, so that a journal opens no seat."""
    return hashlib.sha256(token.encode()).hexdigest()


class Seating:
    def __init__(
        self,
        kept: str,
        keep: Callable[[str], None],
        send: Callable[[Phoned], None],
        limits: ServerLimits,
        now: float,
    ) -> None:
        self._keep, self._send, self._limits = keep, send, limits
        self._keys: dict[str, str] = json.loads(kept or "{}")
        self._heard = dict.fromkeys(self._keys, now)
        self._present: set[str] = set()
        self._barred: dict[str, float] = {}
        self._claim: _Claim | None = None

    def seat_of(self, key: str, table: TableView) -> Seat | None:
        return next((chair.seat for chair in table.chairs if self._keys.get(chair.name) == key), None)

    def name_of(self, key: str) -> str:
        return next((name for name, own in self._keys.items() if own == key), "")

    def presence(self) -> dict[str, bool]:
        """For each guest with a phone, whether it is heard from."""
        return {name: name in self._present for name in self._keys}

    def enrol(self, name: str, key: str, now: float) -> None:
        """A new guest comes with their phone."""
        self._keys[name], self._heard[name] = key, now
        self._save()

    def rename(self, names: Mapping[str, str]) -> None:
        """All at once, for two may swap. An empty new name takes the guest off their phone."""
        if self._claim and self._claim.name in names:
            self._claim = None
        kept = {name: new for name in self._keys if (new := names.get(name, name))}
        self._keys = {new: self._keys[name] for name, new in kept.items()}
        self._heard = {new: self._heard[name] for name, new in kept.items()}
        self._present = {new for name, new in kept.items() if name in self._present}
        self._save()

    def is_asking(self, key: str) -> bool:
        return self._claim is not None and self._claim.key == key

    def vacancies(self, table: TableView, now: float) -> Vacancies:
        taken = [chair for chair in table.chairs if chair.name in self._keys]
        # A sleeper's phone locks itself sooner than a waker's, so a silent one is a secret at night.
        silent = [] if _is_night(table) else [chair for chair in taken if self._is_gone(chair.name, now)]
        wait = self._limits.objection
        if self._claim and self._claim.announced:
            wait = max(0, self._claim.deadline - now)
        return Vacancies(
            tuple(chair.seat for chair in taken),
            tuple(chair.seat for chair in silent),
            _seat(table, self._claim.name) if self._claim else None,
            math.ceil(wait) if self._claim else 0,
        )

    def take(self, seat: Seat, key: str, table: TableView, now: float) -> Refusal | None:
        """Give the seat to a phone that has none, or let it ask. An ending may yet be undone."""
        if _is_night(table):  # Whether or not the seat's phone is silent, for the same reason as above.
            return Refusal.NIGHT
        name = next((chair.name for chair in table.chairs if chair.seat == seat), None)
        if name is None or (name in self._keys and not self._is_gone(name, now)):
            return Refusal.TAKEN
        if name not in self._keys and (table.scene is Scene.LOBBY or table.settled):
            self._give(name, key, table, now)
            return None
        if refusal := _unheard(table):
            return refusal
        if now < self._barred.get(name, now):
            return Refusal.STOPPED
        if self._claim:  # one at a time, so that no announcement can be buried under others
            return Refusal.BUSY
        self._claim = _Claim(name, key, len(table.seats_asked_for), now + self._limits.patience)
        self._send(Phoned(seat, Link.ASKED))
        return None

    def release(self, key: str, table: TableView, now: float) -> None:
        if self.is_asking(key):
            self.stop_claim(now)
        elif (seat := self.seat_of(key, table)) and not _is_night(table):
            self._forget(table.chairs[seat - 1].name)
            self._save()
            self._send(Phoned(seat, Link.FREED))

    def stop_claim(self, now: float) -> None:
        if self._claim:
            self._barred[self._claim.name] = now + self._limits.barred
            self._claim = None

    def hear(self, seat: Seat, table: TableView, now: float) -> None:
        """The phone that has this seat has said something."""
        name = table.chairs[seat - 1].name
        self._heard[name] = now
        if self._claim and self._claim.name == name:
            self.stop_claim(now)
        if name not in self._present:
            self._present.add(name)
            self._send(Phoned(seat, Link.BACK))

    def tick(self, table: TableView, now: float) -> None:
        for chair in table.chairs:
            if chair.name in self._present and now - self._heard[chair.name] > self._limits.silence:
                self._present.remove(chair.name)
                self._send(Phoned(chair.seat, Link.LOST))
        if (claim := self._claim) and now >= claim.deadline:
            self._claim = None
            if claim.announced:
                self._give(claim.name, claim.key, table, now)

    def watch(self, table: TableView, now: float) -> None:
        """Follow every step of the game, so that not even the shortest pause is missed. Sends nothing."""
        if not (claim := self._claim):
            return
        if _unheard(table):
            self.stop_claim(now)
        elif not claim.announced and _seat(table, claim.name) in table.seats_asked_for[claim.earlier :]:
            # The wait runs from the announcement, which may have had to queue behind other lines.
            claim.announced, claim.deadline = True, now + self._limits.objection

    def new_game(self, table: TableView, others: Iterable[str] = ()) -> None:
        """`others` are guests who keep their phones though they do not play."""
        self._claim = None
        for name in self._keys.keys() - {*others, *(chair.name for chair in table.chairs)}:
            self._forget(name)
        self._save()
        for chair in table.chairs:
            if chair.name in self._present:
                self._send(Phoned(chair.seat, Link.BACK))

    def _is_gone(self, name: str, now: float) -> bool:
        return now - self._heard[name] > self._limits.gone

    def _give(self, name: str, key: str, table: TableView, now: float) -> None:
        if seat := _seat(table, name):
            link = Link.MOVED if name in self._keys else Link.TAKEN
            self._keys[name], self._heard[name] = key, now
            self._present.add(name)
            self._save()
            self._send(Phoned(seat, link))

    def _forget(self, name: str) -> None:
        del self._keys[name], self._heard[name]
        self._present.discard(name)

    def _save(self) -> None:
        self._keep(json.dumps(self._keys))


def _seat(table: TableView, name: str) -> Seat | None:
    return next((chair.seat for chair in table.chairs if chair.name == name), None)


def _is_night(table: TableView) -> bool:
    return table.dark or table.scene is Scene.NIGHT


def _unheard(table: TableView) -> Refusal | None:
    """Why the room could not object just now. In a pause, the seat's owner may be out of earshot."""
    if _is_night(table):
        return Refusal.NIGHT
    return Refusal.PAUSED if table.paused else None
