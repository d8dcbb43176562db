"""Keeping the machine from sleeping or locking. A day of talk has no key in it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue

LETS_GO_WITHIN = 2.0


@contextmanager
def awake() -> Iterator[SimpleQueue[str]]:
    """It waits for nothing. The queue gets the means that is used, or an empty text if there is none."""
    means: SimpleQueue[str] = SimpleQueue()
    over = threading.Event()

    def hold() -> None:
        # In a thread, for wakepy is slow to load and a desktop may be slow to answer.
        with suppress(Exception):  # No game stops for this.
            from wakepy import keep

            with keep.presenting(on_fail="error") as mode:
                means.put(str(mode.active_method))
                over.wait()
            return
        means.put("")

    thread = threading.Thread(target=hold, name="awake", daemon=True)
    thread.start()
    try:
        yield means
    finally:
        over.set()
        thread.join(LETS_GO_WITHIN)
