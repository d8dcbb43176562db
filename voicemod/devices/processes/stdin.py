"""Standard input, for a thread that waits on it."""

import os
from functools import cache


@cache
def take_stdin() -> int:
    """Move standard input to a descriptor of its own, and leave an input that has ended in its place.

    On Windows, a library that is being loaded asks what kind of file standard input is, and gets no answer
    while a thread is reading that pipe (NumPy's issue 24290). The stand-in is not the null device, which
    Windows calls a terminal.
    """
    taken = os.dup(0)
    ended, writer = os.pipe()
    os.close(writer)
    os.dup2(ended, 0)
    os.close(ended)
    return taken
