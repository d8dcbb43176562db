"""What a page can ask of an evening: a guest's seat by name, and the host's orders."""

import json
import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from voicemod.devices.phones.arrivals import Arrivals
from voicemod.devices.phones.connection import Connection
from voicemod.devices.phones.hosting import HostAccess, has_own_address, is_this_machine
from voicemod.devices.phones.limits import ServerLimits
from voicemod.devices.phones.requests import (
    HostOrder,
    Join,
    Leave,
    MusicPiece,
    Rename,
    Request,
    SayCode,
    SignIn,
)
from voicemod.devices.phones.seating import Seating
from voicemod.protocol.evening import EveningLink, Order, Reply, Verb
from voicemod.protocol.translatable import plain_data
from voicemod.protocol.views import Scene, TableView

HOSTS_NOTE = "phones.hosts"
FOR_THE_HOST = "h"
"""The first character of a frame for the host's page."""
_WHY_UNSEATED = {Verb.REMOVE: "refused", Verb.FREE: "freed", Verb.CLEAR: "cleared"}


class Reception:
    def __init__(self, evening: EveningLink, seating: Seating, limits: ServerLimits) -> None:
        self._evening, self._seating, self._limits = evening, seating, limits
        self._arrivals, self._code_said = Arrivals(limits), -math.inf
        self._access = HostAccess(
            evening.notes.get(HOSTS_NOTE, ""), partial(evening.keep, HOSTS_NOTE), limits
        )
        self._frames: tuple[object, object, dict[str, str]] = None, None, {}

    def obey(self, connection: Connection, request: Request, now: float) -> None:
        name = self._seating.name_of(connection.key)
        match request:
            case Join() if not name and not self._seating.is_asking(connection.key):
                connection.answer(self._join(connection, request, now))
            case Rename(new) if name:
                connection.answer(self._rename(connection, name, new, now))
            case Leave() if name:
                connection.answer(self._evening.order(Order(Verb.LEAVE, (name,))))
            case SignIn(code):
                self._sign_in(connection, code, now)
            case SayCode():
                connection.answer(self._say_code(now))
            case MusicPiece() if connection.status.host:
                connection.answer(self._take_music(connection.upload, request))
            case HostOrder(order) if connection.status.host:
                before = set(self._evening.view().phones.values())
                connection.answer(self._evening.order(order))
                for key in before.difference(self._evening.view().phones.values()):
                    self._seating.unseated[key] = _WHY_UNSEATED.get(order.verb, "")

    def standing(self, key: str, table: TableView) -> str:
        view, name = self._evening.view(), self._seating.name_of(key)
        if not name:
            return "left" if key in view.away else self._seating.unseated.get(key, "")
        if any(chair.name == name for chair in table.chairs):
            return ""
        return "waiting" if name in view.waiting else "next"

    def post_to_hosts(self, connections: Iterable[Connection], table: TableView, now: float) -> None:
        """To each host's page that has an older frame."""
        for host in (connection for connection in connections if connection.status.host):
            before, host.host_frame = host.host_frame, self._host_frame(table, host.language, now)
            if host.host_frame != before:
                host.post(host.host_frame)

    def _host_frame(self, table: TableView, language: str, now: float) -> str:
        # In a game, whose phone has locked itself would tell who slept.
        phones = self._seating.presence(now) if table.scene is Scene.LOBBY else {}
        page = self._evening.host_page()
        if page is not self._frames[0] or phones != self._frames[1]:
            self._frames = page, phones, {}
        if language not in (frames := self._frames[2]):
            frames[language] = FOR_THE_HOST + json.dumps(plain_data({**page, "phones": phones}, language))
        return frames[language]

    def _take_music(self, upload: bytearray, piece: MusicPiece) -> Reply:
        if piece.size > self._limits.music:
            return Reply("music_size")
        if not piece.data:
            return Reply("music_odd")
        if piece.offset == 0:
            upload.clear()
        if piece.offset != len(upload) or piece.offset + len(piece.data) > piece.size:
            return Reply("music_lost")
        upload.extend(piece.data)
        if len(upload) < piece.size:
            return Reply()
        whole = bytes(upload)
        upload.clear()
        return self._evening.order(Order(Verb.MUSIC, (piece.name,), whole))

    def _join(self, connection: Connection, request: Join, now: float) -> Reply:
        if not (verb := self._way_in(connection, now)):
            return Reply("too_many")
        order = Order(verb, (request.name, request.who, connection.key))
        return self._counted(connection, self._evening.order(order), now)

    def _rename(self, connection: Connection, name: str, new: str, now: float) -> Reply:
        if self._way_in(connection, now) is not Verb.JOIN:
            return Reply("ask_the_host")
        return self._counted(connection, self._evening.order(Order(Verb.RENAME, (name, new))), now)

    def _way_in(self, connection: Connection, now: float) -> Verb | None:
        return self._arrivals.way_in(connection.request.remote or "", self._evening.view(), now)

    def _counted(self, connection: Connection, reply: Reply, now: float) -> Reply:
        """Each name that an address brings is spoken, so there is a limit to them."""
        if not reply.refusal and not has_own_address(connection.request):
            self._arrivals.note(connection.request.remote or "", reply.text, now)
        return reply

    def _say_code(self, now: float) -> Reply:
        if now < self._code_said + self._limits.code_repeat:
            return Reply("code_said")
        if not (reply := self._evening.order(Order(Verb.SAY_CODE))).refusal:
            self._code_said = now
        return reply

    def _sign_in(self, connection: Connection, code: str, now: float) -> None:
        if not (is_this_machine(connection.request) or self._access.knows(connection.host_key)):
            if not code:
                return connection.answer(Reply("code_needed"))
            address = connection.request.remote or ""
            if refusal := self._access.judge(code, self._evening.code, address, now):
                return connection.answer(Reply(refusal))
            self._access.enrol(connection.new_host_key())
        self._evening.order(Order(Verb.SIGN_IN, (code,) if code else ()))
        connection.status = replace(connection.status, host=True)
        return connection.answer(Reply())
