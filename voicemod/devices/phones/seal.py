"""Seals one connection: X25519 (RFC 7748), then ChaCha20-Poly1305 (RFC 8439). The page has `seal.js`.

Each side's first message is its new public key. Every later one is sealed under the key of its direction,
with its number as the nonce, so a frame that is replayed, altered or out of order does not open.
"""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

TAG = 16
"""A sealed frame is so many bytes longer than its text."""


class BrokenSeal(ValueError):
    """A key that is none, or a frame that does not open."""


class Seal:
    def __init__(self, own: X25519PrivateKey, theirs: bytes, *, serving: bool = True) -> None:
        try:
            shared = own.exchange(X25519PublicKey.from_public_bytes(theirs))
        except ValueError:  # The wrong length, or a point that would make the secret zero.
            raise BrokenSeal("the public key is not valid") from None
        # The secret is not uniform, so it only keys one block of ChaCha20, whose halves are the keys.
        keys = ChaCha20Poly1305(shared).encrypt(_nonce(0), bytes(64), None)
        up, down = ChaCha20Poly1305(keys[:32]), ChaCha20Poly1305(keys[32:64])
        self._sending, self._receiving = (down, up) if serving else (up, down)
        self._sent = self._received = 0

    def close(self, text: str) -> bytes:
        frame = self._sending.encrypt(_nonce(self._sent), text.encode(), None)
        self._sent += 1
        return frame

    def open(self, frame: bytes) -> str:
        try:
            text = self._receiving.decrypt(_nonce(self._received), frame, None).decode()
        except (InvalidTag, UnicodeDecodeError):
            raise BrokenSeal("the frame does not open") from None
        self._received += 1
        return text


def _nonce(count: int) -> bytes:
    return count.to_bytes(12, "little")
