"""Notices one token in two browsers, which takes a copy of a phone's storage.

A page stores a new random mark when it loads, and reports the stored mark on every beat. The tabs of one
browser therefore agree, and two browsers do not.
"""

from collections import deque
from dataclasses import dataclass

_KEPT = 8


@dataclass
class _Sighting:
    address: str
    mark: str
    since: float
    reported: bool = False


class Sightings:
    def __init__(self, grace: float) -> None:
        self._grace = grace
        self._seen: dict[str, deque[_Sighting]] = {}

    def is_second_phone(self, key: str, address: str, mark: str, now: float) -> bool:
        """True once, for a new address or for an old mark that is still in use beside a newer one."""
        seen = self._seen.setdefault(key, deque([_Sighting(address, mark, now)], _KEPT))
        newest = seen[-1]
        if not any((each.address, each.mark) == (address, mark) for each in seen):
            seen.append(_Sighting(address, mark, now, reported=address != newest.address))
            return seen[-1].reported
        if (newest.address, newest.mark) == (address, mark) or newest.reported:
            return False
        newest.reported = now - newest.since > self._grace
        return newest.reported
