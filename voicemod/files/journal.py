"""The journal: a game's records on disk, each one there before it is announced."""

import os
import re
from collections import deque
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Self

from voicemod.base.folders import data_folder
from voicemod.base.textfile import FileError, system_cause
from voicemod.files import frames, recordtext
from voicemod.files.lock import WriteLock
from voicemod.files.saving import sync_file, sync_folder
from voicemod.game.records import History, Laid, Record
from voicemod.game.table import Table

REFUSED_MOVE = "the journal has a move that the rules do not allow."

_NAME = re.compile(r"game-([0-9]+)\.journal")


class EmptyJournal(FileError):
    """A crash came before the first record was whole, so no game was lost."""


class JournalInUse(FileError):
    """Another moderator is writing it."""


class Journal:
    """The one writer of a game. A failing disk never raises here: records wait in memory until it is back."""

    def __init__(self, path: Path | None, file: FileIO | None, header: bytes, end: int) -> None:
        """Use `create` or `reopen`."""
        self.path = path
        """`None` until the file could be made."""
        self.records: list[Record] = []
        """The whole game, with what still waits for the disk."""
        self.trouble = ""
        """Why records are waiting, such as "no space left on device"; empty when all are on disk."""
        self._file, self._header, self._end = file, header, end
        self._waiting: deque[Record] = deque()
        self._lock: WriteLock | None = None
        self._closed = False

    @classmethod
    def create(cls, table: Table) -> Self:
        """Begin a new game's journal with its table."""
        journal = cls(None, None, frames.new_header(frames.VERSION), 0)
        journal.append(Laid(table))
        return journal

    @classmethod
    def reopen(cls, path: Path) -> Self:
        """Go on with a game, dropping a torn last record. Raises `FileError`, and then changes nothing."""
        file, lock = _open(path, "r+"), WriteLock(path)
        try:
            if not lock.take():
                raise JournalInUse(
                    str(path), None, "another voicemod is playing this game. Stop that one first."
                )
            records, header, end = _load(path, file)
        except FileError:
            file.close()
            lock.release()
            raise
        journal = cls(path, file, header, end)
        journal.records, journal._lock = records, lock
        return journal

    def append(self, record: Record) -> bool:
        """Whether this record and all before it are now on disk. If not, `retry` later."""
        self.records.append(record)
        self._waiting.append(record)
        return self.retry()

    def retry(self) -> bool:
        """Write the records that wait, in order, and say whether all are now on disk."""
        try:
            if self.path and self._file and not self.path.exists():
                self._start_over()
            while self._waiting:
                self._write(self._file or self._make_file(), self._waiting[0])
                self._waiting.popleft()
        except OSError as error:
            self.trouble = system_cause(error)
            return False
        self.trouble = ""
        return True

    @property
    def on_disk(self) -> list[Record]:
        return self.records[: len(self.records) - len(self._waiting)]

    def close(self) -> None:
        if not self._closed:
            self.retry()
        self._closed = True
        self._let_go()

    def _start_over(self) -> None:
        """The file was deleted or moved. Writes to it would still succeed, and save nothing."""
        self._let_go()
        self.path, self._file, self._end, self._waiting = None, None, 0, deque(self.records)

    def _let_go(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        if self._lock:
            self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _make_file(self) -> FileIO:
        folder = journal_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Numbered, not dated: a Pi has no clock until it finds a network.
        number = max(_numbered(), default=0)
        while self._file is None:
            number += 1
            path = folder / f"game-{number:05}.journal"
            with suppress(FileExistsError):
                self._file = FileIO(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600))
        self.path, self._lock = path, WriteLock(path)
        self._lock.take()
        for holder in (folder, *folder.parents[:2]):
            sync_folder(holder)
        return self._file

    def _write(self, file: FileIO, record: Record) -> None:
        if os.fstat(file.fileno()).st_size > self._end:
            # What a crash or a full disk left of one record.
            file.truncate(self._end)
            sync_file(file.fileno())
        if self._end == 0:
            self._end = _put(file, 0, self._header)
        frame = frames.pack(self._header, self._end, recordtext.encode(record))
        end = _put(file, self._end, frame[: frames.BLOCK])
        self._end = _put(file, end, frame[frames.BLOCK :])


def journal_folder() -> Path:
    return data_folder() / "journals"


def named_journal(path: Path) -> Path:
    """A bare name may be that of a journal in the journals' folder.

    A copy stands for its original, or it would show the secrets of a game that goes on there. The header
    is salted, and so tells one game from all others.
    """
    kept = journal_folder() / path.name
    path = kept if len(path.parts) == 1 and not path.exists() and kept.exists() else path
    header = _header(path)
    alike = [each for each in reversed(journals()) if _header(each) == header]
    for each in sorted(alike, key=lambda each: (not is_in_use(each), -each.stat().st_size)):
        with suppress(FileError):
            read_journal(each)
            return each
    return path


def _header(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(frames.BLOCK)
    return b""


def read_journal(path: Path) -> list[Record]:
    """A journal's whole records, even while it is being written. Raises `FileError`."""
    with _open(path, "r") as file:
        return _load(path, file)[0]


def journals() -> list[Path]:
    """The newest first."""
    return [path for _, path in sorted(_numbered().items(), reverse=True)]


def is_in_use(path: Path) -> bool:
    return WriteLock(path).is_held()


def latest_journal(*, dealt: bool = False) -> Path | None:
    """The newest game or, if `dealt`, the newest that got its cards.

    A damaged journal counts, so that an older game is never taken for it.
    """
    for path in journals():
        try:
            if not History.of(read_journal(path)).deal and dealt:
                continue
        except EmptyJournal:
            continue
        except FileError:
            pass
        return path
    return None


def _numbered() -> dict[int, Path]:
    paths = journal_folder().glob("*.journal")
    return {int(match[1]): path for path in paths if (match := _NAME.fullmatch(path.name))}


def _open(path: Path, mode: str) -> FileIO:
    try:
        return FileIO(path, mode)
    except OSError as error:
        raise FileError(str(path), None, f"cannot be opened: {system_cause(error)}.") from None


def _put(file: FileIO, offset: int, data: bytes) -> int:
    """Write and sync, and give the offset after."""
    if data:
        file.seek(offset)
        written = 0
        while written < len(data):
            written += file.write(data[written:])
        sync_file(file.fileno())
    return offset + len(data)


def _load(path: Path, file: FileIO) -> tuple[list[Record], bytes, int]:
    try:
        header = file.read(frames.BLOCK)
        frames.check_header(header)
        payloads, end = frames.unpack(header + file.readall())
        records = [recordtext.decode(payload) for payload in payloads]
        if not records:
            raise EmptyJournal(str(path), None, "the journal ends before its table, so it holds no game.")
        History.of(records)
    except OSError as error:
        cause = f"cannot be read: {system_cause(error)}."
    except frames.Unreadable as error:
        cause = str(error)
    except (ValueError, IndexError):
        cause = "the journal has a record that this version of voicemod cannot follow."
    else:
        return records, header, end
    raise FileError(str(path), None, f"{cause} The file is left as it is.")
