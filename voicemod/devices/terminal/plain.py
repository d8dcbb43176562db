"""Plain mode's output, for a screen reader, a pipe or a log."""

from voicemod.devices.terminal.cells import printable
from voicemod.devices.terminal.modes import write


def print_line(text: str) -> None:
    """One public line: no colour, no redrawing, and no failure if the reader has gone."""
    write(printable(text) + "\n")
