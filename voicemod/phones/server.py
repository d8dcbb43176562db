"""Serves the game to phones and displays, on the moderator's own loop.

The public message goes to everyone as soon as it changes. All that is private travels in frames of one size,
which leave on a steady beat and after each public message, and at no other time. That holds by day as by
night, so the traffic has no mode whose start could give a secret away.
"""

import asyncio
import contextlib
import secrets
import time
from collections.abc import Mapping
from dataclasses import replace
from ipaddress import ip_address

from aiohttp import web

from voicemod.phones import address, frames
from voicemod.phones.connection import Connection
from voicemod.phones.limiter import ConnectionLimiter
from voicemod.phones.limits import ServerLimits
from voicemod.phones.messages import seat_message, table_message
from voicemod.phones.requests import Hello, Objection, Release, Request, ScanStep, Take, Tap, act_of
from voicemod.phones.seating import Seating, Vacancies, key_of
from voicemod.phones.site import DISPLAY, web_server
from voicemod.protocol.device import Device, GameLink, Hub
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Scanning
from voicemod.protocol.views import Scene, TableView

SEATS_NOTE, PORT_NOTE = "phones.seats", "phones.port"

_LOOK_AGAIN = 5
"""Seconds between looks at the machine's address: a Pi may start before its Wi-Fi does."""


