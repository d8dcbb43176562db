"""Who sits where."""

from dataclasses import dataclass

Seat = int
"""A place at the table, counted from 1."""


@dataclass(frozen=True)
class Guest:
    name: str
    aliases: tuple[str, ...] = ()
    """Other names that the table may call this guest aloud."""
    say: str = ""
    """A respelling for the voice, such as "Shiv-awn"; empty if the name reads as it is written."""
