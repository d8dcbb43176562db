"""Set-up's questions between games. They block, so they have a thread, and the phones stay connected."""

import asyncio
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from threading import Event
from typing import Protocol

from voicemod.devices.console import Console
from voicemod.devices.processes.child import in_background
from voicemod.hosting.evening.state import Evening
from voicemod.protocol.evening import Order, Reply, Verb


class Orders(Protocol):
    """All that the questions can do to an evening."""

    @property
    def evening(self) -> Evening: ...

    def order(self, order: Order) -> Reply: ...


Questions = Callable[[Orders, Event], None]
"""Asks until the table is dealt to or the evening ends. It raises `EOFError` once the event is set."""


class TerminalQuestions:
    def __init__(self, questions: Questions, host: Orders, console: Console) -> None:
        self._questions, self._host, self._console = questions, host, console
        self._cancelled, self._finished = Event(), Event()
        self._finished.set()

    @property
    def evening(self) -> Evening:
        return self._host.evening

    def order(self, order: Order) -> Reply:
        async def on_the_loop() -> Reply:
            return Reply("stale") if self._cancelled.is_set() else self._host.order(order)

        return asyncio.run_coroutine_threadsafe(on_the_loop(), self._loop).result()

    def ask(self) -> None:
        def work() -> None:
            with suppress(CancelledError, RuntimeError):  # The loop has closed.
                try:
                    self._questions(self, self._cancelled)
                except EOFError:
                    self.order(Order(Verb.STOP))
            self._finished.set()

        if self._finished.is_set():
            self._loop, self._cancelled, self._finished = asyncio.get_running_loop(), Event(), Event()
            self._console.lend_terminal(True)
            in_background(work)

    def cancel(self) -> None:
        """A deal by voice or from a phone takes the terminal back."""
        self._cancelled.set()
        self._console.lend_terminal(False)
