"""Serves the game to phones and displays, on the moderator's own loop.

The public message goes to everyone as soon as it changes. All that is private travels in frames of one size,
which leave on a steady beat and after each public message, and at no other time. That holds by day as by
night, so the traffic has no mode whose start could give a secret away.
"""

import asyncio
import contextlib
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from aiohttp import web

from voicemod.base.languages import DEFAULT
from voicemod.devices.phones import frames
from voicemod.devices.phones.address_watch import AddressWatch
from voicemod.devices.phones.connection import Connection
from voicemod.devices.phones.limiter import ConnectionLimiter
from voicemod.devices.phones.limits import ServerLimits
from voicemod.devices.phones.messages import Venue, seat_message, table_message
from voicemod.devices.phones.reception import Reception
from voicemod.devices.phones.requests import Hello, Objection, Release, Request, ScanStep, Take, Tap, act_of
from voicemod.devices.phones.seating import Seating, Vacancies, key_of
from voicemod.devices.phones.site import RECAP, Routes, web_server
from voicemod.devices.phones.wording import wanted_language
from voicemod.protocol.device import Device, GameLink, Hub
from voicemod.protocol.evening import Reply
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Scanning
from voicemod.protocol.views import Scene, TableView

SEATS_NOTE, PORT_NOTE = "phones.seats", "phones.port"


class Phones(Device):
    def __init__(
        self, hub: Hub, notes: Mapping[str, str], bind: str, port: int, limits: ServerLimits | None = None
    ) -> None:
        """`notes` are the first game's. It takes the kept port, else `port` (0 is any), or the next free."""
        self._send, self._status = hub.send, hub.status
        self._bind, self._limits = bind, limits or ServerLimits()
        # A browser keeps its token for one address and port, so a resumed game needs the same port.
        self.port = int(notes.get(PORT_NOTE, port))
        self._seating = Seating(
            notes.get(SEATS_NOTE, ""), self._keep_seats, hub.send, self._limits, time.monotonic()
        )
        self._evening = hub.evening
        self._reception = hub.evening and Reception(
            hub.evening, self._seating, notes, lambda key, text: self._keep(key, text), self._limits
        )
        self._due: asyncio.Handle | None = None
        self._connections: set[Connection] = set()
        self._shown: tuple[TableView, Vacancies, Venue] | None = None
        self._latest = ""
        self._public: dict[str, str] = {}
        """The latest public message, in each language that it has been needed in."""
        self._room = DEFAULT

    async def open(self, stack: contextlib.AsyncExitStack) -> None:
        routes = Routes(
            self._converse,
            lambda: self._status.recap,
            lambda: self._room,
            partial(self._reception.take_music, self._let_stay) if self._reception else None,
        )
        server = web_server(routes, self._limits)
        self._limiter = ConnectionLimiter(server, self._limits)
        self.port = await self._limiter.listen(self._bind, self.port)
        stack.push_async_callback(server.shutdown, 0.2)
        stack.callback(self._hang_up)
        stack.callback(self._limiter.close)
        self._addresses = AddressWatch(self._status, self._bind, self.port, hosted=bool(self._evening))
        stack.callback(asyncio.create_task(self._addresses.follow()).cancel)
        stack.callback(lambda: self._next_beat.cancel())
        self._plan_beat()

    def begin(self, game: GameLink) -> None:
        """The phones keep their seats, of which the new game's journal and conductor know nothing yet."""
        self._table, self._seat, self._keep = game.views.table_view, game.views.seat_view, game.keep
        self._keep(PORT_NOTE, str(self.port))
        evening = self._evening and self._evening.view()
        self._seating.new_game(table := self._table(), evening.guests + evening.waiting if evening else ())
        self._room = table.language
        for connection in self._connections:
            if connection.scan and (seat := self._seating.seat_of(connection.key, table)):
                self._send(Scanning(seat, connection.scan))

    def expects_input(self, *, over: bool) -> bool:
        return True

    def show(self, view: TableView) -> None:
        """Steps that come in a burst, as when 30 phones enter a game, are sent as one."""
        self._seating.watch(view, time.monotonic())
        self._due = self._due or asyncio.get_running_loop().call_soon(self.refresh)

    @property
    def holders(self) -> frozenset[str]:
        """The guests who have a phone, awake or not."""
        return frozenset(self._seating.presence())

    def rename(self, names: Mapping[str, str]) -> None:
        self._seating.rename(names)

    def _keep_seats(self, seats: str) -> None:
        self._keep(SEATS_NOTE, seats)

    def refresh(self) -> None:
        """A step that changed nothing public sends nothing."""
        table, now, self._due = self._table(), time.monotonic(), None
        self._seating.watch(table, now)
        if self._reception:
            self._reception.post_desks(self._connections, table)
        shown = table, self._seating.vacancies(table, now), self._venue(table)
        # Kept even if equal, for each phone's offers are compared with it, and the very same are quickest.
        before, self._shown = self._shown, shown
        if shown == before:
            return
        public = table_message(*shown)
        if public != self._latest:
            self._latest, self._public = public, {table.language: public}
            for connection in self._connections:
                self._post_public(connection)
            self._post_private(frames.EXTRA, self._connections)

    def _post_public(self, connection: Connection) -> None:
        assert self._shown is not None
        if (language := connection.language) not in self._public:
            self._public[language] = table_message(*self._shown, language)
        connection.post(self._public[language])

    def _venue(self, table: TableView) -> Venue:
        status, page = self._status, "" if table.scene is Scene.LOBBY else RECAP
        shown = status.address and (not page or status.recap)
        return Venue(
            status.address,
            self._addresses.codes[page] if shown else "",
            bool(status.recap),
            self._evening.view() if self._evening else None,
        )

    def _post_private(self, kind: str, connections: set[Connection]) -> None:
        assert self._shown is not None
        table = self._shown[0]
        for connection in connections:
            seat = self._seating.seat_of(connection.key, table)
            name = self._seating.name_of(connection.key)
            status = replace(
                connection.status,
                asking=self._seating.is_asking(connection.key),
                name=name,
                standing=self._reception.standing(name, table) if self._reception and not seat else "",
            )
            message = seat_message(table, self._seat(seat) if seat else None, status, connection.language)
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

    async def _converse(self, request: web.BaseRequest) -> web.StreamResponse:
        connection = Connection(request, self._limits, wanted_language(request, self._room).id)
        await connection.socket.prepare(request)
        self._let_stay(request.transport)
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

    def _let_stay(self, transport: asyncio.Transport | None) -> None:
        self._limiter.let_stay(transport)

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
                self._post_public(connection)
                self._post_private(frames.EXTRA, {connection})
            case Take(wanted) if not (
                self._seating.name_of(connection.key) or self._seating.is_asking(connection.key)
            ):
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
            case _ if self._reception:
                self._reception.obey(connection, request, now)

    def _take(self, connection: Connection, seat: Seat, table: TableView, now: float) -> None:
        if refusal := self._seating.take(seat, connection.new_key(), table, now):
            connection.status = replace(connection.status, token="")
        connection.answer(Reply(refusal or ""))
        self.refresh()

    def _hang_up(self) -> None:
        for connection in self._connections:
            connection.hang_up()
