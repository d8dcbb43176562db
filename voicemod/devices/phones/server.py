"""Serves the game to phones and displays, on the moderator's own loop.

Every connection is sealed, which hides all but sizes and times. The public message goes to everyone as soon
as it changes. All that is private travels in frames of one size, which leave on a steady beat and after each
public message, and at no other time. That holds by day as by night, so the traffic has no mode whose start
could give a secret away.
"""

import asyncio
import contextlib
import json
import secrets
import time
from dataclasses import replace

from aiohttp import web

from voicemod.devices.phones import frames
from voicemod.devices.phones.address_watch import AddressWatch
from voicemod.devices.phones.connection import Connection
from voicemod.devices.phones.limiter import ConnectionLimiter
from voicemod.devices.phones.limits import ServerLimits
from voicemod.devices.phones.messages import Venue, seat_message, table_message
from voicemod.devices.phones.reception import Reception
from voicemod.devices.phones.requests import (
    Hello,
    Idle,
    Objection,
    Release,
    Request,
    ScanStep,
    Take,
    Tap,
    TypedText,
    act_of,
)
from voicemod.devices.phones.seating import Seating, Vacancies, key_of
from voicemod.devices.phones.site import RECAP, Routes, web_server
from voicemod.devices.phones.wording import wanted_language
from voicemod.devices.typed.reading import read_on_a_phone
from voicemod.files.settings import EVERYWHERE
from voicemod.protocol.device import Device, GameLink, Hub
from voicemod.protocol.evening import BIND, PORT, EveningLink, Reply
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import Act, Scanning
from voicemod.protocol.views import Scene, TableView
from voicemod.words.language import load_language

SCANS_NOTE = "phones.scans"


class Phones(Device):
    def __init__(self, hub: Hub, evening: EveningLink, port: int, limits: ServerLimits | None = None) -> None:
        """It takes the evening's port, else `port` (0 is any), or the next free."""
        self._send, self._status, self._evening = hub.send, hub.status, evening
        self._bind, self._limits = evening.notes.get(BIND, EVERYWHERE), limits or ServerLimits()
        self.port = int(evening.notes.get(PORT, port))
        self._seating = Seating(evening, hub.send, self._limits, time.monotonic())
        self._reception = Reception(evening, self._seating, self._limits)
        self._scans: dict[str, float] = json.loads(evening.notes.get(SCANS_NOTE, "{}"))
        """Seconds between two steps of each one-switch ring, by the phone's key."""
        self._due: asyncio.Handle | None = None
        self._connections: set[Connection] = set()
        self._shown: tuple[TableView, Vacancies, Venue] | None = None
        self._latest = ""
        self._public: dict[str, str] = {}
        """The latest public message, in each language that it has been needed in."""

    async def open(self, stack: contextlib.AsyncExitStack) -> None:
        routes = Routes(self._converse, lambda: self._status.recap, lambda: self._table().language)
        server = web_server(routes, self._limits)
        self._limiter = ConnectionLimiter(server, self._limits)
        self.port = await self._limiter.listen(self._bind, self.port)
        stack.push_async_callback(server.shutdown, 0.2)
        stack.callback(self._hang_up)
        stack.callback(self._limiter.close)
        self._addresses = AddressWatch(self._status, self._bind, self.port)
        self._evening.keep(PORT, str(self.port))
        stack.callback(asyncio.create_task(self._addresses.follow()).cancel)
        stack.callback(lambda: self._next_beat.cancel())
        self._plan_beat()

    def begin(self, game: GameLink) -> None:
        """The phones keep their seats, of which the new conductor knows nothing yet."""
        self._table, self._seat = game.views.table_view, game.views.seat_view
        self._seated = {guest.name: guest for guest in game.guests}
        self._seating.new_conductor(table := self._table(), time.monotonic())
        for key, seconds in self._scans.items():
            if seconds and (seat := self._seating.seat_of(key, table)):
                self._send(Scanning(seat, seconds))

    def expects_input(self, *, over: bool) -> bool:
        return True

    def show(self, view: TableView) -> None:
        """Steps that come in a burst, as when 30 phones enter a game, are sent as one."""
        self._seating.watch(view, time.monotonic())
        self._due = self._due or asyncio.get_running_loop().call_soon(self.refresh)

    def refresh(self) -> None:
        """A step that changed nothing public sends nothing."""
        table, now, self._due = self._table(), time.monotonic(), None
        self._seating.watch(table, now)
        self._reception.post_to_hosts(self._connections, table, now)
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
            self._evening.view(),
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
                standing=self._reception.standing(connection.key, table),
                was=self._evening.view().away.get(connection.key, ""),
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
        connection = Connection(request, self._limits, wanted_language(request, self._table().language).id)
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
            # Pages that bring no token must not all share one key.
            connection.key = key_of(request.token or secrets.token_urlsafe())
            connection.host_key = key_of(request.host_token)
        table, now = self._table(), time.monotonic()
        self._seating.hear(connection.key, table, now)
        seat = self._seating.seat_of(connection.key, table)
        match request:
            case Hello():
                self.refresh()
                self._connections.add(connection)
                self._post_public(connection)
                self._post_private(frames.EXTRA, {connection})
            case Idle(mark):
                self._seating.see(connection.key, connection.request.remote or "", mark, now)
            case Take(wanted) if not (
                self._seating.name_of(connection.key) or self._seating.is_asking(connection.key)
            ):
                connection.answer(Reply(self._seating.take(wanted, connection.key, table, now) or ""))
                self.refresh()
            case Release():
                self._seating.release(connection.key, table, now)
            case Objection() if seat or connection.status.host:
                self._seating.stop_claim(now)
            case ScanStep(milliseconds) if seat:
                if (seconds := milliseconds / 1000) != self._scans.get(connection.key, 0):
                    self._scans[connection.key] = seconds
                    self._evening.keep(SCANS_NOTE, json.dumps(self._scans))
                self._send(Scanning(seat, seconds))
            case Tap() if seat:
                after, connection.tapped_at = now - connection.tapped_at, now
                if act := act_of(request, self._seat(seat)):
                    self._send(replace(act, after=after))
                else:
                    connection.status = replace(connection.status, late=connection.status.late + 1)
            case TypedText(text, prompt) if seat:
                after, connection.tapped_at = now - connection.tapped_at, now
                if after >= self._limits.beat / 2:  # A flood of sentences would hold the game up.
                    meant = read_on_a_phone(
                        text, self._seat(seat), self._guests(), load_language(connection.language)
                    )
                    # An answer is to the question that was on the page as it was typed.
                    self._send(
                        replace(meant, prompt=prompt, after=after) if isinstance(meant, Act) else meant
                    )
            case _:
                self._reception.obey(connection, request, now)
                self._seating.hear(connection.key, self._table(), now)  # It may have just joined.

    def _guests(self) -> tuple[Guest, ...]:
        """Guests come and go in the lobby."""
        return tuple(self._seated.get(chair.name, Guest(chair.name)) for chair in self._table().chairs)

    def _hang_up(self) -> None:
        for connection in self._connections:
            connection.hang_up()
