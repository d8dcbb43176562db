"""One open page, a phone's or a display's."""

import asyncio
import contextlib
import math
import secrets
from collections.abc import AsyncIterator
from dataclasses import replace

from aiohttp import WSMsgType, web
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from voicemod.devices.phones import requests
from voicemod.devices.phones.frames import FrameStream
from voicemod.devices.phones.limits import RateLimit, ServerLimits
from voicemod.devices.phones.messages import PhoneStatus
from voicemod.devices.phones.seal import BrokenSeal, Seal
from voicemod.devices.phones.seating import key_of
from voicemod.protocol.evening import Reply


class Connection:
    def __init__(self, request: web.BaseRequest, limits: ServerLimits, language: str) -> None:
        self.language = language
        self.key = self.host_key = ""
        """The hashes of its tokens, as a guest and as the host."""
        self.status = PhoneStatus()
        self.tapped_at = -math.inf
        self.stream = FrameStream()
        # Compression would let a frame's size on the wire tell what is in it.
        self.socket = web.WebSocketResponse(
            compress=False, autoping=False, max_msg_size=2 * requests.PIECE_SIZE, timeout=1
        )
        self.host_frame = ""
        """The latest frame for the host's page that it was sent."""
        self.upload = bytearray()
        """As much of the host's music as has come."""
        self._seal: Seal | None = None
        self.request, self._limits = request, limits
        self._frames: asyncio.Queue[str] = asyncio.Queue(limits.backlog)

    def new_host_key(self) -> str:
        self.status = replace(self.status, host_token=secrets.token_urlsafe(32))
        self.host_key = key_of(self.status.host_token)
        return self.host_key

    def answer(self, reply: Reply) -> None:
        self.status = replace(
            self.status,
            refusal=reply.refusal or None,
            about=reply.text if reply.refusal else "",
            refusals=self.status.refusals + bool(reply.refusal),
            replies=self.status.replies + 1,
        )

    def post(self, frame: str) -> None:
        """Never waits, so that one phone out of range holds up neither the others nor the speech."""
        try:
            self._frames.put_nowait(frame)
        except asyncio.QueueFull:
            self.hang_up()

    def hang_up(self) -> None:
        if self.request.transport:
            self.request.transport.abort()

    async def deliver(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                frame = await self._frames.get()
                assert self._seal is not None  # Nothing is posted to a page before its hello.
                await self.socket.send_bytes(self._seal.close(frame))

    async def requests(self) -> AsyncIterator[requests.Request]:
        """What the page sends, until it goes, falls silent, or breaks the seal or a limit."""
        rate = RateLimit(self._limits.messages_a_second)
        with contextlib.suppress(TimeoutError, ConnectionError, BrokenSeal, requests.BadMessage):
            while True:
                message = await self.socket.receive(self._limits.silence)
                if message.type is not WSMsgType.BINARY or not rate.allows(asyncio.get_running_loop().time()):
                    return
                if self._seal:
                    yield requests.parse(self._seal.open(message.data), host=self.status.host)
                else:
                    self._seal = Seal(own := X25519PrivateKey.generate(), message.data)
                    await self.socket.send_bytes(own.public_key().public_bytes_raw())
