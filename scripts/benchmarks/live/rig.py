"""The instruments: a stopwatch on the virtual sound card, and scales for processes."""

import os
import re
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import numpy as np

from tests.harness.house import family
from tests.harness.soundcard import AUDIBLE, RATE, find

BLOCK = RATE // 100
"""A recording comes in blocks of so many samples, each with the time of its arrival."""


def first_sound(recording, mark, seconds):
    """When the first sound after block `mark` came; `None` if none does within so many seconds."""
    for at in range(mark, len(recording.arrivals) + round(100 * seconds)):
        while at >= len(recording.arrivals):
            time.sleep(0.05)
        arrived, block = recording.arrivals[at]
        if np.abs(np.frombuffer(block, np.int16)).max() > AUDIBLE:
            return arrived
    return None


def is_silent(recording, seconds):
    return first_sound(recording, max(len(recording.arrivals) - round(100 * seconds), 0), 0) is None


def speech_end(clip, dry, recording, mark):
    """When a clip's last 10 ms within 30 dB of its loudest came, in a recording from block `mark` on.

    That is judged by the `dry` clip, so that an echo counts as waiting.
    """
    arrivals = recording.arrivals[mark:]
    start, _ = find(clip, np.frombuffer(b"".join(block for _, block in arrivals), np.int16))
    power = np.square(dry[: len(dry) // BLOCK * BLOCK].reshape(-1, BLOCK).astype(float)).mean(axis=1)
    return arrivals[start // BLOCK + np.flatnonzero(power >= power.max() / 1000)[-1]][0]


@contextmanager
def chatter(card, samples):
    """Play these into the microphone, round and round."""
    command = ["pacat", "-d", "mic", "--raw", "--format=s16le", f"--rate={RATE}", "--channels=1"]
    with subprocess.Popen(command, env=card.env, stdin=subprocess.PIPE, bufsize=0) as player:

        def feed():
            with suppress(OSError, ValueError):
                while True:
                    player.stdin.write(samples.tobytes())

        threading.Thread(target=feed, daemon=True).start()
        try:
            yield
        finally:
            player.kill()


@contextmanager
def quarter_core():
    """Gives a prelude that puts a moderator on one core, which three busy loops contend for meanwhile."""
    prelude = f"import os; os.sched_setaffinity(0, [{max(os.sched_getaffinity(0))}])\n"
    with ExitStack() as stack:
        for _ in range(3):
            loop = subprocess.Popen(
                [sys.executable, "-c", f"{prelude}while True: pass"], start_new_session=True
            )
            stack.enter_context(loop)
            stack.callback(loop.kill)
        yield prelude


def megabytes(pid):
    """What a process and its children keep resident, with each file that they share counted once.

    Unlike PSS, this does not shrink when some other program has the same libraries open.
    """
    own, files = 0, Counter()
    for member in family(pid):
        with suppress(OSError):
            mapped = Counter()
            pattern = r"(?ms)^\w+-\w+ \S+ \w+ (\S+ \d+).*?^Rss: +(\d+).*?^Anonymous: +(\d+)"
            for file, resident, anonymous in re.findall(pattern, Path(f"/proc/{member}/smaps").read_text()):
                own += int(anonymous)
                mapped[file] += int(resident) - int(anonymous)
            files |= mapped
    return (own + files.total()) * 1024 / 1e6


def cpu_seconds(pid):
    stats = (Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split() for member in family(pid))
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")
