"""How many names one address may bring, so that a stranger can neither fill the table nor hog the voice."""

from collections import deque

from voicemod.devices.phones.limits import ServerLimits
from voicemod.protocol.evening import EveningView, Verb


class Arrivals:
    def __init__(self, limits: ServerLimits) -> None:
        self._limits = limits
        self._names: deque[tuple[float, str, str]] = deque()

    def way_in(self, address: str, evening: EveningView, now: float) -> Verb | None:
        """Its next name may join, or only ask, or neither. Behind a router, all guests share one address."""
        while self._names and self._names[0][0] <= now - self._limits.names_memory:
            self._names.popleft()
        names, most = [name for _, who, name in self._names if who == address], self._limits.names_an_address
        # Each time that a name came counts, or one name could come and go for ever.
        unseated = len(names) - len(set(names).intersection(evening.guests))
        return None if unseated >= most else Verb.ASK if len(names) >= most else Verb.JOIN

    def note(self, address: str, name: str, now: float) -> None:
        self._names.append((now, address, name))
