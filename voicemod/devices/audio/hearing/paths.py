"""Giving a folder to a C library."""

from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path


@contextmanager
def ascii_path(folder: Path) -> Iterator[str]:
    """A name for the folder that holds until the block ends.

    PocketSphinx and Vosk pass UTF-8 to `fopen`, which Windows reads in its own code page, so neither finds
    a model under C:\\Users\\José. Short 8.3 names may be turned off, but a relative path always works.
    """
    if str(folder).isascii():
        yield str(folder)
    else:
        with chdir(folder):
            yield "."
