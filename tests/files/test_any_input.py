"""Whatever the parsers are given, they answer with a result or a clear error."""

import json
import os
from contextlib import contextmanager, suppress
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.files.pasting import pasted
from voicemod.base.textfile import FileError
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.files import frames, recordtext
from voicemod.files.gamefile import parse_game, read_game
from voicemod.files.gamewriter import export_text
from voicemod.files.journal import read_journal
from voicemod.files.settings import Settings
from voicemod.game import notation
from voicemod.game.moves import Move, Refused
from voicemod.game.records import Dealt, History, Laid, Noted, Played, Undone
from voicemod.game.replay import play_out

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
DEAL = read_game(EXAMPLES / "finished-game.yaml").deal
seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", 150)),
    suppress_health_check=list(HealthCheck),
)
scraps = st.text(max_size=3) | st.sampled_from(
    [
        *"\n\t\r\0\x1b\x85 :-,;'\"[]{}#&*!|>?%~\\0",
        "\n  ",
        "- ",
        ": ",
        "&a ",
        "*a",
        "---\n",
        "null",
        "Name",
        "seer",
    ]
)


@st.composite
def mangled(draw, *samples):
    text = (EXAMPLES / draw(st.sampled_from(samples))).read_text(encoding="utf-8")
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(scraps) + text[at + draw(st.sampled_from([0, 0, 1, 5, 40])) :]
    return text


@contextmanager
def or_a_clear_error():
    try:
        yield
    except FileError as error:
        assert error.cause.isprintable() and error.cause.endswith((".", "?")) and len(error.cause) < 500


@seeded
@given(mangled("party.yaml", "finished-game.yaml").map(str.encode) | st.binary(max_size=40))
def test_game_files(write, data):
    with or_a_clear_error():
        game = read_game(write(data))
        assert all(warning.isprintable() for warning in game.warnings)
        if game.deal:
            play_out(game.deal, game.moves)
            assert parse_game(export_text(game.deal, ())).deal == game.deal


@seeded
@given(mangled("settings.yaml"))
def test_settings(text):
    with or_a_clear_error():
        read = Settings.from_text(text)
        assert read.pace_seconds > 0
        assert Settings.from_text(read.to_text()) == read


@seeded
@given(mangled("guests.csv") | st.lists(scraps).map("".join))
def test_guest_lists(text):
    with or_a_clear_error():
        names = [notation.fold(guest.name) for guest in pasted(text).guests]
        assert all(names) and len(set(names)) == len(names)


verbs = st.sampled_from(
    [*BUILT_IN.calls, *BUILT_IN.powers, "vote", "hands", "claim", "nominate", "second", "dawn", "leave"]
)
words = st.sampled_from(["Ana", "zoë", "'Mary Jane'", "1", "2", "99", "audit", "seer", "q"]) | scraps


@seeded
@given(st.lists(st.tuples(verbs | scraps, st.lists(words, max_size=6)), max_size=8))
def test_moves(written):
    lines = [" ".join([verb, *rest]) for verb, rest in written]
    for line in lines:
        with suppress(Refused):
            move = notation.parse(DEAL.table, line)
            assert notation.parse(DEAL.table, notation.write(DEAL.table, move)) == move
    replay = play_out(DEAL, lines)
    assert len(replay.accepted) + len(replay.refused) == len(lines)


def journal_bytes(payloads):
    data = header = frames.new_header(1)
    for payload in payloads:
        data += frames.pack(header, len(data), payload)
    return data


numbers = st.lists(st.integers(0, 10**12), max_size=3).map(tuple)
moves = st.builds(Move, st.just("claim"), numbers, st.text(max_size=2), numbers) | st.builds(
    Move, verbs.filter(lambda verb: verb != "claim"), numbers, numbers=numbers, letter=st.text(max_size=2)
)
records = st.builds(Played, st.lists(moves, max_size=3).map(tuple)) | st.builds(Noted, st.text(), st.text())


@seeded
@given(st.lists(records, max_size=4), st.integers(0, 4000), st.binary(max_size=600))
def test_a_spoilt_journal_never_gives_other_records(write, later, at, junk):
    kept = [Laid(DEAL.table), Dealt(DEAL.cards, ()), *later]
    data = journal_bytes(map(recordtext.encode, kept))
    assert read_journal(write(data)) == kept
    with or_a_clear_error():
        read = read_journal(write(data[:at] + junk + data[at + len(junk) :]))
        assert read in (kept, kept[:-1])


values = st.recursive(
    st.none() | st.booleans() | st.integers() | scraps,
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=8,
)
kinds = st.sampled_from(["laid", "dealt", "played", "undone", "noted"])


@seeded
@given(st.booleans(), kinds, st.lists(values, max_size=5))
def test_a_journal_with_strange_records(write, laid, kind, fields):
    payloads = [recordtext.encode(Laid(DEAL.table))] * laid + [json.dumps([kind, *fields]).encode()]
    with or_a_clear_error():
        read = read_journal(write(journal_bytes(payloads)))
        assert Undone() not in read and History.of(read).table == DEAL.table
