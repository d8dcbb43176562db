"""A server on loopback with hand-made views, and phones that speak its protocol without a browser."""

import asyncio
import base64
import contextlib
import json
import re
import secrets
import time
from dataclasses import replace

import aiohttp
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from voicemod.devices.phones import requests
from voicemod.devices.phones.limits import ServerLimits
from voicemod.devices.phones.seal import Seal
from voicemod.devices.phones.seating import key_of
from voicemod.devices.phones.server import Phones
from voicemod.protocol.device import DeviceStatus, GameLink, Hub
from voicemod.protocol.evening import BIND, EveningView, Reply, Verb
from voicemod.protocol.inputs import Act
from voicemod.protocol.prompts import Choice, Kind, Offer, Prompt, Slot
from voicemod.protocol.views import Chair, Face, Scene, SeatView, TableView, Timer

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana")
LONG_NAMES = re.split(
    r",\s+",
    """Bartholomew, Maximiliana, Christopher, Anastasia K, Jean-Baptiste, Aunt Philippa, Oluwaseun,
    Konstantinos, Guadalupe, Mary Catherine, Siddhartha, Evangeline, Uncle Gerald, Wilhelmina,
    Alessandro, Chidiebere, Gwendolyn, Nathaniel, Grandma Rose, Francesca, Muhammad Ali, Persephone,
    Thaddeus, Valentina, Xiaoming, Marguerite, Sebastian W, Rosalind, Emmanuelle, Cornelius""",
)
QUICK = ServerLimits(beat=0.05, settle=0, silence=30, messages_a_second=1000)
STEADY = replace(QUICK, settle=ServerLimits().settle)
"""With the real wait before a new button takes a press."""
SEER = Face("Seer", "Not a wolf", "Each night, pick a player and learn whether they are a wolf.")
YESNO = Slot(Kind.YESNO, "Guilty?", (Choice("yes", "Yes", 1), Choice("no", "No", 0)))


def chairs(names=NAMES):
    return tuple(Chair(seat, name) for seat, name in enumerate(names, 1))


def players(question="Who?", names=NAMES, many=False):
    choices = tuple(Choice(name, name, seat) for seat, name in enumerate(names, 1))
    return Slot(Kind.PLAYER, question, choices, many)


def lobby(names=NAMES):
    return TableView(Scene.LOBBY, "Welcome", chairs(names))


def day(names=NAMES):
    anyone = players(names=names)
    offers = (
        Offer("nominate", "Nominate", slots=(anyone, players("Whom?", names)), own=True, distinct=True),
        Offer("vote", "Name the guilty votes", slots=(players(names=names, many=True),)),
        Offer("pause", "Pause"),
    )
    return TableView(Scene.DAY, "Day 1", chairs(names), prompt=Prompt(3, offers=offers))


def trial(names=NAMES):
    ballot = Offer("ballot", "Vote", slots=(players(names=names), YESNO), own=True)
    return replace(day(names), scene=Scene.TRIAL, prompt=Prompt(4, offers=(ballot, Offer("pause", "Pause"))))


def night(names=NAMES, slots=1):
    asked = tuple(players(question, names) for question in ("Whom?", "And whom?")[:slots])
    cry = Offer("baby", "The Baby cries", unconfirmed=True)
    prompt = Prompt(7, "Seer, pick a player.", asked, (cry,), True, True)
    return TableView(
        Scene.NIGHT,
        "Night 1",
        chairs(names),
        captions=("Seer, open your eyes.",),
        said=1,
        timer=Timer("Seer", 8, 12),
        prompt=prompt,
        dark=True,
    )


def tokens(names=NAMES):
    """Each of these guests has a phone, whose token is `token-` and the seat."""
    return {name: key_of(f"token-{seat}") for seat, name in enumerate(names, 1)}


class BareEvening:
    """An evening that knows only whose phone is whose."""

    code = "123456"

    def __init__(self, phones=None):
        self.phones, self.notes = dict(phones or {}), {BIND: "127.0.0.1"}
        self.keep = self.notes.__setitem__

    def view(self):
        return EveningView(phones=dict(self.phones))

    def host_page(self):
        return {}

    def order(self, order):
        if order.verb is not Verb.PHONE:
            return Reply("in_a_game")
        name, key = order.args
        self.phones = {other: own for other, own in {**self.phones, name: key}.items() if own}
        return Reply()


async def until(condition, limit=30):
    async with asyncio.timeout(limit):
        while not (result := condition()):
            await asyncio.sleep(0.005)
    return result


