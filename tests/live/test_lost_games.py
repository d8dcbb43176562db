"""No game is buried by a later one, or called saved when it is not."""

import os
import re
import resource
import shutil
from unittest import mock

import pytest

from tests.harness.house import TERSE
from tests.harness.small_game import DAY, DEAL, NIGHT, WINNERS
from tests.harness.soundcard import until
from voicemod.files.gamefile import parse_game
from voicemod.files.settings import Settings
from voicemod.hosting.session import Session

pytestmark = pytest.mark.long

OTHERS = "players: [Gus, Hana, Ivo, Jo, Kit]\n"
QUICK_CAPTIONS = (
    "from voicemod.devices.audio.speech import announcer; announcer.reading_time = lambda *_: 0.05"
)
DEALT = "seed: 1\nmoves: []"


def leave(house, text, **notes):
    with mock.patch.dict(os.environ, VOICEMOD_HOME=str(house.folder)):
        Session.new(parse_game(text), Settings(speed=2, pace="0.1", script=TERSE), notes).close()


def crashed(house):
    house.set(script=TERSE)
    house.lay(DEAL, NIGHT)
    leave(house, (house.folder / "party.yaml").read_text())
    (house.folder / "others.yaml").write_text(OTHERS)


def squeezed(text):
    return " ".join(text.split())


def test_play_names_a_crashed_game_and_resume_offers_both(house):
    crashed(house)
    with house.on_a_terminal("play", "others.yaml") as terminal:
        # In one look, for the screen may be between two drawings at the next.
        remark = re.compile("An earlier game is unfinished: `voicemod resume game-00001.journal")
        terminal.until(lambda: terminal.alternate and remark.search(squeezed(terminal.text)))
        terminal.until(lambda: house.history.deal)
        terminal.press("interrupt")
        terminal.wait_for("Control C again")
        terminal.press("interrupt")
        assert terminal.wait_exit() == 0
    with house.on_a_terminal("resume") as terminal:
        terminal.wait_for("Enter for 1")
        told = terminal.text
        assert "1  Gus, Hana" in told and "2  Ana, Ben, Cleo, Dev, Eli;" in told
        assert not any(word in told.lower() for word in ("wolf", "seer", "night", "day "))
        terminal.type("2\r")
        terminal.wait_for("DAY 1")


def test_in_a_pipe_nothing_is_asked_and_the_other_game_is_named(house):
    crashed(house)
    leave(house, OTHERS + DEALT)
    for arguments in (["resume"], ["resume", "--or-play", "party.yaml"]):
        with house.on_a_pipe(*arguments) as moderator:
            moderator.finish()
        assert "voicemod resume game-00001.journal" in "".join(moderator.errors)
        assert "Ana" not in "".join(moderator.lines) and len(house.journals) == 2
    with house.on_a_pipe("resume", "game-00001.journal") as moderator:
        assert moderator.finish(*DAY) == 0 and WINNERS in moderator.lines


def test_a_game_that_ended_since_hides_no_earlier_one(house):
    crashed(house)
    leave(house, OTHERS + DEALT, over="ended")
    with house.on_a_pipe("resume") as moderator:
        assert moderator.finish() == 2 and "game-00001.journal" in "".join(moderator.errors)
    with house.on_a_terminal("resume") as terminal:
        terminal.wait_for("1  Ana, Ben")
        assert "Gus" not in terminal.text


def test_a_second_play_is_asked_about_or_warned_of(house):
    crashed(house)
    with house.on_a_pipe("resume") as first:
        first.hear("Still in")
        with house.on_a_terminal("play", "others.yaml") as second:
            second.wait_for("a second game at the same time? [y/N]")
            second.press("enter")
            assert second.wait_exit() == 2 and len(house.journals) == 1
        with house.on_a_pipe("play", "others.yaml") as second:
            second.finish()
        told = "".join(second.errors)
        assert "Another voicemod is playing" in told and "unfinished" not in told


def fill_disk(process, house):
    _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (house.journals[-1].stat().st_size, hard))


@pytest.mark.parametrize("room_again", [False, True])
def test_ctrl_c_on_a_full_disk_tells_the_truth(house, room_again):
    house.set(script=TERSE)
    house.lay(DEAL, NIGHT)
    with house.on_a_terminal("play", "party.yaml", "--plain", prelude=QUICK_CAPTIONS) as terminal:
        terminal.wait_for("It is day 1.")
        fill_disk(terminal.process, house)
        terminal.type(f"{DAY[0]}\r")
        terminal.wait_for("Paused.")
        terminal.type("resume\r")
        terminal.wait_for("We go on.")
        if room_again:
            resource.prlimit(
                terminal.process.pid, resource.RLIMIT_FSIZE, resource.getrlimit(resource.RLIMIT_FSIZE)
            )
        terminal.press("interrupt")
        terminal.wait_for("Control C again")
        terminal.press("interrupt")
        terminal.wait_exit()
        told = squeezed(terminal.scrollback)
    assert ("is saved" in told) == room_again
    assert ("loses the latest moves" in told and "since then is lost" in told) != room_again


def test_a_game_that_never_reached_the_disk_is_not_said_to_be_resumable(house):
    house.lay(DEAL, NIGHT)
    (house.folder / "data/journals").write_text("a file, where the folder should be")
    with house.on_a_pipe("play", "party.yaml") as moderator:
        moderator.finish()
    assert "cannot be resumed" in moderator.errors[-1]
    assert "is saved" not in "".join(moderator.lines + moderator.errors)


def test_a_journal_that_is_deleted_in_mid_game_is_written_again(house):
    house.lay(DEAL, NIGHT)
    with house.on_a_pipe("play", "party.yaml") as moderator:
        moderator.hear("It is day 1.")
        shutil.rmtree(house.folder / "data/journals")
        moderator.finish(DAY[0])
    assert "The game is saved" in moderator.errors[-1]
    with house.on_a_pipe("resume") as moderator:
        assert moderator.finish(*DAY[1:]) == 0 and WINNERS in moderator.lines


def test_an_evening_that_the_disk_refused_is_saved_as_soon_as_there_is_room(house):
    house.lay(DEAL, NIGHT)
    (folder := house.folder / "data/evenings").write_text("a file, where the folder should be")
    with house.on_a_pipe("play", "party.yaml") as moderator:
        moderator.hear("are not being saved", "It is day 1.")
        folder.unlink()
        until(lambda: list(folder.glob("*.json")))
