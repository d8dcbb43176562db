"""One file from the internet, checked. What has arrived is kept, and the rest is asked for."""

import hashlib
import ssl
from collections.abc import Generator, Iterator
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import truststore

from voicemod.base.errors import VoicemodError
from voicemod.devices.audio.models.listing import Part
from voicemod.devices.audio.models.store import arrived

PATIENCE = 30
BLOCK = 1 << 16


class _Interrupted(Exception):
    """A fault of the network or the server, and not of the disk. The message is the cause."""


def fetch(part: Part, target: Path) -> Generator[int, None, None]:
    """Complete `target`, giving how much of it is there as it grows. Only the disk's faults are `OSError`."""
    resumed = arrived(part, target) > 0
    yield from _complete(part, target)
    if matches(part, target):
        return
    target.unlink()
    if not resumed:
        raise _failure(part, "its checksum is wrong")
    # A power cut may have spoilt the piece that was kept.
    yield from fetch(part, target)


def matches(part: Part, path: Path) -> bool:
    if path.stat().st_size != part.size:
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == part.sha256


def _complete(part: Part, target: Path) -> Iterator[int]:
    """Connect again for as long as each connection gets further than the last."""
    yield arrived(part, target)
    while (before := arrived(part, target)) < part.size:
        try:
            yield from _append(part, target)
        except _Interrupted as fault:
            if arrived(part, target) <= before:
                raise _failure(part, str(fault)) from fault


def _append(part: Part, target: Path) -> Iterator[int]:
    reply = _request(part, arrived(part, target))
    # A server that knows no ranges sends the whole file again.
    with reply, target.open("ab" if reply.status == HTTPStatus.PARTIAL_CONTENT else "wb") as file:
        for block in _blocks(reply):
            file.write(block)
            yield min(file.tell(), part.size)
            if file.tell() > part.size:
                break
        if file.tell() < part.size:
            raise _Interrupted(f"it ended after {file.tell():,} of {part.size:,} bytes")


def _request(part: Part, start: int) -> HTTPResponse:
    headers = {"User-Agent": "voicemod"} | ({"Range": f"bytes={start}-"} if start else {})
    # The system's own certificates: python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    for address in part.addresses:
        try:
            reply: HTTPResponse = urlopen(
                Request(address, headers=headers), timeout=PATIENCE, context=context
            )
        except HTTPError as error:
            refusal = _cause(error)
            error.close()
        except (OSError, HTTPException) as error:
            raise _Interrupted(_cause(error)) from error
        else:
            return reply
    raise _Interrupted(refusal)


def _blocks(reply: HTTPResponse) -> Iterator[bytes]:
    try:
        while block := reply.read1(BLOCK):
            yield block
    except (OSError, HTTPException) as error:
        raise _Interrupted(_cause(error)) from error


def _cause(error: Exception) -> str:
    reason = getattr(error, "reason", error)
    if isinstance(reason, ssl.SSLCertVerificationError):
        return "its certificate is not trusted. This machine's date may be wrong, or the Wi-Fi want a log-in"
    return str(reason)


def _failure(part: Part, cause: str) -> VoicemodError:
    return VoicemodError(
        f"Could not download {part.name} from {urlsplit(part.address).hostname}: {cause}. "
        f"Check the connection and try again, or get {part.address} another way and use "
        "`voicemod models import`."
    )
