"""The evening's file, and when an evening goes on."""

import os
import shutil
import time
from pathlib import Path

import pytest

from voicemod.base.textfile import FileError
from voicemod.cli.hosting import Remarks, prepared
from voicemod.files.gamefile import parse_game, read_game
from voicemod.files.settings import Settings
from voicemod.hosting.evening.orders import Surroundings
from voicemod.hosting.evening.remembered import FILE, laid
from voicemod.hosting.evening.store import MAIN, evenings, read_evening, save_evening
from voicemod.hosting.next_game import new_session
from voicemod.hosting.starting import STALE, tonights_evening
from voicemod.protocol.evening import PORT, Order, Verb
from voicemod.protocol.guests import Guest

KEPT = Path(__file__).with_name("kept") / "format-1.json"


@pytest.fixture
def kept(home):
    (home / "data").mkdir()
    return Path(shutil.copy(KEPT, home / "data/evening.json"))


def opened(*, anew=False, screen=True):
    warnings = []
    keeper = tonights_evening(warnings.append, anew=anew, screen=screen)
    keeper.close()
    return keeper, warnings


def scores(evening):
    return [(each.name, each.points, each.gained) for each in evening.view.scores if each.points]


@pytest.mark.parametrize("name", ["format-1.json", "format-2.json"])
def test_each_format_opens_whole_and_is_written_whole(home, name):
    evening = read_evening(KEPT.with_name(name))
    assert evening.lineup.guests[1] == Guest("Siobhan", ("Shiv",), "Shiv-awn")
    assert evening.lineup.table.deck == ("cupid", "seer", "villager", "villager", "werewolf", "werewolf")
    assert scores(evening) == [("Ana", 6, 3), ("Hana", 4, 0), ("Dev", 1, 1)]
    assert (evening.view.waiting, list(evening.view.phones), evening.settings.pace) == (
        ("Gus",),
        ["Ana"],
        "slow",
    )
    assert (evening.notes, evening.lineup.rules.failed_trials) == ({PORT: "8765"}, 3)
    save_evening(evening, home / "again.json")
    assert read_evening(home / "again.json") == evening


def test_both_files_of_format_1_are_kept_among_the_evenings(kept):
    shutil.copy(kept, kept.with_name("evening-before.json"))
    assert len(opened()[0].evening.names) == 6
    assert [read_evening(path).ended for path in evenings(MAIN)] == [False, True]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 3', "a later version"),
        ('"Dev", []', '"Ana", []', "damaged"),
        ('"slow"', '"sluggish"', "damaged"),
        ('"Hana": 4', '"Hana": []', "damaged"),
        ('"8765"', "8765", "damaged"),
        ('"8765"', '"87650"', "damaged"),
        ('"{\\"Ana', '"[\\"Ana', "damaged"),
        ('"extra_wolves": 1', '"extra_wolves": 1e999', "damaged"),
        ("{", "", "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_kept_and_a_new_evening_begins(kept, old, new, cause):
    kept.write_text(text := kept.read_text().replace(old, new, 1))
    keeper, (warning,) = opened()
    keeper.save()
    assert keeper.evening.names == () and cause in warning and "evening-00001.json" in warning
    assert evenings(MAIN)[1].read_text() == text


@pytest.mark.parametrize(
    ("age", "how", "guests"),
    [(60, {}, 6), (60, {"anew": True}, 0), (STALE + 60, {}, 0), (STALE + 60, {"screen": False}, 6)],
    ids=["tonight", "--new", "another day", "a Pi with no clock"],
)
def test_which_evening_goes_on(kept, age, how, guests):
    os.utime(kept, (time.time() - age,) * 2)
    keeper, _ = opened(**how)
    keeper.save()
    assert len(keeper.evening.names) == guests and len(scores(read_evening(evenings(MAIN)[-1]))) == 3


def test_an_evening_with_an_unfinished_game_goes_on_however_old_it_is():
    keeper, game = opened()[0], parse_game("players: [Ana, Ben, Cleo, Dev, Eli]\nseed: 1\nmoves: []")
    keeper.become(laid(keeper.evening, game.table, FILE))
    new_session(keeper, game).close()
    keeper.close()
    os.utime(keeper.path, (0, 0))
    assert opened()[0].path == keeper.path


def test_clearing_the_table_keeps_the_evening_that_it_ends(kept):
    keeper, _ = opened()
    keeper.obey(Order(Verb.CLEAR), Surroundings("Seat {n}"))
    assert [len(scores(read_evening(path))) for path in evenings(MAIN)] == [0, 3]


def test_a_typo_in_the_card_file_is_named_and_the_evening_is_untouched(kept, home):
    (home / "config").mkdir()
    (home / "config/cards.yaml").write_text("oracle: {like: sear}")
    with pytest.raises(FileError, match=r"cards\.yaml, line 1"):
        prepared(opened()[0], Settings(), {}, Remarks())
    assert evenings(MAIN)[0].read_bytes() == KEPT.read_bytes()
    (home / "config/cards.yaml").write_text("oracle: {like: seer}")
    assert len(scores(prepared(opened()[0], Settings(), {}, Remarks()).keeper.evening)) == 3


@pytest.mark.parametrize(
    ("listen", "port"), [("127.0.0.1:8851", None), ("127.0.0.1:0", "8765"), ("::1", "8765")]
)
def test_a_port_in_a_flag_holds_and_the_host_is_told_of_the_phones(kept, listen, port):
    start = prepared(opened()[0], Settings(port=9000), {"listen": listen}, Remarks())
    assert start.keeper.evening.notes.get(PORT) == port and ("scan the code again" in start.remark) == (
        not port
    )


def test_a_file_lays_the_table_once_and_again_when_it_is_edited(home):
    file = home / "party.yaml"
    file.write_text("players: [Ana, Ben, Cleo, Dev, Eli]\ndeck: [Seer, Hunter]")
    first = laid(opened()[0].evening, read_game(file).table, FILE)
    assert first.lineup.table.deck == ("hunter", "seer", "villager", "villager", "werewolf")
    fewer = first.sending_away(first.seated[:1])
    assert laid(fewer, read_game(file).table, FILE).names == ("Ben", "Cleo", "Dev", "Eli")
    file.write_text("players: [Ana, Ben, Cleo, Dev, Eli, Fay]")
    assert [member.id for member in laid(fewer, read_game(file).table, FILE).seated] == [1, 2, 3, 4, 5, 6]
