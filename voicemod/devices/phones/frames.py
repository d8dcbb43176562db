"""The private stream to one phone: frames of one size, whatever there is to say."""

SIZE = 2048
"""An ordinary seat's message fits in one frame. A longer one takes several beats, and shows no more."""

BEAT, EXTRA = "b", "x"
"""A frame's first character. The phone answers each beat; an extra frame follows a public change."""
MORE, END = "+", "."
"""Its second. A frame that ends no message is empty."""


class FrameStream:
    def __init__(self) -> None:
        self._message = ""
        self._rest = ""

    def frame(self, kind: str, message: str) -> str:
        """The next frame, given the ASCII message that the phone should hold now."""
        if not self._rest and message != self._message:
            self._rest = self._message = message
        piece, self._rest = self._rest[: SIZE - 2], self._rest[SIZE - 2 :]
        return (kind + (MORE if self._rest else END) + piece).ljust(SIZE)
