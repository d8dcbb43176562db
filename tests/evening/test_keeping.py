"""The evening's file, and when an evening goes on."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest

from voicemod.hosting.evening.store import evening_path, read_evening, save_evening
from voicemod.hosting.evenings import STALE, todays_evening
from voicemod.protocol.guests import Guest

KEPT = Path(__file__).with_name("kept") / "format-1.json"


@pytest.fixture
def kept():
    evening_path().parent.mkdir()
    return Path(shutil.copy(KEPT, evening_path()))


def opened(file=None, *, anew=False, screen=True):
    warnings = []
    return todays_evening(file, warnings.append, anew=anew, screen=screen), warnings


def test_format_1_opens_whole_and_is_written_as_it_was(home):
    evening = read_evening(KEPT, {})
    assert evening.lineup.guests[1] == Guest("Siobhan", ("Shiv",), "Shiv-awn")
    assert evening.lineup.table.deck == ("cupid", "seer", "villager", "villager", "werewolf", "werewolf")
    assert [(s.name, s.points, s.gained) for s in evening.view().scores[:3]] == [
        ("Ana", 6, 3),
        ("Hana", 4, 0),
        ("Dev", 1, 1),
    ]
    save_evening(evening, home / "again.json")
    assert json.loads((home / "again.json").read_text()) == json.loads(KEPT.read_text())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "a later version"),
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
    evening, (warning,) = opened()
    assert evening.names == () and cause in warning and "evening.json" in warning
    assert kept.with_name("evening-before.json").read_text() == text


@pytest.mark.parametrize(
    ("age", "how", "guests"),
    [(60, {}, 6), (60, {"anew": True}, 0), (STALE + 60, {}, 0), (STALE + 60, {"screen": False}, 6)],
    ids=["tonight", "--new", "another day", "a Pi with no clock"],
)
def test_which_evening_goes_on(kept, age, how, guests):
    os.utime(kept, (time.time() - age,) * 2)
    assert len(opened(**how)[0].names) == guests


def test_a_file_lays_the_table_once_and_again_when_it_is_edited(home):
    file = home / "party.yaml"
    file.write_text("players: [Ana, Ben, Cleo, Dev, Eli]\ndeck: [Seer, Hunter]")
    first, _ = opened(file)
    assert first.lineup.table.deck == ("hunter", "seer", "villager", "villager", "werewolf")
    save_evening(first.seating(first.lineup.guests[1:]), evening_path())
    assert opened(file)[0].names == ("Ben", "Cleo", "Dev", "Eli")
    file.write_text("players: [Ana, Ben, Cleo, Dev, Eli, Fay]")
    assert len(opened(file)[0].names) == 6