class Hall:
    def __init__(self, table=None, phones=None, limits=QUICK, port=0):
        self.table, self.seats, self.inputs = table or lobby(), {}, []
        self.evening, self.status = BareEvening(phones), DeviceStatus()
        self.phones = Phones(Hub(self.send, self.status), self.evening, port, limits)
        self._stack = contextlib.AsyncExitStack()

    async def __aenter__(self):
        await self.phones.open(self._stack)
        self.begin()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    def begin(self):
        self.phones.begin(GameLink((), self, tuple))
        self.phones.refresh()

    def table_view(self):
        return self.table

    def seat_view(self, seat):
        return replace(SeatView(seat, prompt=self.table.prompt), **self.seats.get(seat, {}))

    def send(self, given):
        self.inputs.append(given)

    @property
    def acts(self):
        return [(given.command, *given.args) for given in self.inputs if isinstance(given, Act)]

    def show(self, table=None, **changes):
        self.table = replace(table or self.table, **changes)
        self.phones.refresh()

    def say(self, line):
        self.show(captions=(*self.table.captions[-2:], line), said=self.table.said + 1)

    async def call(self, token="", seat=None):
        caller = await self._stack.enter_async_context(Caller(self.phones.port, token))
        if seat:
            await caller.take(seat)
        return caller


class PlayedHall(Hall):
    """Serves a `Party`'s real conductor. The test moves its clock, and so does the time before a tap."""

    def __init__(self, party, limits=STEADY):
        self.party, party.watch, self._stepped = party, self._follow, time.monotonic()
        super().__init__(phones=tokens([guest.name for guest in party.table.guests]), limits=limits)
        self.table_view, self.seat_view = party.conductor.table_view, party.conductor.seat_view
        self._refresh = None

    def _follow(self, _):
        self._stepped = time.monotonic()
        if self._refresh:
            self._refresh.cancel()
        self._refresh = asyncio.get_running_loop().call_soon(self.phones.refresh)

    def send(self, given):
        super().send(given)
        if isinstance(given, Act):
            self.party.pass_time(min(time.monotonic() - self._stepped, 1))
        self.party.feed(given)


class Caller:
    """Does what the page does: seals the link, says hello, and answers each beat."""

    def __init__(self, port, token="", source="127.0.0.1", language="", host_token="", name="127.0.0.1"):
        """To the server, any other `source` on loopback is another machine.

        It makes a token of its own, unless it is given one, or `None`.
        """
        self.origin, self._source = f"http://127.0.0.1:{port}", source
        self.token = "" if token is None else token or secrets.token_urlsafe(32)
        self.host_token = host_token
        self._path, self._host = f"/socket?language={language}", f"{name}:{port}"
        self.frames, self.table, self.mine, self.setup = [], None, None, None

    async def __aenter__(self):
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=(self._source, 0)))
        self.socket = await self._session.ws_connect(
            self.origin + self._path, origin=f"http://{self._host}", headers={"Host": self._host}, compress=15
        )
        own = X25519PrivateKey.generate()
        await self.socket.send_bytes(own.public_key().public_bytes_raw())
        if (reply := await self.socket.receive()).type is not aiohttp.WSMsgType.BINARY:
            await self._session.close()
            raise ConnectionResetError
        self.seal = Seal(own, reply.data, serving=False)
        await self.send("hello", self.token, self.host_token)
        self._reader = asyncio.create_task(self._read())
        await until(lambda: self.mine)
        return self

    async def __aexit__(self, *_):
        self._reader.cancel()
        await asyncio.wait([self._reader])
        await self.socket.close()
        await self._session.close()

    @property
    def seat(self):
        return self.mine["view"] and self.mine["view"]["seat"]

    @property
    def dropped(self):
        return self._reader.done()

    async def send(self, *message):
        await self.send_text(json.dumps(message).ljust(requests.SIZE))

    async def send_text(self, text):
        await self.socket.send_bytes(self.seal.close(text))

    async def upload(self, name, data, piece=147_000):
        """The host's music. Gives the refusal, if there is one."""
        for at in range(0, len(data) or 1, piece):
            text = base64.b64encode(data[at : at + piece]).decode()
            if refusal := await self.ask("music", name, len(data), at, text):
                return refusal
        return None

    async def take(self, seat):
        """The refusal, if there is one."""
        before = self.mine["refusals"]
        await self.send("take", seat)
        await until(lambda: self.seat or self.mine["asking"] or self.mine["refusals"] > before)
        return self.mine["refusal"]

    async def ask(self, *message):
        """Sends what gets a reply, and gives the refusal if there is one."""
        before = self.mine["replies"]
        await self.send(*message)
        await until(lambda: self.mine["replies"] > before)
        return self.mine["refusal"]

    async def beats(self, count):
        start = len(self.frames)
        await until(lambda: sum(frame[0] == "b" for frame in self.frames[start:]) >= count)

    def on_table(self, table):
        self.table = table

    async def _read(self):
        pieces = ""
        with contextlib.suppress(ConnectionError):
            async for message in self.socket:
                if message.type is not aiohttp.WSMsgType.BINARY:
                    return
                self.frames.append(frame := self.seal.open(message.data))
                if frame[0] == "{":
                    self.on_table(json.loads(frame))
                    continue
                if frame[0] == "h":
                    self.setup = json.loads(frame[1:])
                    continue
                pieces += frame[2:]
                if frame[1] == ".":
                    if pieces.strip():
                        self.mine = json.loads(pieces)
                        self.host_token = self.mine["host_token"] or self.host_token
                    pieces = ""
                if frame[0] == "b":
                    await self.send("idle")
