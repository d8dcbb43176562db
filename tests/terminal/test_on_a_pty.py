import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.pty_screen import PtyScreen
from tests.terminal.views import day
from voicemod.devices.terminal.render import Layout, render

ROOT = Path(__file__).parents[2]
STAGE = [sys.executable, "-m", "tests.terminal.stage"]


def stage(*arguments, **options):
    return PtyScreen([*STAGE, *arguments], cwd=ROOT, **options)


def names(terminal):
    return re.findall(r"<(.+?)>", terminal.output.decode())


@pytest.mark.parametrize("term", ["xterm-256color", "linux"])
def test_every_way_that_a_number_pad_is_sent(term):
    pad = [*"0123456789", ".", "*", "/", "+", "-", "enter"]
    off = ["[2~", "[F", "[B", "[6~", "[D", "[E", "[C", "[H", "[A", "[5~", "[3~"]
    console = ["[2~", "[4~", "[B", "[6~", "[D", "[G", "[C", "[1~", "[A", "[5~", "[3~"]
    cursor = ["[2~", "OF", "OB", "[6~", "OD", "OE", "OC", "OH", "OA", "[5~", "[3~"]
    application = [f"O{letter}" for letter in "pqrstuvwxynjokmM"]
    # Function keys have digits in their sequences, which must not be taken for seats.
    others = ["[15~", "[[A", "[28;2~", "[99;9z"]
    with stage("keys", env={"TERM": term}) as terminal:
        terminal.wait_for("ready")
        terminal.type("0123456789,*/+-\r")
        for sequence in (*off, *console, *cursor, *application, *others):
            terminal.type(f"\x1b{sequence}")
        terminal.type("Yé \x7f\x03\x13\x1b")
        terminal.wait_for("<escape>")
        rest = ["y", "é", "space", "backspace", "interrupt", "other", "escape"]
        assert names(terminal) == pad + pad[:11] * 3 + pad + ["other"] * 4 + rest
        assert re.sub(r"<.+?>|\s", "", terminal.output.decode()) == "ready"


def test_the_terminal_shows_the_grid_at_any_size():
    with stage("screen") as terminal:
        terminal.until(lambda: terminal.text == render(day()).text)
        terminal.resize(120, 40)
        terminal.until(lambda: terminal.text == render(day(), layout=Layout(120, 40)).text)
        terminal.press("interrupt")
        terminal.wait_for("Key: interrupt")


@pytest.mark.parametrize("ending", ["q", "x", signal.SIGTERM, signal.SIGHUP])
def test_no_secret_is_left_however_it_ends(ending):
    with stage("screen") as terminal:
        terminal.wait_for("DAY 1")
        terminal.press("3")
        terminal.wait_for("Seat 3 is a wolf.")
        terminal.press(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
        assert terminal.wait_exit() == {"q": 0, "x": 1}.get(ending, ending not in ("q", "x") and -ending)
        assert terminal.restored
        assert "wolf" not in terminal.scrollback + "".join(terminal.screens[1].display)


def test_ctrl_z_gives_the_shell_back_and_fg_the_table():
    # dash, unlike bash, does not mend the terminal's modes for a job that it stops.
    with PtyScreen(["sh", "-i"], cwd=ROOT, env={"PS1": "shell:", "ENV": ""}) as terminal:
        terminal.wait_for("shell:")
        terminal.type(" ".join([*STAGE, "screen\r"]))
        terminal.wait_for("DAY 1")
        terminal.press("3")
        terminal.wait_for("Seat 3 is a wolf.")
        terminal.type("\x1a")
        terminal.wait_for(re.compile("Stopped|Suspended"))
        assert not terminal.alternate
        assert "wolf" not in terminal.scrollback
        terminal.type("echo echoed$((1 + 1)); fg\r")
        terminal.wait_for("Seat 3 is a wolf.")
        assert "echoed$((" in terminal.scrollback
        terminal.press("4")
        terminal.wait_for("Seat 4 is a wolf.")
        terminal.press("q")
        terminal.until(lambda: "echoed2" in terminal.text and not terminal.alternate)


def test_in_the_dark_every_beat_writes_as_much_whether_or_not_a_secret_changed():
    with stage("screen") as terminal:
        terminal.wait_for("DAY 1")
        terminal.press("1")
        terminal.wait_for("Seat 1 is a wolf.")
        terminal.until(lambda: terminal.output.count(b"Seat 1 is") > 3)
        terminal.press("9")
        terminal.until(lambda: terminal.output.count(b"Seat 9 is") > 3)
        writes = terminal.output
    first_row = re.search(rb"\x1b\[\d+;1H(?=[^H]*Seat 9 is)", writes)[0]
    # The day and the change to night come first, and paint every row.
    beats = writes.split(first_row)[3:-1]
    assert b"Seat 1" in beats[0] and b"Seat 9" in beats[-1]
    assert len({len(beat) for beat in beats}) == 1
    assert not re.search(rb"\x1b\[\d*[JK]|\a", b"".join(beats))


def test_no_color_and_an_ascii_locale():
    with stage("screen", env={"NO_COLOR": "1", "PYTHONIOENCODING": "ascii"}) as terminal:
        terminal.wait_for("More time")
        assert terminal.output.isascii()
        assert b"8;5;" not in terminal.output
        assert "OUT, Sentinel" in terminal.text and "+---" in terminal.text


@pytest.mark.parametrize(("env", "large"), [({}, True), ({"TMUX": "yes"}, False)])
def test_large_letters_are_sent_only_where_they_are_drawn(monkeypatch, env, large):
    monkeypatch.setattr("os.environ", {})
    with stage("screen", "large", env={"XTERM_VERSION": "XTerm(379)", "LANG": "C.UTF-8"} | env) as terminal:
        terminal.wait_for("More time")
        assert (b"\x1b#3" in terminal.output) is large


def test_lines_are_echoed_by_day_and_not_at_night():
    with stage("lines") as terminal:
        terminal.wait_for("ready")
        terminal.type("5dusx\x7fk\r")
        terminal.wait_for("got 4")
        terminal.type("seer Zoë\r")
        terminal.wait_for("got 8")
        terminal.type("\x03\x04")
        assert terminal.wait_exit() == 0
        assert " ".join(terminal.text.split()) == "ready <5> dusk got 4 got 8 <interrupt> ended"
        assert terminal.restored


def test_lines_are_read_unechoed_when_the_output_is_a_file(tmp_path):
    log = tmp_path / "log"
    with log.open("w") as out, stage("lines", stdout=out) as terminal:
        terminal.until(lambda: terminal.reading_keys)
        terminal.type("seer Ben\r\x04")
        terminal.wait_exit()
        assert terminal.output == b""
    assert log.read_text() == "ready\ngot 8\nended\n"


def test_lines_from_a_pipe():
    moves = "\ufeffdawn\r\n\n".encode() + b"\xff\n" + b"x" * 100_000 + "\nseer 李明".encode()
    run = subprocess.run([*STAGE, "lines"], input=moves, capture_output=True, cwd=ROOT, check=True)
    assert run.stdout.decode().splitlines() == ["ready", "got 4", "got 1", "got 4096", "got 7", "ended"]
