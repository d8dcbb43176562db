"""Files of each release, which every later one must open. Add a folder for a new format; never edit one.

`voicemod play party.yaml` wrote the journals, with those settings and one phone. The second was killed in
night 2, after the Seer's call. `voicemod export` wrote finished.yaml.
"""

import shutil
from pathlib import Path

import pytest

from scripts.harness.party import ByKeys, outcome
from tests.commands import voicemod  # noqa: F401
from voicemod.files.gamefile import parse_game, read_game
from voicemod.files.journal import journal_folder, read_journal
from voicemod.files.settings import Settings
from voicemod.game.replay import play_out
from voicemod.live.session import Session

KEPT = Path(__file__).with_name("kept") / "0.1"
CARDS = ("villager", "actress", "villager", "seer", "sentinel", "hunter", "werewolf")
FINISHED = read_game(KEPT / "finished.yaml")
AFTER_THE_KILL = FINISHED.moves[FINISHED.moves.index("seer Zoë") + 1 :]


@pytest.fixture
def latest():
    def keep(name):
        journal_folder().mkdir(parents=True)
        return Path(shutil.copyfile(KEPT / name, journal_folder() / "game-00001.journal"))

    return keep


def test_a_game_file_gives_the_same_table_and_its_seed_the_same_deal():
    game = read_game(KEPT / "party.yaml")
    assert (game.deal.cards, game.deal.spare, game.warnings) == (CARDS, ("villager", "werewolf"), ())
    assert game.table == read_journal(KEPT / "finished.journal")[0].table


def test_an_exported_game_has_the_same_end():
    replay = play_out(FINISHED.deal, FINISHED.moves)
    assert (replay.refused, replay.game.board.ending) == ({}, "village")
    assert replay.game.answers == [(4, 7, True), (4, 2, False)]


def test_settings_are_read_from_their_file_and_from_a_journal(latest):
    settings = Settings.from_text((KEPT / "settings.yaml").read_text())
    assert (settings.script, settings.pace_seconds, settings.volume, settings.phones) == (
        "wedding",
        7,
        0.8,
        True,
    )
    session = Session.reopened(latest("midnight.journal"))
    session.close()
    assert (session.settings.script, session.settings.pace_seconds) == ("wedding", 0.5)
    assert session.bind == "127.0.0.1"


def test_a_finished_journal_is_exported_and_recapped(latest, voicemod, tmp_path):  # noqa: F811
    latest("finished.journal")
    exported = parse_game(voicemod("export").out)
    assert (exported.deal, exported.moves) == (FINISHED.deal, FINISHED.moves)
    assert "Zoë began as the Actress" in voicemod("recap", "-o", tmp_path / "recap.html").out
    assert "no unfinished game" in voicemod("resume").err


def test_a_journal_cut_off_at_night_is_resumed_and_played_to_its_end(latest):
    path = latest("midnight.journal")
    session = Session.reopened(path)
    party = ByKeys(records=session.journal.records, seen=False).play(AFTER_THE_KILL)
    assert "Seer, open your eyes." not in party.said
    assert outcome(party.game) == outcome(play_out(FINISHED.deal, FINISHED.moves).game)

    for record in party.records[len(session.journal.records) :]:
        assert session.keep(record)
    session.close()
    assert read_journal(path) == party.records
    assert path.read_bytes().startswith((KEPT / "midnight.journal").read_bytes())