class Phones(Device):
    def __init__(
        self, hub: Hub, notes: Mapping[str, str], bind: str, port: int, limits: ServerLimits | None = None
    ) -> None:
        """`notes` are the first game's. It takes the kept port, else `port` (0 is any), or the next free."""
        self._send, self._status = hub.send, hub.status
        self._bind, self._limits = bind, limits or ServerLimits()
        # A browser keeps its token for one address and port, so a resumed game needs the same port.
        self.port = int(notes.get(PORT_NOTE, port))
        self._qr = ""
        self._seating = Seating(
            notes.get(SEATS_NOTE, ""), self._keep_seats, hub.send, self._limits, time.monotonic()
        )
        self._connections: set[Connection] = set()
        self._shown: tuple[TableView, Vacancies, str] | None = None
        self._public = ""

    async def open(self, stack: contextlib.AsyncExitStack) -> None:
        server = web_server(self._converse, self._limits)
        self._limiter = ConnectionLimiter(server, self._limits)
        self.port = await self._limiter.listen(self._bind, self.port)
        stack.push_async_callback(server.shutdown, 0.2)
        stack.callback(self._hang_up)
        stack.callback(self._limiter.close)
        self._find_address()
        stack.callback(asyncio.create_task(self._follow_address()).cancel)
        stack.callback(lambda: self._next_beat.cancel())
        self._plan_beat()

    def begin(self, game: GameLink) -> None:
        """The phones keep their seats, of which the new game's journal and conductor know nothing yet."""
        self._table, self._seat, self._keep = game.views.table_view, game.views.seat_view, game.keep
        self._keep(PORT_NOTE, str(self.port))
        self._seating.new_game(table := self._table())
        for connection in self._connections:
            if connection.scan and (seat := self._seating.seat_of(connection.key, table)):
                self._send(Scanning(seat, connection.scan))

    def expects_input(self, *, over: bool) -> bool:
        return True

    def show(self, view: TableView) -> None:
        self.refresh()

    def _keep_seats(self, seats: str) -> None:
        self._keep(SEATS_NOTE, seats)

    def refresh(self) -> None:
        """A step that changed nothing public sends nothing."""
        table, now = self._table(), time.monotonic()
        self._seating.watch(table, now)
        vacancies = self._seating.vacancies(table, now)
        if (table, vacancies, self._status.address) == self._shown:
            return
        self._shown = (table, vacancies, self._status.address)
        public = table_message(
            table, vacancies, self._status.address, self._qr if table.scene is Scene.LOBBY else ""
        )
        if public != self._public:
            self._public = public
            for connection in self._connections:
                connection.post(public)
            self._post_private(frames.EXTRA, self._connections)

    def _post_private(self, kind: str, connections: set[Connection]) -> None:
        assert self._shown is not None
        table = self._shown[0]
        for connection in connections:
            seat = self._seating.seat_of(connection.key, table)
            status = replace(connection.status, asking=self._seating.is_asking(connection.key))
            message = seat_message(table, self._seat(seat) if seat else None, status)
            connection.post(connection.stream.frame(kind, message))

    def _plan_beat(self) -> None:
        # On a grid, so that the time that one beat took does not move the next.
        loop, beat = asyncio.get_running_loop(), self._limits.beat
        self._next_beat = loop.call_at((round(loop.time() / beat) + 1) * beat, self._beat)

    def _beat(self) -> None:
        self._plan_beat()
        self.refresh()  # an objection that the game has just seen comes before the clock
        self._seating.tick(self._table(), time.monotonic())
        self.refresh()
        self._post_private(frames.BEAT, self._connections)

    async def _follow_address(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_AGAIN)
            await asyncio.to_thread(self._find_address)

    def _find_address(self) -> None:
        host = address.lan_address() if ip_address(self._bind).is_unspecified else self._bind
        found = host and f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"
        self._status.warnings["network"] = "" if found else address.NO_NETWORK
        if found != self._status.address:
            self._qr = found and address.qr_picture(found)
            self._status.display_address = found and found + DISPLAY
            self._status.qr = address.qr_rows(found) if found else ()
            self._status.address = found

    async def _converse(self, request: web.BaseRequest) -> web.StreamResponse:
        connection = Connection(request, self._limits)
        await connection.socket.prepare(request)
        self._limiter.let_stay(request.transport)
        delivery = asyncio.create_task(connection.deliver())
        try:
            async for asked in connection.requests():
                if isinstance(asked, Hello) == (connection in self._connections):
                    break  # a page says hello first, and once
                self._obey(connection, asked)
        except Exception as fault:  # the web server's own log is silenced, and would swallow it
            asyncio.get_running_loop().call_exception_handler({"message": "Phones", "exception": fault})
        finally:
            self._connections.discard(connection)
            delivery.cancel()
            connection.hang_up()
        return connection.socket

    def _obey(self, connection: Connection, request: Request) -> None:
        if isinstance(request, Hello):
            connection.key = key_of(request.token)
        table, now = self._table(), time.monotonic()
        if seat := self._seating.seat_of(connection.key, table):
            self._seating.hear(seat, table, now)
        match request:
            case Hello():
                self.refresh()
                self._connections.add(connection)
                connection.post(self._public)
                self._post_private(frames.EXTRA, {connection})
            case Take(wanted) if not seat and not self._seating.is_asking(connection.key):
                self._take(connection, wanted, table, now)
            case Release():
                self._seating.release(connection.key, table, now)
            case Objection() if seat:
                self._seating.stop_claim(now)
            case ScanStep(milliseconds) if seat:
                connection.scan = milliseconds / 1000
                self._send(Scanning(seat, connection.scan))
            case Tap() if seat:
                after, connection.tapped_at = now - connection.tapped_at, now
                if act := act_of(request, self._seat(seat)):
                    self._send(replace(act, after=after))
                else:
                    connection.status = replace(connection.status, late=connection.status.late + 1)

    def _take(self, connection: Connection, seat: Seat, table: TableView, now: float) -> None:
        token = secrets.token_urlsafe(32)
        connection.key = key_of(token)
        refusal = self._seating.take(seat, connection.key, table, now)
        connection.status = replace(
            connection.status,
            token="" if refusal else token,
            refusal=refusal,
            refusals=connection.status.refusals + bool(refusal),
        )
        self.refresh()

    def _hang_up(self) -> None:
        for connection in self._connections:
            connection.hang_up()
