"""The listening socket, and the caps on who gets through to the web server."""

import asyncio
import errno
import os
import sys
from contextlib import suppress
from typing import cast

from aiohttp import web

from voicemod.base.errors import VoicemodError
from voicemod.devices.phones.address import is_neighbour
from voicemod.devices.phones.limits import RateLimit, ServerLimits

PORTS = 20
"""How many ports in a row are tried."""
_WINSOCK = 10_000
"""Windows' errors of the network start here, and `strerror` does not know them."""
_TAKEN = (errno.EADDRINUSE, *((errno.EACCES, _WINSOCK + errno.EACCES) if sys.platform == "win32" else ()))
"""Windows denies access to a port that Hyper-V has set aside, or that another program holds for itself."""


class ConnectionLimiter:
    def __init__(self, server: web.Server, limits: ServerLimits) -> None:
        self._server, self._limits = server, limits
        self._arrivals = RateLimit(limits.arrivals_a_second)
        self._open: dict[asyncio.Transport, str] = {}
        self._listeners: list[asyncio.Server] = []
        self._staying: set[asyncio.Transport] = set()

    async def listen(self, bind: str, first: int) -> int:
        """Listen on this port, or on the next that is free, and say which."""
        everywhere = bind in ("0.0.0.0", "::")
        for port in range(first, first + PORTS):
            try:
                port = await self._listen("0.0.0.0" if everywhere else bind, port)
            except (OSError, OverflowError, UnicodeError) as error:
                number = getattr(error, "errno", None) or 0
                if number in _TAKEN:
                    continue
                cause = os.strerror(number) if 0 < number < _WINSOCK else "no such address or port"
                raise VoicemodError(
                    f"Phones cannot be served at {bind}, port {port} ({cause}). "
                    "Give an address of this machine, and a port from 1024 to 65535."
                ) from None
            if everywhere:
                with suppress(OSError):  # A phone's hotspot may have IPv6 alone, and a machine may have none.
                    await self._listen("::", port, neighbours_only=True)
            return port
        raise VoicemodError(
            f"Phones cannot be served: ports {first} to {port} are in use. Give another port."
        )

    async def _listen(self, bind: str, port: int, neighbours_only: bool = False) -> int:
        loop = asyncio.get_running_loop()
        listener = await loop.create_server(lambda: _Arrival(self, neighbours_only), bind, port)
        self._listeners.append(listener)
        return int(listener.sockets[0].getsockname()[1]) if listener.sockets else port

    def close(self) -> None:
        for listener in self._listeners:
            listener.close()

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
    def __init__(self, gate: ConnectionLimiter, neighbours_only: bool) -> None:
        self._gate, self._neighbours_only = gate, neighbours_only

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        peer, own = map(transport.get_extra_info, ("peername", "sockname"))
        if self._neighbours_only and not (peer and own and is_neighbour(peer[0], own[0])):
            transport.close()
        else:
            self._gate.admit(cast(asyncio.Transport, transport))
