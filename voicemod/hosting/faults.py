"""Faults in voicemod itself. A traceback could hold a secret, so only a fault's kind and place are told."""

import asyncio
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from pathlib import Path
from typing import Any

from voicemod.base.errors import VoicemodError
from voicemod.base.lastfault import kind_and_place, note_fault


@contextmanager
def discreet() -> Iterator[None]:
    """Whatever goes wrong in here comes out as a `VoicemodError`."""
    try:
        yield
    except VoicemodError:
        raise
    except Exception as fault:
        cause = kind_and_place(fault)
        note_fault("game", cause)
        raise VoicemodError(
            f"A fault in voicemod stopped the game ({cause}). Go on with: voicemod resume"
        ) from None


@contextmanager
def catching_strays(on_fault: Callable[[BaseException], None]) -> Iterator[None]:
    """Bring to the running loop the faults of its callbacks and of all threads, which Python would print.

    Whatever else it or a library would print is dropped: warnings, logs, and faults in finalisers.
    """
    loop, before = asyncio.get_running_loop(), threading.excepthook

    def from_loop(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        # One phone's broken connection is no reason to stop.
        if "exception" in context and not {"socket", "transport"} & set(context):
            on_fault(context["exception"])

    def from_thread(stray: threading.ExceptHookArgs) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(on_fault, stray.exc_value or stray.exc_type())

    loop.set_exception_handler(from_loop)
    threading.excepthook = from_thread
    try:
        with Path(os.devnull).open("w", errors="ignore") as nowhere, redirect_stderr(nowhere):
            yield
    finally:
        threading.excepthook = before
