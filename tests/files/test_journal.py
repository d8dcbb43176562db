import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from voicemod.base.textfile import FileError
from voicemod.files import journal as journal_module
from voicemod.files.frames import BLOCK
from voicemod.files.journal import EmptyJournal, Journal, JournalInUse, latest_journal, read_journal
from voicemod.game.moves import CLOSE_CALL, OPEN_CALL, Move
from voicemod.game.records import Dealt, Laid, Noted, Played, Undone
from voicemod.game.table import Reveal, Rules, Table
from voicemod.protocol.guests import Guest

CARDS = ("seer", "werewolf", "villager", "villager", "hunter")
GUESTS = (Guest("Zoë", ("Zo",), "Zo-ee"), *map(Guest, ("No", "李明", "Dev", "Eli")))
TABLE = Table(GUESTS, CARDS, ("mayor",), Rules(Reveal.TEAM, False))
RECORDS = [
    Laid(TABLE),
    Dealt(CARDS, ("mayor",)),
    Noted("settings", "three blocks " * 90),
    Played((OPEN_CALL, Move("seer", (2,)), CLOSE_CALL)),
    Played((Move("vote", (1, 3), numbers=(1, 0, 3, 1), hold=True), Move("cryptographer", (2,), letter="Q"))),
    Undone(),
]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX file modes and limits")


@pytest.fixture
def written():
    """A journal's path, and its size after each record."""
    with Journal.create(TABLE) as journal:
        sizes = [journal.path.stat().st_size]
        for record in RECORDS[1:]:
            assert journal.append(record)
            sizes.append(journal.path.stat().st_size)
    return journal.path, sizes


