"""Which phones and other devices work just now."""

import math
from collections.abc import Iterable

from voicemod.conductor.room import Room
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Component, Link, Phoned
from voicemod.protocol.prompts import Slot

_FEW = 6
"""So many choices a phone's ring takes one by one."""
_SPARE_STEPS = 2
"""They reach the buttons that follow the choices, such as Pass, or make up for a late press."""
_SETTLING = 1.3
"""Seconds for which the ring rests at its start and after a press."""


class Equipment:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.phones: set[Seat] = set()
        """The seats whose phone is awake."""
        self.holders: set[Seat] = set()
        """The seats that have a phone, awake or not."""
        self.scans: dict[Seat, float] = {}
        """For each phone that is worked by one switch, the seconds between two steps of its ring."""
        self.phones_seen: frozenset[Seat] = frozenset()
        """`phones` as of the last daylight. At night the room must not learn whose phone has locked since."""
        self._slowest_seen = 0.0
        self.faulty: list[Component] = []
        """In the order in which they failed."""
        self.noisy = False
        """The room is too loud for a bare word to be trusted."""

    def follow(self, news: Phoned) -> None:
        if news.link is Link.FREED:
            self.holders.discard(news.seat)
        elif news.link is not Link.ASKED:
            self.holders.add(news.seat)
        if news.link in (Link.LOST, Link.FREED):
            self.phones.discard(news.seat)
        elif news.link is not Link.ASKED:
            self.phones.add(news.seat)

    def note_phones(self) -> None:
        """Call it only by day. In the dark a sleeper's phone locks itself sooner than a waker's."""
        self.phones_seen = frozenset(self.phones)
        self._slowest_seen = max((self.scans.get(seat, 0) for seat in self.holders), default=0)

    @property
    def linked(self) -> frozenset[Seat]:
        """The seats with a private channel of their own."""
        return self._room.earbuds | self.phones_seen

    @property
    def reached(self) -> frozenset[Seat]:
        """Those of them whose channel works at this moment."""
        return self._room.earbuds | self.phones

    @property
    def hears(self) -> bool:
        return not {Component.MICROPHONE, Component.HEARING} & set(self.faulty)

    def can_look(self, seat: Seat) -> bool:
        """Whether this player can be shown a card with no phone."""
        return self._room.attended and (self._room.pane or seat in self._room.earbuds)

    def scanning_time(self, slots: Iterable[Slot]) -> float:
        """Seconds in which the slowest ring reaches any answer."""
        step = self._slowest_seen
        return step and sum((ring_steps(len(s.choices)) + _SPARE_STEPS) * step + _SETTLING for s in slots)


def ring_steps(choices: int) -> int:
    """The most steps to any choice. Each group is one smaller than the one before: see scanning.js."""
    return choices if choices <= _FEW else math.ceil((1 + math.sqrt(8 * choices - 7)) / 2)
