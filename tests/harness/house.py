"""The installed `voicemod` as a process of its own, in a home of its own. The scripts use this too."""

import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from unittest import mock

from tests.harness.pty_screen import PtyScreen
from voicemod.devices.audio.models.listing import Use
from voicemod.devices.audio.speech.renderer import LineRenderer
from voicemod.devices.audio.speech.system import Espeak
from voicemod.devices.audio.speech.voice import Voice
from voicemod.files.gamewriter import export_text
from voicemod.files.journal import read_journal
from voicemod.game.records import History
from voicemod.words.foreseen import foreseen
from voicemod.words.narrator import Narrator
from voicemod.words.script import load_script

VOICEMOD = Path(sys.executable).with_name("voicemod")
QUICK = {"speed": 2, "pace": 0.5, "storyteller": False}
"""Tests wait for the script's own words. tests/live/test_story.py has the storyteller."""
TERSE = str(Path(__file__).with_name("terse.yaml"))
NO_SOUND = {"PULSE_SERVER": "unix:/nonexistent", "ALSA_CONFIG_PATH": os.devnull}
"""Keeps a game away from the sound card of the machine that runs the tests."""


class House:
    def __init__(self, folder, cache, **settings):
        """`cache` is a folder of rendered speech, which houses may share."""
        self.folder = folder
        for name in ("config", "data/models"):
            (folder / name).mkdir(parents=True)
        for use in Use:
            (folder / f"data/{use}-was-offered").touch()
        cache.mkdir(exist_ok=True)
        (folder / "cache").symlink_to(cache)
        self.env = {"VOICEMOD_HOME": str(folder), **NO_SOUND}
        self.set(**settings)

    def set(self, **settings):
        self.settings = QUICK | settings
        text = "".join(f"{key}: {value}\n" for key, value in self.settings.items())
        (self.folder / "config/settings.yaml").write_text(text)

    def connect(self, card):
        self.env |= card.variables

    def lay(self, deal, moves=None):
        """Write party.yaml. With no list of moves, the players have yet to see their cards."""
        text = export_text(deal, moves or [])
        text = (
            re.sub(r"(?m)^moves:.*\n", "", text) + "moves: []\n" * (moves is not None) if not moves else text
        )
        (self.folder / "party.yaml").write_text(text, encoding="utf-8")

    def add(self, model):
        """Install a model from its folder."""
        shutil.copytree(model, self.folder / "data/models" / model.name)

    def renderer(self, own_voice=False):
        """Without `own_voice` it is espeak-ng, which shares its phrases with pyttsx3 and is much faster."""
        speed = float(self.settings["speed"])
        with mock.patch.dict(os.environ, VOICEMOD_HOME=str(self.folder)):
            return closing(
                LineRenderer(Voice(speed=speed), engines=[] if own_voice else [Espeak("", speed, "en")])
            )

    def render_ahead(self, table):
        with self.renderer() as renderer:
            narrator = Narrator(load_script(language="en"), table)
            renderer.prepare(narrator.phrases(), foreseen(narrator))
            renderer.wait()

    def on_a_terminal(self, *arguments, prelude=""):
        """`prelude` is Python that runs in the moderator's process before anything else."""
        command = [*_launcher(prelude), *arguments]
        return PtyScreen(command, cwd=self.folder, env=self.env, columns=100, rows=36)

    def on_a_pipe(self, *arguments, under=(), prelude=""):
        return Piped([*under, *_launcher(prelude), *arguments], self.folder, self.env)

    @property
    def journals(self):
        return sorted(self.folder.glob("data/journals/*.journal"))

    @property
    def faults(self):
        """What `voicemod report` would tell of."""
        return [f"{note.name}, {note.read_text()}" for note in self.folder.glob("cache/faults/*")]

    @property
    def history(self):
        return History.of(read_journal(self.journals[-1]))


def _launcher(prelude):
    main = f"{prelude}\nfrom voicemod.cli.main import main\nmain()"
    return [sys.executable, "-c", main] if prelude else [VOICEMOD]


class Piped:
    """A moderator that reads lines from a pipe, and prints its captions into another."""

    def __init__(self, command, folder, env):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, cwd=folder, env=os.environ | env, bufsize=0, **pipes)
        self.lines, self.errors = [], []
        self.changed = threading.Condition()
        self._awaited = 0
        self._readers = [
            threading.Thread(target=self._read, args=pair, daemon=True)
            for pair in ((self.process.stdout, self.lines), (self.process.stderr, self.errors))
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def _read(self, pipe, lines):
        with open(pipe.fileno(), encoding="utf-8", closefd=False) as text, pipe:
            for line in text:
                with self.changed:
                    lines.append(line.rstrip("\n"))
                    self.changed.notify_all()

    def write(self, *lines):
        with suppress(BrokenPipeError):
            self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    def hear(self, *texts, seconds=90):
        """Wait for lines that hold these texts, in any order, after the last line that was waited for."""
        deadline = time.monotonic() + seconds
        with self.changed:
            while True:
                fresh = list(enumerate(self.lines))[self._awaited :]
                found = [next((at for at, line in fresh if text in line), None) for text in texts]
                if None not in found:
                    self._awaited = max(found) + 1
                    return self.lines[max(found)]
                waiting = self._readers[0].is_alive() and time.monotonic() < deadline
                assert waiting, "\n".join([f"waited in vain for {texts}:", *self.lines, *self.errors])
                self.changed.wait(0.1)

    def finish(self, *lines, seconds=120):
        """Write the last lines, and give the exit status."""
        self.write(*lines)
        self.process.stdin.close()
        try:
            self.process.wait(seconds)
        except subprocess.TimeoutExpired:
            raise AssertionError("\n".join(["it did not end:", *self.lines])) from None
        self.kill()
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        for reader in self._readers:
            reader.join()


def family(pid):
    """A process and all that it has started, with their command lines."""
    found = {}
    with suppress(OSError):
        found[pid] = Path(f"/proc/{pid}/cmdline").read_text()
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            with suppress(OSError):
                for child in children.read_text().split():
                    found |= family(int(child))
    return found


def signal_family(pid, number=signal.SIGKILL, naming=""):
    """Signal those of its processes whose command line holds `naming`, and say how many there were."""
    members = [member for member, command in family(pid).items() if naming in command]
    for member in members:
        with suppress(ProcessLookupError):
            os.kill(member, number)
    return len(members)
