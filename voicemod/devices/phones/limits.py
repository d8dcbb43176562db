"""The server's caps and waits. Times are in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ServerLimits:
    beat: float = 0.25
    """The cadence of private frames, in both directions."""
    settle: float = 0.65
    """How long a button that is new, or has moved, takes no press. The conductor refuses a sooner yes."""
    silence: float = 6
    """A phone that has said nothing for this long is lost, and its seat falls back to the shared keys."""
    gone: float = 20
    """How long a seat's phone must have been silent before another may ask for the seat."""
    second_phone: float = 2
    """How long the tabs of one browser may take to agree. Two that differ for longer are two phones."""
    objection: float = 15
    """From the announcement that a phone asks for a seat until it gets it."""
    patience: float = 45
    """How long such a request may wait for its announcement."""
    barred: float = 30
    """How long a seat cannot be asked for again after an objection."""
    messages_a_second: int = 30
    connections: int = 200
    """Below the 256 open files that macOS allows a process by default."""
    connections_an_address: int = 48
    arrivals_a_second: int = 150
    """New connections from one address. Loading the page takes about a dozen."""
    dawdle: float = 10
    """How long a connection may stay open without becoming a WebSocket."""
    backlog: int = 64
    """Frames that may wait for one slow phone."""
    guesses_an_address: int = 5
    guessing_bar: float = 300
    """So many wrong guesses at the host's code may come from one address in so long."""
    guesses: int = 200
    guessing_memory: float = 3600
    """And so many from all addresses. One stranger alone cannot use them up, and so lock the host out."""
    code_repeat: float = 30
    """Between two askings for the code to be spoken."""
    names_an_address: int = 4
    names_memory: float = 600
    """One address may seat so many names in so long. Then as many again may wait for the host."""
    music: int = 60_000_000
    """Bytes in the file of the host's music."""


class RateLimit:
    """Counts events in windows of one second."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._second = 0
        self._counts: dict[str, int] = {}

    def allows(self, now: float, who: str = "") -> bool:
        if int(now) != self._second:
            self._second, self._counts = int(now), {}
        self._counts[who] = self._counts.get(who, 0) + 1
        return self._counts[who] <= self._most
