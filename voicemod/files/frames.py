"""A journal's bytes: a header block, then each record as a frame of whole blocks. See docs/dev/formats.md."""

import hashlib
import re
import secrets
import struct
import zlib

VERSION = 3
"""The format that is written. All earlier ones can be read."""
BLOCK = 512
"""Whatever happens in one call fits in one block, so that a file's growth cannot tell a decoy from a choice.
It is also a disk's sector, so that a torn write stays inside its own frame."""

_HEADER = re.compile(rb"voicemod journal (\d{1,6})\n")
_SALT = 16
_HEAD = struct.Struct("<III")
"""The payload's length, a checksum of the length, and a checksum of the payload with its padding."""


class Unreadable(Exception):
    """Worse than a torn last frame. The message is the cause."""


def new_header(version: int) -> bytes:
    title = f"voicemod journal {version}\nA game's secrets. Use voicemod resume, recap or export.\n"
    return title.encode().ljust(BLOCK - _SALT, b"\n") + secrets.token_bytes(_SALT)


def check_header(header: bytes) -> None:
    """Passes a header that was cut short, too: that is a journal with nothing in it yet."""
    found = _HEADER.match(header)
    if found and int(found[1]) > VERSION:
        raise Unreadable(f"a newer voicemod wrote this journal (format {int(found[1])}). Update voicemod.")
    if not found and not any(new_header(each).startswith(header) for each in range(1, VERSION + 1)):
        raise Unreadable("this is not a voicemod journal, or its start is damaged.")


def pack(header: bytes, offset: int, payload: bytes) -> bytes:
    """The frame that holds `payload` at `offset` in the file."""
    body = payload.ljust(_size(len(payload)) - _HEAD.size, b"\0")
    return _mask(header, offset, _HEAD.pack(len(payload), _length_sum(len(payload)), zlib.crc32(body)) + body)


def unpack(data: bytes) -> tuple[list[bytes], int]:
    """The payloads of the whole frames, and the offset at which they end.

    The writer syncs a frame's first block before the rest, and a frame before the next. So a crash can
    spoil only one last block, or one last frame whose length can be read. Anything more is damage.
    """
    header, offset = data[:BLOCK], BLOCK
    payloads: list[bytes] = []
    while len(data) - offset >= BLOCK:
        length, length_sum, body_sum = _HEAD.unpack(_mask(header, offset, data[offset : offset + _HEAD.size]))
        known = length_sum == _length_sum(length)
        end = offset + (_size(length) if known else BLOCK)
        body = _mask(header, offset, data[offset:end])[_HEAD.size :]
        if end > len(data) or not known or zlib.crc32(body) != body_sum:
            if end < len(data):
                raise Unreadable(f"the journal is damaged at record {len(payloads) + 1}.")
            break
        payloads.append(body[:length])
        offset = end
    return payloads, offset


def _size(length: int) -> int:
    return -(-(_HEAD.size + length) // BLOCK) * BLOCK


def _length_sum(length: int) -> int:
    return zlib.crc32(b"length %d" % length)


def _mask(header: bytes, offset: int, data: bytes) -> bytes:
    """Hides a frame from a glance, and undoes itself. It is no encryption: the key is in the header."""
    stream = hashlib.shake_128(header[-_SALT:] + offset.to_bytes(8, "little")).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))
