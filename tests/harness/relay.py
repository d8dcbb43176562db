"""Stands between pages and the server on loopback, and keeps every byte, as anyone on the Wi-Fi could."""

import asyncio
import contextlib
import zlib
from dataclasses import dataclass, field
from itertools import cycle


@dataclass
class Exchange:
    """One TCP connection."""

    up: bytearray = field(default_factory=bytearray)
    down: bytearray = field(default_factory=bytearray)

    @property
    def path(self):
        return self.up.split(b" ")[1].decode()

    @property
    def is_socket(self):
        return self.down.startswith(b"HTTP/1.1 101")


def body(stream):
    return bytes(stream.partition(b"\r\n\r\n")[2])


def payloads(stream):
    """Of a WebSocket's data frames, without the mask that a browser puts on and that anyone can take off."""
    data, at = body(stream), 0
    while at + 2 <= len(data):
        opcode, masked, size = data[at] & 15, data[at + 1] >> 7, data[at + 1] & 127
        width = {126: 2, 127: 8}.get(size, 0)
        size = int.from_bytes(data[at + 2 : at + 2 + width]) if width else size
        start = at + 2 + width + 4 * masked
        payload, at = data[start : start + size], start + size
        if masked:
            payload = bytes(a ^ b for a, b in zip(payload, cycle(data[start - 4 : start])))
        if opcode < 8 and at <= len(data):
            yield payload


class Relay:
    def __init__(self, target):
        self.exchanges, self._target, self._writers, self._deaf = [], target, [], []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._pass_on, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()
        await asyncio.sleep(0.05)

    def lose_replies(self):
        """The connections that are open now still reach the server, and never hear from it again."""
        self._deaf = [exchange.down for exchange in self.exchanges]

    def assert_nothing_was_overheard(self, credentials, words):
        """`words` went over the link. A page's file may have them too, but everyone gets the same file."""
        sockets = [each for each in self.exchanges if each.is_socket]
        frames = [frame for each in sockets for stream in (each.up, each.down) for frame in payloads(stream)]
        sealed = b"".join(frames)
        everything = sealed + b"".join(each.up + each.down for each in self.exchanges)
        assert len(frames) > 1000 and all(credentials)
        assert not [secret for secret in credentials if secret.encode() in everything]
        assert not [word for word in words if word.encode() in sealed]
        assert len(set(frames)) == len(frames) and len(zlib.compress(sealed, 1)) >= len(sealed)
        files = {}
        for each in self.exchanges:
            if each.down.startswith(b"HTTP/1.1 200"):
                files.setdefault(each.path, set()).add(body(each.down))
        assert "/" in files
        # A download may have been cut short.
        assert all(max(sent, key=len).startswith(one) for sent in files.values() for one in sent)

    async def _pass_on(self, page_reader, page_writer):
        self._writers.append(page_writer)
        with contextlib.closing(page_writer), contextlib.suppress(ConnectionError):
            reader, writer = await asyncio.open_connection("127.0.0.1", self._target)
            self.exchanges.append(exchange := Exchange())
            await asyncio.gather(
                self._copy(page_reader, writer, exchange.up), self._copy(reader, page_writer, exchange.down)
            )

    async def _copy(self, reader, writer, record):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                record += data
                if not any(record is deaf for deaf in self._deaf):
                    writer.write(data)
                    await writer.drain()
