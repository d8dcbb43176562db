"""The seats, in the roomiest form that fits."""

from collections.abc import Callable

from voicemod.protocol.views import Chair
from voicemod.terminal.cells import Cells, Style, cells, centre, clip, fit, gap

_TILE = 19
_LEAST_NAME = 8


def seat_lines(chairs: tuple[Chair, ...], columns: int, rows: int) -> list[Cells]:
    if not chairs or rows < 1:
        return []
    count = len(chairs)
    whole = max(len(_name(chair)) for chair in chairs) + 4
    # Whole names matter more than boxes, so each form is tried with them before any is cut.
    for tile in (max(whole, _TILE), _TILE):
        down = -(-count // max(columns // tile, 1))
        for draw, high in ((_boxed, 4), (_spaced, 3), (_stacked, 2)):
            if down * high <= rows:
                across = -(-count // down)
                return _tiled(chairs, across, min(columns // across, tile + 6), draw, columns)
    across = -(-count // rows)
    return _tiled(chairs, across, columns // across, _single, columns)


def _tiled(
    chairs: tuple[Chair, ...], across: int, tile: int, draw: Callable[[Chair, int], list[Cells]], columns: int
) -> list[Cells]:
    lines: list[Cells] = []
    for first in range(0, len(chairs), across):
        tiles = [draw(chair, tile) for chair in chairs[first : first + across]]
        lines += [centre(fit(sum(parts, ()), across * tile), columns) for parts in zip(*tiles, strict=True)]
    return lines


def _name(chair: Chair) -> Cells:
    number, name = (Style.ACCENT, Style.STRONG) if chair.living else (Style.FAINT, Style.FAINT)
    return cells(f"{chair.seat:>2} ", number) + cells(chair.name, name)


def _status(chair: Chair) -> Cells:
    loud = ", ".join(chair.marks)
    quiet = ", ".join(filter(None, ("" if chair.living else "OUT", chair.card, "phone" * chair.phone)))
    if loud and not chair.living:
        # A mark must never push OUT off the end.
        return cells("OUT, ", Style.FAINT) + cells(loud, Style.ALERT) + cells(quiet[3:], Style.FAINT)
    return cells(loud, Style.ALERT) + cells(", " * bool(loud and quiet) + quiet, Style.FAINT)


def _stacked(chair: Chair, tile: int) -> list[Cells]:
    status = _status(chair)
    indent = gap(min(3, tile - 1 - len(status)))
    return [fit(line, tile - 1) + gap(1) for line in (_name(chair), indent + status)]


def _spaced(chair: Chair, tile: int) -> list[Cells]:
    return [*_stacked(chair, tile), gap(tile)]


def _boxed(chair: Chair, tile: int) -> list[Cells]:
    style = Style.ALERT if chair.marks else Style.RULE
    across, down = ("─", "│") if chair.living else ("·", ":")
    corners = "┌┐└┘" if chair.living else "····"
    top, bottom = (cells(corners[at] + across * (tile - 2) + corners[at + 1], style) for at in (0, 2))
    return [
        top,
        *(cells(down, style) + line + cells(down, style) for line in _stacked(chair, tile - 2)),
        bottom,
    ]


def _single(chair: Chair, tile: int) -> list[Cells]:
    name, status, room = _name(chair), _status(chair), tile - 1
    if not chair.living:
        name = cells(" - " if room < _LEAST_NAME + 4 else f"{chair.seat:>2} ", Style.FAINT) + name[3:]
    if chair.marks or not chair.living:
        name = clip(
            name, max(room - 1 - min(len(status), 3 if not chair.living else 8), min(_LEAST_NAME, room))
        )
    left = room - len(name) - 1
    if not chair.living and left < len(status) and left < 9:
        status = status[:3]
    return [fit(name + (gap(1) + clip(status, left) if left >= 3 else ()), room) + gap(1)]
