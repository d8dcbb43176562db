"""Reads a text file as people's editors and spreadsheets save it."""

import re
from dataclasses import dataclass
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import is_packaged

MAX_BYTES = 2_000_000

_CURE = "Save it as UTF-8 text."
_WESTERN = "cp1252"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _WESTERN)
"""With more to choose from, a short list of Western names is taken for Arabic or Russian."""


def located(source: str, line: int | None, cause: str) -> str:
    return f"{source}, line {line}: {cause}" if line else f"{source}: {cause}"


def system_cause(error: OSError) -> str:
    return (error.strerror or "unknown cause").lower()


class FileError(VoicemodError):
    """A fault in a file, with the place to look."""

    def __init__(self, source: str, line: int | None, cause: str) -> None:
        super().__init__(located(source, line, cause))
        self.line = line
        self.cause = cause


@dataclass(frozen=True)
class Decoded:
    text: str
    warnings: tuple[str, ...] = ()


def read_text(path: Path) -> Decoded:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = "this is a folder" if path.is_dir() else system_cause(error)
        raise FileError(str(path), None, f"cannot be read: {cause}.") from None
    if len(data) > MAX_BYTES:
        raise FileError(str(path), None, f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise FileError(str(path), None, "this is a document or a workbook. Save it as plain text or as CSV.")
    if (encoding := "utf-8" if is_packaged(path) else _encoding_of(data)) is None:
        line = re.split(rb"[\0-\x08\x0e-\x1f]", data)[0].count(b"\n") + 1
        raise FileError(str(path), line, f"there is a control character here. {_CURE}")
    try:
        text = tidy(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(str(path), line, f"the text is damaged, or in an unknown encoding. {_CURE}") from None
    return Decoded(text, _shown_guess(text, str(path)) if encoding == _WESTERN else ())


def _encoding_of(data: bytes) -> str | None:
    # Imported late: it takes 30 MB, which the processes that read only voicemod's own files are spared.
    import chardet

    return chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES, compat_names=False)[
        "encoding"
    ]


def _shown_guess(text: str, source: str) -> tuple[str, ...]:
    """One old encoding cannot be told from another for certain, so show the host what was made of it."""
    words = [word.strip(",:[]{}")[:40] for word in text.split() if not word.isascii()]
    if not words:
        return ()
    line = text[: text.index(words[0])].count("\n") + 1
    shown = ", ".join("".join(filter(str.isprintable, word)) for word in words[:5])
    guess = f"this is not UTF-8, so it was read as Western European: {shown}."
    return (located(source, line, f"{guess} If that is wrong, save it as UTF-8."),)


def tidy(text: str) -> str:
    """Without what copying leaves behind: other line ends, no-break spaces, a chat's code fence."""
    text = re.sub("\r\n?", "\n", text).replace("\ufeff", "")
    return re.sub(r"(?m)^```\w* *$", "", re.sub("[\xa0\u2007\u202f\u3000]", " ", text))
