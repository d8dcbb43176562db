"""The host plays too. Nothing on the machine shows the cards of a game that can still go on."""

import io
import shutil
from pathlib import Path

import pytest

from tests.commands import voicemod  # noqa: F401
from tests.files.test_export import keep_sample
from tests.harness.party import ByKeys
from voicemod.base.folders import data_folder
from voicemod.files.journal import Journal, read_journal
from voicemod.words.script import load_script

(TOLD,) = load_script(language="en").lines["resumed.exposed"]
MID_GAME, AT_THE_ENDING = 4, None


@pytest.fixture
def run(voicemod, monkeypatch):  # noqa: F811
    def run(*arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
        return voicemod(*arguments)

    return run


def is_told_on_resuming(path):
    party = ByKeys(records=read_journal(path), seen=False)
    party.until(lambda: len(party.said) > 2)
    return TOLD in party.said


@pytest.mark.parametrize("moves", [MID_GAME, AT_THE_ENDING])
def test_no_command_opens_a_running_game_or_a_copy_of_its_journal(run, moves):
    path = keep_sample(moves)
    with Journal.reopen(path):
        copies = [shutil.copy(path, name) for name in ("copy.journal", path.with_name("game-00009.journal"))]
        for command in ("export", "recap", "replay", "resume"):
            for named in [[path], *([copy] for copy in copies), *[[]] * (command in ("export", "recap"))]:
                outcome = run(command, *named)
                assert outcome.status == 2 and "werewolf" not in (outcome.out + outcome.err).lower()
    assert not list(Path().glob("*.html")) and not is_told_on_resuming(path)
    files = [each for each in data_folder().rglob("*") if each.is_file()]
    assert path in files and not any(b"werewolf" in each.read_bytes().lower() for each in files)


def test_an_ending_that_can_be_undone_has_no_recap(run):
    path = keep_sample(AT_THE_ENDING)
    for outcome in (run("recap"), run("recap", path)):
        assert (outcome.status, outcome.out) == (2, "") and "keeps its secrets" in outcome.err


@pytest.mark.parametrize("moves", [MID_GAME, AT_THE_ENDING])
@pytest.mark.parametrize("copied", [False, True])
def test_the_room_hears_that_a_stopped_game_was_exported(run, moves, copied):
    path = keep_sample(moves)
    assert "werewolf" in run("export", shutil.copy(path, "copy.journal") if copied else path).out
    assert is_told_on_resuming(path)


def test_nothing_is_exported_if_the_room_could_not_be_told(run, monkeypatch):
    keep_sample(MID_GAME)
    monkeypatch.setattr("voicemod.files.journal.sync_file", lambda _: Path("/nowhere/at/all").stat())
    outcome = run("export")
    assert outcome.status == 2 and "werewolf" not in outcome.out


def test_a_copy_stands_in_for_a_damaged_original(run):
    path = keep_sample(MID_GAME)
    shutil.copy(path, "copy.journal")
    path.write_bytes(path.read_bytes()[:512] + b"?" * 5000)
    assert "werewolf" in run("export", "copy.journal").out
