"""The listening socket, and the caps on who gets through to the web server."""

import asyncio
import errno
import os
from typing import cast

from aiohttp import web

from voicemod.base.errors import VoicemodError
from voicemod.phones.limits import RateLimit, ServerLimits

PORTS = 20
"""How many ports in a row are tried."""


class ConnectionLimiter:
    def __init__(self, server: web.Server, limits: ServerLimits) -> None:
        self._server, self._limits = server, limits
        self._arrivals = RateLimit(limits.arrivals_a_second)
        self._open: dict[asyncio.Transport, str] = {}
        self._staying: set[asyncio.Transport] = set()

    async def listen(self, bind: str, first: int) -> asyncio.Server:
        """Listen on this port, or on the next that is free."""
        for port in range(first, first + PORTS):
            try:
                return await asyncio.get_running_loop().create_server(lambda: _Arrival(self), bind, port)
            except (OSError, OverflowError, UnicodeError) as error:
                number = getattr(error, "errno", None) or 0
                if number != errno.EADDRINUSE:
                    cause = os.strerror(number) if number > 0 else "no such address or port"
                    raise VoicemodError(
                        f"Phones cannot be served at {bind}, port {port} ({cause}). "
                        "Give an address of this machine, and a port from 1024 to 65535."
                    ) from None
        raise VoicemodError(
            f"Phones cannot be served: ports {first} to {port} are in use. Give another port."
        )

    def let_stay(self, transport: asyncio.Transport | None) -> None:
        """This connection has become a WebSocket, which has its own limit on silence."""
        if transport:
            self._staying.add(transport)

    def admit(self, transport: asyncio.Transport) -> None:
        loop = asyncio.get_running_loop()
        self._open = {other: address for other, address in self._open.items() if not other.is_closing()}
        self._staying.intersection_update(self._open)
        address = (transport.get_extra_info("peername") or ("",))[0]
        if (
            not self._arrivals.allows(loop.time(), address)
            or len(self._open) >= self._limits.connections
            or list(self._open.values()).count(address) >= self._limits.connections_an_address
        ):
            transport.abort()
            return
        self._open[transport] = address
        loop.call_later(self._limits.dawdle, self._expire, transport)
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)

    def _expire(self, transport: asyncio.Transport) -> None:
        if transport not in self._staying and not transport.is_closing():
            transport.abort()


class _Arrival(asyncio.Protocol):
    def __init__(self, gate: ConnectionLimiter) -> None:
        self._gate = gate

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._gate.admit(cast(asyncio.Transport, transport))
