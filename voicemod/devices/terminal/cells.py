"""A screen as a grid of cells. Text becomes cells here alone, so that no name can act on the terminal."""

import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from wcwidth import wcwidth


class Style(Enum):
    TEXT = auto()
    STRONG = auto()
    FAINT = auto()
    RULE = auto()
    ACCENT = auto()
    ALERT = auto()
    CHEER = auto()
    BANNER = auto()
    KEY = auto()
    PANE = auto()
    CODE = auto()
    """A QR code, which must be light on dark whatever the terminal's colours."""


class Zoom(Enum):
    """A row of any size but the normal one holds half as many cells."""

    NORMAL = auto()
    WIDE = auto()
    UPPER = auto()
    """The upper half of letters that are twice as wide and twice as high."""
    LOWER = auto()


class Cell(NamedTuple):
    text: str
    """One character with its accents; empty for the second cell of a wide one."""
    style: Style = Style.TEXT


Cells = tuple[Cell, ...]
BLANK = Cell(" ")


class Row(NamedTuple):
    cells: Cells = ()
    zoom: Zoom = Zoom.NORMAL
    private: bool = False
    """Part of the private pane. All other rows are public."""

    @property
    def text(self) -> str:
        return "".join(cell.text for cell in self.cells)


@dataclass(frozen=True)
class Grid:
    rows: tuple[Row, ...]
    dark: bool

    @property
    def text(self) -> str:
        return "\n".join(row.text.rstrip() for row in self.rows)

    @property
    def public(self) -> tuple[Row | None, ...]:
        """What twins must agree on: every row outside the pane, and the place of those inside."""
        return tuple(None if row.private else row for row in self.rows)


_UNPRINTED = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_MOST_MARKS = 3
_EMOJI_STYLE = "\ufe0f"  # terminals disagree on whether it widens the character before it


def printable(text: str) -> str:
    """Without escapes, line breaks, or characters that reorder a line."""
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if unicodedata.category(c) not in _UNPRINTED and c != _EMOJI_STYLE)


_shared_cell = lru_cache(maxsize=2048)(Cell)
"""Or each caption in the cache below would hold an object for every letter, and an evening fill megabytes."""


@lru_cache(maxsize=256)
def cells(text: str, style: Style = Style.TEXT) -> Cells:
    made: list[Cell] = []
    last = None
    for char in printable(text):
        if (size := wcwidth(char)) > 0:
            last = len(made)
            made += [_shared_cell(char, style), _shared_cell("", style)][:size]
        elif last is not None and len(made[last].text) <= _MOST_MARKS:
            made[last] = Cell(made[last].text + char, style)
    return tuple(made)


def width(text: str) -> int:
    return len(cells(text))


def gap(size: int, style: Style = Style.TEXT) -> Cells:
    return (Cell(" ", style),) * size


def restyle(line: Cells, old: Style, new: Style) -> Cells:
    return tuple(Cell(cell.text, new) if cell.style is old else cell for cell in line)


def _split(line: Cells, at: int) -> tuple[Cells, Cells]:
    """Never through a wide character."""
    if 0 < at < len(line) and not line[at].text:
        at -= 1
    return line[:at], line[at:]


def clip(line: Cells, size: int) -> Cells:
    if len(line) <= size:
        return line
    if size < 1:
        return ()
    return (*_split(line, size - 1)[0], Cell("…", line[size - 1].style))


def fit(line: Cells, size: int) -> Cells:
    line = clip(line, size)
    return line + gap(size - len(line))


def centre(line: Cells, size: int) -> Cells:
    return fit(gap((size - len(line)) // 2) + line, size)


def wrap(line: Cells, size: int) -> list[Cells]:
    size = max(size, 2)
    lines = []
    while len(line) > size:
        space = next((at for at in range(size, 0, -1) if line[at].text == " "), 0)
        head, line = (line[:space], line[space + 1 :]) if space else _split(line, size)
        lines.append(head)
    return [*lines, line] if line else lines


def flow(items: list[Cells], size: int, between: int = 2) -> list[Cells]:
    """As many whole items to a line as fit."""
    lines: list[Cells] = []
    for item in items:
        if lines and len(lines[-1]) + between + len(item) <= size:
            lines[-1] += gap(between) + item
        else:
            lines.append(clip(item, size))
    return lines


def shorten(lines: list[Cells], most: int, size: int) -> list[Cells]:
    """The first lines, with a mark if more were left off."""
    if len(lines) <= most or most < 1:
        return lines[: max(most, 0)]
    last = lines[most - 1]
    return [*lines[: most - 1], clip((*last, Cell("…", last[-1].style if last else Style.TEXT)), size)]
