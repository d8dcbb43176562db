"""What a page can ask of an evening: a guest's seat by name, and the host's orders."""

import asyncio
import json
import math
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, replace

from aiohttp import web

from voicemod.devices.phones.arrivals import Arrivals
from voicemod.devices.phones.connection import Connection
from voicemod.devices.phones.hosting import HostAccess, has_own_address, is_this_machine
from voicemod.devices.phones.limits import ServerLimits
from voicemod.devices.phones.requests import HostOrder, Join, Leave, Request, SayCode, SignIn
from voicemod.devices.phones.seating import Seating, key_of
from voicemod.devices.phones.site import respond_with
from voicemod.protocol.evening import EveningLink, Order, Reply, Verb
from voicemod.protocol.translatable import plain_data
from voicemod.protocol.views import Scene, TableView

HOSTS_NOTE = "phones.hosts"
DESK = "h"
"""The first character of a frame for the host's page."""


class Reception:
    def __init__(
        self,
        evening: EveningLink,
        seating: Seating,
        notes: Mapping[str, str],
        keep: Callable[[str, str], None],
        limits: ServerLimits,
    ) -> None:
        self._evening, self._seating, self._limits = evening, seating, limits
        self._arrivals, self._code_said = Arrivals(limits), -math.inf
        self._access = HostAccess(notes.get(HOSTS_NOTE, ""), lambda keys: keep(HOSTS_NOTE, keys), limits)
        self._desk: tuple[object, object, dict[str, str]] = None, None, {}

    def obey(self, connection: Connection, request: Request, now: float) -> None:
        name = self._seating.name_of(connection.key)
        match request:
            case Join(text) if not name and not self._seating.is_asking(connection.key):
                connection.answer(self._join(connection, text, now))
            case Leave() if name:
                connection.answer(self._evening.order(Order(Verb.LEAVE, (name,))))
            case SignIn(code):
                self._sign_in(connection, code, now)
            case SayCode():
                connection.answer(self._say_code(now))
            case HostOrder(order) if connection.status.host:
                connection.answer(self._evening.order(order))

    def standing(self, name: str, table: TableView) -> str:
        """Of a guest who has a phone, and no seat at this table."""
        if not name or any(chair.name == name for chair in table.chairs):
            return ""
        return "waiting" if name in self._evening.view().waiting else "next"

    def post_desks(self, connections: Iterable[Connection], table: TableView) -> None:
        """To each host's page that has an older one."""
        for host in (connection for connection in connections if connection.status.host):
            before, host.desk = host.desk, self._desk_frame(table, host.language)
            if host.desk != before:
                host.post(host.desk)

    def _desk_frame(self, table: TableView, language: str) -> str:
        # In a game, whose phone has locked itself would tell who slept.
        phones = self._seating.presence() if table.scene is Scene.LOBBY else {}
        desk = self._evening.desk()
        if desk is not self._desk[0] or phones != self._desk[1]:
            self._desk = desk, phones, {}
        if language not in (frames := self._desk[2]):
            frames[language] = DESK + json.dumps(plain_data({**desk, "phones": phones}, language))
        return frames[language]

    async def take_music(
        self, let_stay: Callable[[asyncio.Transport | None], None], request: web.BaseRequest
    ) -> web.StreamResponse:
        """`let_stay` spares a host's connection from the limit on slow ones."""
        reply = Reply("code_needed")
        if is_this_machine(request) or self._access.knows(key_of(request.headers.get("X-Token", ""))):
            let_stay(request.transport)
            with suppress(TimeoutError, EOFError, ConnectionError):
                reply = Reply("music_lost")
                reply = await asyncio.wait_for(self._read_music(request), self._limits.upload)
        return respond_with(
            403 if reply.refusal else 200, json.dumps(asdict(reply)).encode(), "application/json"
        )

    async def _read_music(self, request: web.BaseRequest) -> Reply:
        name, size = request.query.get("name", "")[:200], request.content_length
        if not size:
            return Reply("music_odd")
        if size > self._limits.music:
            return Reply("music_size")
        return self._evening.order(Order(Verb.MUSIC, (name,), await request.content.readexactly(size)))

    def _join(self, connection: Connection, text: str, now: float) -> Reply:
        address = connection.request.remote or ""
        if not (verb := self._arrivals.way_in(address, self._evening.view(), now)):
            return Reply("too_many")
        reply = self._evening.order(Order(verb, (text,)))
        if not reply.refusal:
            self._seating.enrol(reply.text, connection.new_key(), now)
            if not has_own_address(connection.request):
                self._arrivals.note(address, reply.text, now)
        return reply

    def _say_code(self, now: float) -> Reply:
        if now < self._code_said + self._limits.code_repeat:
            return Reply("code_said")
        if not (reply := self._evening.order(Order(Verb.SAY_CODE))).refusal:
            self._code_said = now
        return reply

    def _sign_in(self, connection: Connection, code: str, now: float) -> None:
        if not (is_this_machine(connection.request) or self._access.knows(connection.key)):
            if not code:
                return connection.answer(Reply("code_needed"))
            address = connection.request.remote or ""
            if refusal := self._access.judge(code, self._evening.code, address, now):
                return connection.answer(Reply(refusal))
            self._access.enrol(connection.new_key())
        self._evening.order(Order(Verb.SIGN_IN, (code,) * bool(code)))
        connection.status = replace(connection.status, host=True)
        return connection.answer(Reply())
