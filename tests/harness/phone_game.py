"""The real `voicemod play --phones` or `party`, on a terminal and on loopback, with a home of its own."""

import contextlib
import os
import re
import sys

from tests.harness.house import NO_SOUND
from tests.harness.machines import ROOT
from tests.harness.pty_screen import PtyScreen
from voicemod.devices.audio.models.listing import Use

PLAY = ("play", "party.yaml", "--phones", "--listen", "127.0.0.1:0")
PARTY = ("party", "--listen", "127.0.0.1:0")


def muted(folder):
    """An environment with no sound device and no speech engine, in which the table reads the captions."""
    (folder / "pyttsx3.py").write_text("raise ImportError")
    return {"PATH": str(folder), "PYTHONPATH": os.pathsep.join(map(str, (folder, ROOT))), **NO_SOUND}


def terminal_of(home, env, *command, module="voicemod"):
    """Leaving it kills the program."""
    command = [sys.executable, "-m", module, *command]
    return PtyScreen(command, cwd=home, env=env | {"VOICEMOD_HOME": home}, columns=100, rows=40)


@contextlib.contextmanager
def moderator(home, game, settings, env, command=PLAY, module="voicemod"):
    """Gives the terminal and the port."""
    files = {
        "party.yaml": game,
        "config/settings.yaml": settings,
        **{f"data/{use}-was-offered": "" for use in Use},
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, encoding="utf-8")
    with terminal_of(home, env, *command, module=module) as terminal:
        yield terminal, int(terminal.wait_for(re.compile(r"127\.0\.0\.1:(\d+)/"))[1])
