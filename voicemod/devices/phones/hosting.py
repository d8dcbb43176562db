"""Who may use the host's page."""

import json
import secrets
import socket
from collections import deque
from collections.abc import Callable
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web

from voicemod.devices.phones.limits import ServerLimits

_HOSTS = 8
"""How many of the latest sign-ins are remembered."""


def local_name() -> str:
    """This machine's name on a network with mDNS."""
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


def is_announced() -> bool:
    """Whether Avahi is there to answer to that name, as it is on Raspberry Pi OS."""
    return Path("/run/avahi-daemon/socket").exists()


def has_own_address(request: web.BaseRequest) -> bool:
    transport = request.transport
    peer, own = (transport.get_extra_info(end) if transport else None for end in ("peername", "sockname"))
    return bool(peer and own and peer[0] in (own[0], "127.0.0.1", "::1"))


def is_this_machine(request: web.BaseRequest) -> bool:
    """Whether a browser on this machine asks, for a page that can only be the moderator's own.

    Another machine can answer to any other local name, and then point that name here.
    """
    if not has_own_address(request) or "Forwarded" in request.headers or "X-Forwarded-For" in request.headers:
        return False
    name = request.url.host or ""
    try:
        ip_address(name)
    except ValueError:
        return name in ("localhost", local_name())
    return True


class HostAccess:
    def __init__(self, kept: str, keep: Callable[[str], None], limits: ServerLimits) -> None:
        self._keys: list[str] = json.loads(kept or "[]")
        self._keep, self._limits = keep, limits
        self._misses: deque[tuple[float, str]] = deque()

    def knows(self, key: str) -> bool:
        return key in self._keys

    def enrol(self, key: str) -> None:
        self._keys = [*self._keys, key][-_HOSTS:]
        self._keep(json.dumps(self._keys))

    def judge(self, guess: str, code: str, address: str, now: float) -> str:
        """The refusal, or nothing for the right code. While guesses are barred, it is refused too."""
        limits, misses = self._limits, self._misses
        while misses and misses[0][0] <= now - limits.guessing_memory:
            misses.popleft()
        own = sum(who == address and at > now - limits.guessing_bar for at, who in misses)
        if own >= limits.guesses_an_address or len(misses) >= limits.guesses:
            return "code_barred"
        if secrets.compare_digest(guess.encode(errors="replace"), code.encode()):
            return ""
        misses.append((now, address))
        return "code_wrong"
