"""Ctrl-C, and faults in voicemod itself: the terminal is given back, and no secret is left on it."""

import pytest

from tests.harness.house import TERSE
from tests.harness.small_game import DAY, DEAL, NIGHT, WINNERS

SECRET = "Ben is the werewolf"
PLANTED = """
import asyncio, logging, threading, warnings
from voicemod.game.mechanics.inspect import Inspect

def fail(*_):
    raise KeyError({secret!r})

class Doomed:
    __del__ = fail

choose = Inspect.choose
Inspect.choose = lambda *arguments: ({fault}, choose(*arguments))
"""


def test_ctrl_c_asks_first_and_gives_the_terminal_back(house):
    house.set(script=TERSE, pace=2)
    house.lay(DEAL, [])
    with house.on_a_terminal("play", "party.yaml") as terminal:
        terminal.wait_for("Seer, open your eyes.")
        terminal.press("2", "interrupt")
        terminal.wait_for("Press Control C again to stop.")
        terminal.press("/")
        terminal.wait_for("Ben is a wolf.")
        terminal.press("interrupt")
        terminal.until(lambda: "Ben is a wolf." not in terminal.text and "PAUSED" in terminal.text.upper())
        terminal.press("interrupt")
        assert terminal.wait_exit() == 0
        assert terminal.restored
        assert terminal.scrollback.strip().endswith("The game is saved. Go on with: voicemod resume")
        assert "Ben" not in terminal.scrollback
    with house.on_a_pipe("resume", "--pace", "0.1") as moderator:
        assert moderator.finish(*NIGHT[1:], *DAY) == 0
    assert WINNERS in moderator.lines


@pytest.mark.parametrize(
    ("fault", "stops"),
    [
        ("fail()", True),
        ("threading.Thread(target=fail).start()", True),
        ("asyncio.get_running_loop().call_soon(fail)", True),
        (f"bool(Doomed()), logging.error({SECRET!r}), warnings.warn({SECRET!r})", False),
    ],
    ids=["card", "thread", "loop", "chatter"],
)
@pytest.mark.long
def test_a_fault_in_voicemod_shows_no_secret_and_loses_no_game(house, fault, stops):
    house.set(pace=0.1)
    house.lay(DEAL, [])
    with house.on_a_pipe("play", "party.yaml", prelude=PLANTED.format(secret=SECRET, fault=fault)) as first:
        assert first.finish(*NIGHT, *DAY) == 2 * stops
    told = "\n".join(first.errors)
    assert not any(word in told.lower() for word in ("traceback", "wolf", "seer")), told
    assert ("voicemod resume" in told) == stops
    if stops:
        with house.on_a_pipe("resume") as second:
            assert second.finish(*NIGHT, *DAY) == 0
    assert WINNERS in (second if stops else first).lines
