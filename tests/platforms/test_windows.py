"""Windows' Python under Wine, always through start.cmd. Wine has no system voice, so Piper speaks."""

import asyncio
import os
import re
import time
from pathlib import Path

import pytest

from tests.harness.guests import REACTION, SmallTable, shows
from tests.harness.hall import Caller
from tests.harness.house import House
from tests.harness.machines import Windows
from tests.harness.small_game import DAY, DEAL, NIGHT, WINNERS

pytestmark = [pytest.mark.platform, pytest.mark.timeout(900), pytest.mark.xdist_group("wine")]
QUESTION = re.compile(r"(?:Enter for 1|\[Y/n\]|\[y/N\]|that is all):\s*\Z")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """With `WINDOWS_FOLDER`, one run can install it for the next."""
    windows = Windows(Path(os.environ.get("WINDOWS_FOLDER") or tmp_path_factory.mktemp("windows")))
    assert "version" in windows.start("--with-piper", "--version")
    return windows


@pytest.fixture
def windows(installed):
    """Wine keeps to the first sound server that it meets, until it is shut down."""
    installed.shut_down()
    yield installed
    installed.shut_down()


@pytest.fixture
def house(windows, request):
    folder = windows.user / request.node.name[:20]
    house = House(folder, folder.with_suffix(".cache"))
    house.env["VOICEMOD_HOME"] = windows.path(folder)
    return house


def stop(console, ctrl_c):
    ctrl_c()
    console.until(lambda: shows(console, "interrupted"))
    time.sleep(REACTION)
    ctrl_c()
    assert console.wait_exit() == 0
    assert b"resume" in re.sub(rb"\r+\n", b"", console.output)


def test_start_cmd_installs_into_the_clone(windows):
    assert (windows.clone / ".venv/Scripts/voicemod.exe").exists()


def test_a_game_with_ctrl_c_and_a_resume(windows, house, card, model, voice):
    house.add(model("whisper-tiny.en"))
    house.add(voice)
    table = SmallTable(house, card, voice)
    report = " ".join(windows.start("report", env=house.env).split())
    for fact in ("win-amd64", "an accented path", "in its natural voice", "Hearing with Whisper", "ok sleep"):
        assert fact in report
    assert "Jos" not in report
    with windows.console("play", windows.path(house.folder / "party.yaml"), env=house.env) as console:
        table.look_at_the_cards(console)
        table.play_the_night(console)
        stop(console, windows.press_ctrl_c)
    with windows.console("resume", env=house.env) as console:
        table.await_the_moderator(console)
        table.play_the_day(console)
    assert house.faults == []


def test_the_wizard_keeps_a_table_in_the_users_own_folders(windows, card):
    names = ["Ana", "Ben", "Zoë", "Dev", "Eli"]
    with windows.console(env={}) as console:
        console.wait_for("Names:")
        console.type(", ".join(names) + "\r")
        while console.until(lambda: console.alternate or QUESTION.search(console.text), 120) is not True:
            time.sleep(REACTION)
            asked = len(console.output)
            # Enter alone would start a download.
            console.type("n\r" if "MB now?" in console.text.rstrip().rpartition("\n")[2] else "\r")
            console.until(lambda asked=asked: len(console.output) > asked + 20)
        console.until(lambda: all(name in console.text for name in names))
        stop(console, windows.press_ctrl_c)
    (table,) = windows.user.glob("AppData/**/table.yaml")
    assert "Zoë" in table.read_text(encoding="utf-8")


def test_a_phone_takes_a_seat(windows, house, card):
    async def join(port):
        async with Caller(port) as phone:
            assert not await phone.take(2)
            return phone.seat

    house.connect(card)
    house.lay(DEAL)
    party = windows.path(house.folder / "party.yaml")
    with windows.console("play", party, "--phones", "--listen", "127.0.0.1:0", env=house.env) as console:
        assert asyncio.run(join(int(console.wait_for(re.compile(r"127\.0\.0\.1:(\d+)/"))[1]))) == 2
        windows.signal_ctrl_c()  # Nothing is dealt yet, so it does not ask.
        assert console.wait_exit() == 0
        assert b"resume" in re.sub(rb"\r+\n", b"", console.output)


def test_a_game_from_a_pipe(windows, house):
    house.lay(DEAL, [])
    party = windows.path(house.folder / "party.yaml")
    assert WINNERS in windows.start("play", party, env=house.env, input="\r\n".join(NIGHT + DAY))
