"""The private pane. Its glow reaches shut eyes, so it is weighed: whatever it says, it is as bright.

What the words leave of a fixed number of lit cells, and of a fixed amount of ink, is made up with a pattern.
"""

import unicodedata

from voicemod.devices.terminal.cells import BLANK, Cell, Cells, Style, cells, fit, shorten, wrap
from voicemod.protocol.views import Pane

MOST_LIT = 380
"""Enough for a card, a description of 300 characters and a few notes."""
AREA = 580
"""The cells that it takes to wrap as much."""

# The share of its cell that each glyph covers, in hundredths, in DejaVu Sans Mono.
_COVER = {
    3: "`'-.,‘’…", 5: ":_~", 7: '";^!“”', 9: "*", 11: "()+/\\r", 12: "<=>l|", 13: "?ci", 14: "7L[]jtvz",
    15: "1Tfsx{}", 16: "CJYnu", 17: "FIy", 18: "2o", 19: "%35Vaehkw", 20: "4SXZ", 21: "$P", 22: "AEGUbdmpq",
    23: "&69K", 24: "DHOg", 25: "#08QR", 27: "BMNW@",
}  # fmt: skip
_INK = {glyph: ink for ink, glyphs in _COVER.items() for glyph in glyphs}
_MEAN_INK = 17
_SNORES = ":zZ#"
_CARD_BACK = ":xX#"


def pane_lines(pane: Pane, columns: int, rows: int, *, dark: bool) -> list[Cells]:
    budget = min(MOST_LIT, columns * rows * 3 // 4)
    lines = _set(pane, columns, rows, budget)
    canvas = [list(fit(line, columns)) for line in lines] + [
        [BLANK] * columns for _ in range(rows - len(lines))
    ]
    lit = [cell for line in lines for cell in line if cell.text != " "]
    ink = budget * _MEAN_INK - sum(map(_ink, lit))
    pattern = _pattern(budget - len(lit), ink, _SNORES if dark else _CARD_BACK)
    for glyph, (row, column) in zip(
        pattern, sorted(_free_places(canvas, lines)[: len(pattern)]), strict=False
    ):
        canvas[row][column] = Cell(glyph)
    return [tuple(Cell(cell.text, Style.PANE) for cell in row) for row in canvas]


def _set(pane: Pane, columns: int, rows: int, budget: int) -> list[Cells]:
    """A row for each line if there is room, else run together, else cut short."""
    lines = [row for line in pane for row in wrap(cells(line), columns)]
    if len(lines) > rows:
        lines = wrap(cells(" / ".join(filter(None, pane))), columns)
    while rows and sum(cell.text != " " for line in shorten(lines, rows, columns) for cell in line) > budget:
        rows -= 1
    return shorten(lines, rows, columns)


def _ink(cell: Cell) -> int:
    return _INK.get(unicodedata.normalize("NFD", cell.text)[:1], _MEAN_INK)


def _pattern(count: int, ink: int, glyphs: str) -> list[str]:
    """So many glyphs with so much ink between them, evenly mixed."""
    mean = ink / max(count, 1)
    step = sum(_INK[glyph] < mean for glyph in glyphs[1:-1])
    light, heavy = glyphs[step], glyphs[step + 1]
    pattern, owed = [], 0.0
    for _ in range(count):
        owed += mean
        pattern.append(heavy if owed > (_INK[light] + _INK[heavy]) / 2 else light)
        owed -= _INK[pattern[-1]]
    return pattern


def _free_places(canvas: list[list[Cell]], lines: list[Cells]) -> list[tuple[int, int]]:
    """Blank cells, the farthest from the words first: the rows below, then the ends of their own rows."""

    def nearness(place: tuple[int, int]) -> tuple[bool, int, int]:
        row, column = place
        if row >= len(lines):
            return False, -row, abs(2 * column - len(canvas[row]))
        return True, len(lines[row]) - column, -row

    blanks = [
        (row, at) for row, line in enumerate(canvas) for at, cell in enumerate(line) if cell.text == " "
    ]
    return sorted(blanks, key=nearness)
