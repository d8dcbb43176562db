"""A process for a library that can hang, crash or write to the terminal.

The child runs `serve(parent, *arguments)` of a module, and the two exchange pickled messages over pipes.
"""

import importlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import IO, NoReturn

from voicemod.base.errors import VoicemodError
from voicemod.base.lastfault import kind_and_place, note_fault
from voicemod.devices.processes.stdin import take_stdin

GLANCE = 0.25
_ENDED_OR_KILLED = (0, 1, -9)
"""Exit statuses. `kill` gives 1 on Windows."""


@dataclass(frozen=True)
class Failed:
    """A child's last message."""

    reason: str = ""


class ChildError(VoicemodError):
    """The child has given up, crashed or fallen silent."""


class ChildHangs(ChildError):
    pass


def in_background(work: Callable[..., object], *arguments: object) -> None:
    """Run `work` in a thread that cannot hold up the program's exit."""
    threading.Thread(target=work, args=arguments, daemon=True).start()


class Child:
    def __init__(
        self, module: str, *arguments: object, niceness: int = 0, env: dict[str, str] | None = None
    ) -> None:
        self._module = module
        self._inbox: SimpleQueue[object] = SimpleQueue()
        self._outbox: SimpleQueue[object] = SimpleQueue()
        try:
            self._process = _spawn(module, niceness, env or {})
        except OSError as error:
            raise ChildError(f"A process could not start: {error.strerror}.") from error
        self.send(arguments)
        in_background(self._read, self._process.stdout)
        in_background(self._write, self._process.stdin)

    def __enter__(self) -> "Child":
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def send(self, message: object) -> None:
        """Never blocks, however stuck the child is."""
        self._outbox.put(message)

    def receive(self, patience: float) -> object:
        # Glances are counted in place of seconds, so that time spent suspended is not held against the child.
        for _ in range(max(1, round(patience / GLANCE))):
            with suppress(Empty):
                message = self._inbox.get(timeout=GLANCE)
                if isinstance(message, Failed):
                    raise ChildError(message.reason)
                return message
        raise ChildHangs

    def close(self) -> None:
        self._process.kill()
        self._outbox.put(None)
        self._inbox.put(Failed())

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._inbox.put(pickle.load(pipe))
        self.close()
        if (status := self._process.wait()) not in _ENDED_OR_KILLED:
            note_fault(self._module, f"It crashed, with the status {status}.")

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while (message := self._outbox.get()) is not None:
                pickle.dump(message, pipe)
                pipe.flush()


def _spawn(module: str, niceness: int, env: dict[str, str]) -> subprocess.Popen[bytes]:
    # Every child is kept out of the terminal's process group, because Ctrl-C only asks a question.
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | (subprocess.BELOW_NORMAL_PRIORITY_CLASS if niceness else 0)
    else:
        flags = 0
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import run; run({module!r})"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"} | env,
        creationflags=flags,
        # Linux shares the processor out by session first, and niceness counts only within one.
        start_new_session=not niceness,
        process_group=0 if niceness and sys.platform != "win32" else None,
    )
    if niceness and sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
    return process


class Parent:
    """The child's end of the pipes."""

    def __init__(self) -> None:
        self.inbox: SimpleQueue[object] = SimpleQueue()
        self._lock = threading.Lock()
        self._pipe = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # Whatever a library prints must not land among the messages.
        in_background(self._read, os.fdopen(take_stdin(), "rb"))

    def send(self, message: object) -> None:
        with self._lock, suppress(OSError):
            pickle.dump(message, self._pipe)
            self._pipe.flush()

    def give_up(self, reason: str = "") -> NoReturn:
        self.send(Failed(reason))
        os._exit(0)  # An orderly exit would wait for the very library that is stuck.

    def _read(self, pipe: IO[bytes]) -> None:
        try:
            while True:
                self.inbox.put(pickle.load(pipe))
        finally:
            os._exit(0)  # The parent is gone, perhaps killed.


def run(module: str) -> NoReturn:
    parent = Parent()
    arguments = parent.inbox.get()
    assert isinstance(arguments, tuple)
    try:
        importlib.import_module(module).serve(parent, *arguments)
    except VoicemodError as error:
        parent.give_up(str(error))
    except Exception as fault:
        note_fault(module, kind_and_place(fault))
    finally:
        parent.give_up()
