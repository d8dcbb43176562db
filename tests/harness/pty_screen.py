"""A program on a real pseudo-terminal, and the screen that a user would see.

with PtyScreen(["voicemod", "play", "party.yaml"], env={"VOICEMOD_HOME": home}) as terminal:
    terminal.wait_for("NIGHT 1")
    terminal.press("3", "enter")
"""

import contextlib
import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import threading
import time

import pyte

KEYS = {
    "enter": "\r",
    "space": " ",
    "backspace": "\x7f",
    "escape": "\x1b",
    "interrupt": "\x03",
    "other": "\t",
}
_SWITCH = re.compile(rb"(\x1b\[\?1049[hl])")
# Takes the terminal as its controlling one, which `preexec_fn` cannot safely do beside threads.
_LOGIN = """
import fcntl, os, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
os.execvp(sys.argv[1], sys.argv[1:])
"""


class PtyScreen:
    def __init__(self, command, *, env=None, cwd=None, columns=80, rows=24, stdout=None):
        """`env` is added to this process's. A thread reads all the time, so the program never blocks."""
        self.master, self.slave = pty.openpty()
        self.output = b""
        """Every byte so far."""
        self._alternate = False
        self.screens = [pyte.HistoryScreen(columns, rows, history=10_000), pyte.Screen(columns, rows)]
        self._streams = [pyte.ByteStream(screen) for screen in self.screens]
        self._fed = 0
        self._closed = threading.Event()
        self._lock = threading.Lock()
        self.resize(columns, rows)
        self._mode = termios.tcgetattr(self.slave)
        inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [sys.executable, "-S", "-c", _LOGIN, *map(str, command)],
            stdin=self.slave,
            stdout=stdout or self.slave,
            stderr=self.slave,
            cwd=cwd,
            env=inherited | {"TERM": "xterm-256color"} | {k: str(v) for k, v in (env or {}).items()},
            start_new_session=True,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self._closed.set()
        self._reader.join()
        os.close(self.master)
        os.close(self.slave)

    def _read(self):
        while not self._closed.is_set():
            select.select([self.master], [], [], 0.05)
            self._drain()

    def _drain(self):
        with self._lock, contextlib.suppress(OSError):
            while select.select([self.master], [], [], 0)[0] and (data := os.read(self.master, 65536)):
                self.output += data

    @property
    def screen(self):
        """The pyte screen that is showing: the alternate one or the ordinary one."""
        self._drain()
        fresh = self.output[self._fed :]
        fresh = fresh[: unfinished.start()] if (unfinished := re.search(rb"\x1b[\[?\d]*\Z", fresh)) else fresh
        self._fed += len(fresh)
        for part in _SWITCH.split(fresh):
            if _SWITCH.fullmatch(part):
                self._alternate = part.endswith(b"h")
            else:
                self._streams[self._alternate].feed(self._mended(part))
        return self.screens[self._alternate]

    @property
    def alternate(self):
        return self.screen is self.screens[1]

    def _mended(self, output):
        return output

    @property
    def text(self):
        """What is on the screen now."""
        return _text(self.screen)

    @property
    def scrollback(self):
        """The ordinary screen and all that has scrolled off it."""
        _ = self.screen
        return _text(self.screens[0], self.screens[0].history.top)

    @property
    def restored(self):
        """Whether the terminal is as it was found: screen, cursor, echo and signals."""
        return (
            not self.screen.cursor.hidden
            and not self.alternate
            and termios.tcgetattr(self.slave) == self._mode
        )

    @property
    def reading_keys(self):
        return not termios.tcgetattr(self.slave)[3] & termios.ICANON

    def type(self, text):
        os.write(self.master, text.encode())

    def press(self, *keys):
        """By the names of `voicemod.devices.keys.names`, as `keys_for` gives them."""
        self.type("".join(KEYS.get(key, key) for key in keys))

    def resize(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        for screen in self.screens:
            screen.resize(rows, columns)

    def until(self, condition, timeout=60):
        deadline = time.monotonic() + timeout
        while True:
            ended = self.process.poll() is not None
            if result := condition():
                return result
            assert not ended, f"the program ended with {self.process.returncode}:\n{self.text}"
            assert time.monotonic() < deadline, f"waited in vain:\n{self.text}"
            time.sleep(0.02)

    def wait_for(self, text, timeout=60):
        """Until the screen shows this text or matches this compiled pattern; gives the match."""
        pattern = re.compile(re.escape(text)) if isinstance(text, str) else text
        return self.until(lambda: pattern.search(self.text), timeout)

    def wait_exit(self, timeout=60):
        self.until(lambda: self.process.poll() is not None, timeout)
        return self.process.returncode


def _text(screen, earlier=()):
    lines = [*earlier, *(screen.buffer[row] for row in range(screen.lines))]
    return "\n".join("".join(line[at].data for at in range(screen.columns)).rstrip() for line in lines)
