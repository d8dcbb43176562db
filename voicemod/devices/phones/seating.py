"""Which phone has which seat. The evening knows each guest's phone, and this knows which are awake.

Once cards are dealt, getting a seat means seeing its card. So a phone can only ask: the room is told, and
the seat is given after a wait, by day, in which a pause, any seated phone or the old phone's return stops it.
"""

import hashlib
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from voicemod.devices.phones.limits import ServerLimits
from voicemod.devices.phones.sightings import Sightings
from voicemod.protocol.evening import EveningLink, Order, Verb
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
    """Only this is kept, so that the evening's file opens no seat."""
    return hashlib.sha256(token.encode()).hexdigest()


class Seating:
    def __init__(
        self, evening: EveningLink, send: Callable[[Phoned], None], limits: ServerLimits, now: float
    ) -> None:
        self._evening, self._send, self._limits, self._started = evening, send, limits, now
        self._heard: dict[str, float] = {}
        """When each phone last was, by its key."""
        self._told: dict[Seat, bool] = {}
        """The seats that the conductor knows to have a phone, and whether that is awake."""
        self._barred: dict[str, float] = {}
        self._claim: _Claim | None = None
        self._sightings = Sightings(limits.second_phone)
        self._copied: set[str] = set()
        """The guests whose seat is open on a second phone, until the room is told."""
        self.unseated: dict[str, str] = {}
        """Why a phone has lost its seat, or did not get one, by its key. The page has words for each."""

    @property
    def _keys(self) -> Mapping[str, str]:
        return self._evening.view().phones

    def seat_of(self, key: str, table: TableView) -> Seat | None:
        name = self.name_of(key)
        return _seat(table, name) if name else None

    def name_of(self, key: str) -> str:
        return next((name for name, own in self._keys.items() if own == key), "")

    def presence(self, now: float) -> dict[str, bool]:
        """For each guest with a phone, whether it is heard from."""
        return {name: self._is_awake(key, now) for name, key in self._keys.items()}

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
            self.stop_claim(now, "")
        elif (seat := self.seat_of(key, table)) and not _is_night(table):
            self._told.pop(seat, None)
            self._evening.order(Order(Verb.PHONE, (table.chairs[seat - 1].name, "")))
            self._send(Phoned(seat, Link.FREED))

    def stop_claim(self, now: float, why: str = "stopped") -> None:
        if self._claim:
            self._barred[self._claim.name], self.unseated[self._claim.key] = now + self._limits.barred, why
            self._claim = None

    def hear(self, key: str, table: TableView, now: float) -> None:
        """A phone has said something."""
        if not (name := self.name_of(key)):
            return
        self._heard[key] = now
        self.unseated.pop(key, None)
        if self._claim and self._claim.name == name:
            self.stop_claim(now)
        if (seat := _seat(table, name)) and not self._told.get(seat):
            self.tell_conductor(table, now)

    def see(self, key: str, address: str, mark: str, now: float) -> None:
        """A phone has answered a beat."""
        if (name := self.name_of(key)) and self._sightings.is_second_phone(key, address, mark, now):
            self._copied.add(name)

    def tick(self, table: TableView, now: float) -> None:
        self.tell_conductor(table, now)
        # Not before dawn: a phone that wakes with a new address would tell the room that its owner is awake.
        if self._copied and not _is_night(table):
            for chair in table.chairs:
                if chair.name in self._copied:
                    self._copied.remove(chair.name)
                    self._send(Phoned(chair.seat, Link.COPIED))
        if (claim := self._claim) and now >= claim.deadline:
            self._claim = None
            if claim.announced:
                self._give(claim.name, claim.key, table, now)

    def tell_conductor(self, table: TableView, now: float) -> None:
        """Of each seat whose phone has woken or fallen silent, or that has changed hands in the lobby."""
        presence = self.presence(now)
        for seat in {*self._told, *(chair.seat for chair in table.chairs)}:
            awake = presence.get(table.chairs[seat - 1].name) if seat <= len(table.chairs) else None
            if awake != self._told.get(seat):
                self._told[seat] = bool(awake)
                if awake is None:
                    del self._told[seat]
                self._send(Phoned(seat, Link.BACK if awake else Link.LOST))

    def watch(self, table: TableView, now: float) -> None:
        """Follow every step of the game, so that not even the shortest pause is missed. Sends nothing."""
        if not (claim := self._claim):
            return
        if refusal := _unheard(table):
            self.stop_claim(now, refusal if refusal is Refusal.NIGHT else "stopped")
        elif not claim.announced and _seat(table, claim.name) in table.seats_asked_for[claim.earlier :]:
            # The wait runs from the announcement, which may have had to queue behind other lines.
            claim.announced, claim.deadline = True, now + self._limits.objection

    def new_conductor(self, table: TableView, now: float) -> None:
        self._claim, self._told = None, {}
        self.tell_conductor(table, now)

    def _is_awake(self, key: str, now: float) -> bool:
        return key in self._heard and now - self._heard[key] <= self._limits.silence

    def _is_gone(self, name: str, now: float) -> bool:
        return now - self._heard.get(self._keys[name], self._started) > self._limits.gone

    def _give(self, name: str, key: str, table: TableView, now: float) -> None:
        earlier = self._keys.get(name)
        if seat := _seat(table, name):
            self._heard[key], self._told[seat] = now, True
            self._evening.order(Order(Verb.PHONE, (name, key)))
            if earlier:
                self.unseated[earlier] = "moved"
            self._send(Phoned(seat, Link.MOVED if earlier else Link.TAKEN))


def _seat(table: TableView, name: str) -> Seat | None:
    return next((chair.seat for chair in table.chairs if chair.name == name), None)


def _is_night(table: TableView) -> bool:
    return table.dark or table.scene is Scene.NIGHT


def _unheard(table: TableView) -> Refusal | None:
    """Why the room could not object just now. In a pause, the seat's owner may be out of earshot."""
    if _is_night(table):
        return Refusal.NIGHT
    return Refusal.PAUSED if table.paused else None
