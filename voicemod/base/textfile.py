"""Reads a text file as people's editors and spreadsheets save it."""

import re
from dataclasses import dataclass
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.base.folders import is_packaged

MAX_BYTES = 2_000_000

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
    return _decode(data, str(path), "utf-8" if is_packaged(path) else None)


def _decode(data: bytes, source: str, encoding: str | None) -> Decoded:
    if len(data) > MAX_BYTES:
        raise FileError(source, None, f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise FileError(source, None, "this is a document or a workbook. Save it as plain text or as CSV.")
    encoding = encoding or _encoding_of(data)
    try:
        text = tidy(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = tidy(data[: error.start].decode(encoding, "replace")).count("\n") + 1
        cause = "the text is damaged, or in an unknown encoding. Save it as UTF-8."
        raise FileError(source, line, cause) from None
    return Decoded(text, _shown_guess(text, source) if encoding == _WESTERN else ())


def _encoding_of(data: bytes) -> str:
    # Imported late: it takes 30 MB, which the processes that read only voicemod's own files are spared.
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES, compat_names=False)
    # A stray control character gets no answer. Whoever reads the text then names its line.
    return found["encoding"] or "utf-8"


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