@contextmanager
def disk_full_at(size):
    """The kernel itself cuts a write short and then refuses, as it does on a full disk."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_journal_cut_at_any_byte_keeps_every_whole_record(written):
    path, sizes = written
    for cut in range(sizes[-1], -1, -1):
        os.truncate(path, cut)
        whole = sum(size <= cut for size in sizes)
        if whole:
            assert read_journal(path) == RECORDS[:whole]
        else:
            with pytest.raises(EmptyJournal):
                read_journal(path)


def test_a_game_goes_on_after_a_cut(written):
    path, sizes = written
    data = path.read_bytes()
    for cut in range(sizes[0], sizes[-1], 149):
        path.write_bytes(data[:cut])
        with Journal.reopen(path) as journal:
            assert journal.append(Noted("after", "the cut"))
        assert read_journal(path) == [
            *RECORDS[: sum(size <= cut for size in sizes)],
            Noted("after", "the cut"),
        ]


def test_a_last_record_that_never_reached_the_disk_is_dropped(written):
    path, sizes = written
    data = path.read_bytes()
    path.write_bytes(data[: sizes[-2]] + bytes(BLOCK))
    assert read_journal(path) == RECORDS[:-1]
    path.write_bytes(data[: sizes[1] + BLOCK] + bytes(2 * BLOCK))
    assert read_journal(path) == RECORDS[:2]


def test_damage_before_the_last_record_is_told_and_left_alone(written):
    path, sizes = written
    data = path.read_bytes()
    flipped = [data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :] for at in range(BLOCK - 16, sizes[-2], 7)]
    zeroed = data[: sizes[-3]] + bytes(2 * BLOCK)
    a_record_cut_out = data[: sizes[0]] + data[sizes[1] :]
    for damaged in (*flipped, zeroed, a_record_cut_out):
        path.write_bytes(damaged)
        with pytest.raises(FileError, match=r"damaged at record \d. The file is left as it is"):
            Journal.reopen(path)
        assert path.read_bytes() == damaged
    assert latest_journal() == path


@pytest.mark.parametrize(
    ("start", "cause"),
    [(b"voicemod journal 4\n", "a newer voicemod"), (b"players: []", "not a voicemod journal")],
)
def test_another_kind_of_file_is_named_as_such(write, start, cause):
    with pytest.raises(FileError, match=cause):
        read_journal(write(start))


def test_each_record_is_synced_before_append_returns(monkeypatch):
    synced, real = [], os.fsync
    monkeypatch.setattr(
        os, "fsync", lambda descriptor: (real(descriptor), synced.append(os.fstat(descriptor)))
    )
    with Journal.create(TABLE) as journal:
        if sys.platform != "win32":
            assert journal.path.parent.stat().st_ino in [stat.st_ino for stat in synced]
        for record in RECORDS[1:]:
            journal.append(record)
            now = journal.path.stat()
            assert (synced[-1].st_ino, synced[-1].st_size) == (now.st_ino, now.st_size)


def test_appending_writes_one_block_however_long_the_game(monkeypatch):
    put, real = [], journal_module._put
    with Journal.create(TABLE) as journal:
        monkeypatch.setattr(journal_module, "_put", lambda *args: (put.append(len(args[2])), real(*args))[1])
        for _ in range(50):
            journal.append(RECORDS[3])
    assert sum(put) == 50 * BLOCK


def test_a_decoy_and_the_busiest_call_are_the_same_size():
    busiest = (OPEN_CALL, Move("caught", (30,)), Move("preachers_wife", (29, 30)), Move("baby"), CLOSE_CALL)
    sizes = set()
    for moves in ((), (OPEN_CALL, CLOSE_CALL), busiest):
        with Journal.create(TABLE) as journal:
            journal.append(Played(moves))
        sizes.add(journal.path.stat().st_size)
    assert len(sizes) == 1


def test_a_glance_shows_no_secret_and_no_two_records_alike(written):
    path, _ = written
    with Journal.reopen(path) as journal:
        journal.append(Undone())
    data = path.read_bytes()
    assert not any(word in data for word in (b"seer", b"werewolf", b"vote", bytes(8)))
    assert data[-BLOCK:] != data[-2 * BLOCK : -BLOCK]


@posix
def test_only_the_owner_can_read_it(written):
    path, _ = written
    assert (path.stat().st_mode & 0o777, path.parent.stat().st_mode & 0o777) == (0o600, 0o700)


def test_a_second_moderator_is_kept_out_until_the_first_is_killed(written):
    path, _ = written
    hold = "from voicemod.files.journal import *\n"
    hold += "journal = Journal.reopen(latest_journal()); print(flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", hold], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        assert first.stdout.readline()
        with pytest.raises(JournalInUse):
            Journal.reopen(path)
        assert read_journal(path) == RECORDS
        first.kill()
    with Journal.reopen(path) as journal:
        assert journal.records == RECORDS


def test_a_new_journal_stays_locked_when_its_own_process_reads_it():
    with Journal.create(TABLE) as journal:
        read_journal(journal.path)
        with pytest.raises(JournalInUse):
            Journal.reopen(journal.path)


@posix
@pytest.mark.parametrize("room", [0, 100, 600, 1024, 1700, 2100, 3500])
def test_on_a_full_disk_records_wait_and_are_written_later(room):
    with disk_full_at(room):
        journal = Journal.create(TABLE)
        kept = [not journal.trouble, *map(journal.append, RECORDS[1:])]
        retried = journal.retry()
    assert kept == sorted(kept, reverse=True) and not kept[-1] and not retried
    assert journal.trouble and journal.records == RECORDS
    if kept[0]:
        assert read_journal(journal.path) == RECORDS[: sum(kept)]
    with journal:
        assert journal.retry() and not journal.trouble
        assert read_journal(journal.path) == RECORDS


def test_a_game_starts_even_where_no_journal_can_be_made(home):
    home.write_text("a file where the folder should be")
    with Journal.create(TABLE) as journal:
        assert journal.trouble and not journal.append(RECORDS[1])
        home.unlink()
        assert journal.retry()
    assert read_journal(latest_journal()) == RECORDS[:2]


def test_the_latest_is_the_last_begun_whatever_the_clock_says():
    assert latest_journal() is None
    with Journal.create(TABLE), Journal.create(TABLE) as second, Journal.create(TABLE) as stillborn:
        pass
    os.utime(second.path, (0, 0))
    os.truncate(stillborn.path, 700)
    assert latest_journal() == second.path
