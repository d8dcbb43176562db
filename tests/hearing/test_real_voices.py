"""The fall-back alone, through `voicemod hear`, on public recordings of real people."""

import csv
import json
from pathlib import Path

import pytest

from tests.hearing.table import NAMES, game_file
from voicemod.words.commands import ANSWERS

SPEECH = Path(__file__).parents[3] / "shared" / "speech"
TWELVE = [*NAMES, "Hiro", "Imogen", "Jamal", "Kofi"]

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(
        not (SPEECH / "manifest.csv").exists(), reason="the recordings in ../shared/speech are not here"
    ),
]


@pytest.fixture
def hear(voicemod, tmp_path):
    def hear(kind, expect):
        """What each recording of a kind says, with what was heard in it."""
        with (SPEECH / "manifest.csv").open(encoding="utf-8", newline="") as file:
            rows = [row for row in csv.DictReader(file) if row["kind"] == kind]
        options = "--game", game_file(tmp_path / "game.yaml", TWELVE), "--engine", "pocketsphinx", "--json"
        outcome = voicemod("hear", *(SPEECH / row["file"] for row in rows), "--expect", expect, *options)
        results = [json.loads(line)["heard"] for line in outcome.out.splitlines()]
        assert results
        return list(zip((row["text"] for row in rows), results, strict=True))

    return hear


def test_nine_in_ten_of_yes_and_no(hear):
    results = hear("yesno", "yesno")
    assert sum(heard == [text] for text, heard in results) >= 0.9 * len(results)


def test_eight_in_ten_of_seats(hear):
    results = hear("seat", "player")
    right = sum(heard == [TWELVE[ANSWERS["numbers"].index(text) - 1]] for text, heard in results)
    assert right >= 0.8 * len(results)


def test_no_command_from_talk(hear):
    assert [heard for _, heard in hear("talk", "command") if heard] == []
