"""The watchdog: it keeps a device's process running, and starts a new one when it fails."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from voicemod.base.lastfault import note_fault
from voicemod.devices.processes.child import Child, ChildError, ChildHangs, in_background
from voicemod.protocol.inputs import Component, Health

OPENS_WITHIN = 10.0
BEATS_WITHIN = 2.0
FIRST_RETRY = 0.25
SLOWEST_RETRY = 3.0
RETRY_ANYWAY = 30.0
"""For a cure that shows in no list of devices, such as closing another program."""


@dataclass(frozen=True)
class Missing:
    """The device will not open. The process ends when it is worth another try."""

    reason: str


class Watchdog:
    """A device counts as working until it is known not to be, and only changes are reported."""

    def __init__(self, device: Component, on_health: Callable[[Health], object]) -> None:
        self.problem = ""
        """Why the device does not work, with the cure; empty while it does."""
        self.has_worked = False
        self._device = device
        self._on_health = on_health
        self._child: Child | None = None
        self._lock = threading.RLock()
        self._closed = threading.Event()
        self._settled = threading.Event()

    def settle(self) -> bool:
        """Wait until the device has opened or failed to, and say whether it works. This alone blocks."""
        self._settled.wait()
        return not self.problem

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            if self._child:
                self._child.close()
        self._settled.set()

    def _start(self, module: str, *arguments: object) -> None:
        in_background(self._keep, module, arguments)

    def _send(self, message: object) -> None:
        with self._lock:
            if self._child:
                self._child.send(message)

    def _on_start(self) -> None:
        """A new process has started, and knows nothing yet. Called under the lock."""

    def _on_message(self, message: object) -> None:
        """Called in the watchdog's thread. A `ChildError` from here has the process started anew."""

    def _on_loss(self) -> None:
        """The process has ended. Called in the watchdog's thread."""

    def _rest(self) -> float:
        """The least time that must pass before a new process is started."""
        return 0.0

    def _keep(self, module: str, arguments: tuple[object, ...]) -> None:
        retry, patience = 0.0, FIRST_RETRY
        while not self._closed.wait(max(retry, self._rest())):
            retry = min(max(2 * retry, FIRST_RETRY), SLOWEST_RETRY)
            try:
                child = Child(module, *arguments)
                with self._lock:
                    self._child = child
                    self._on_start()
                    if self._closed.is_set():
                        child.close()
                message = child.receive(OPENS_WITHIN)
                if isinstance(message, Missing):
                    self._await_change(child, message.reason, patience)
                    retry, patience = FIRST_RETRY, min(3 * patience, RETRY_ANYWAY)
                    continue
                self._report("")
                retry = patience = FIRST_RETRY
                while not self._closed.is_set():
                    self._on_message(message)
                    message = child.receive(BEATS_WITHIN)
            except ChildHangs:
                self._lose(f"The {self._device} does not answer. Replug it, or restart the sound server.")
            except ChildError as error:
                self._lose(str(error) or f"The {self._device} has stopped. Check its plug or its battery.")

    def _await_change(self, child: Child, problem: str, patience: float) -> None:
        self._report(problem)
        self._on_loss()
        with child, suppress(ChildError):
            child.receive(patience)

    def _lose(self, problem: str) -> None:
        with self._lock:
            if self._child:
                self._child.close()
            self._child = None
        if not self._closed.is_set():
            note_fault(self._device, problem)
            self._report(problem)
            self._on_loss()

    def _report(self, problem: str) -> None:
        changed = bool(problem) != bool(self.problem)
        self.problem = problem
        self.has_worked |= not problem
        if changed:
            with suppress(RuntimeError):  # The listener's event loop may have closed a moment before us.
                self._on_health(Health(self._device, not problem))
        self._settled.set()
