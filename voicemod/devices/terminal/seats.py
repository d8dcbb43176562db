"""The seats, in the roomiest form that fits."""

from collections.abc import Callable
from typing import NamedTuple

from voicemod.devices.terminal.cells import Cells, Style, cells, centre, clip, fit, gap
from voicemod.devices.terminal.wording import ScreenWords
from voicemod.protocol.views import Chair

_TILE = 19
_LEAST_NAME = 8


class _Tile(NamedTuple):
    chair: Chair
    name: Cells
    status: Cells
    out: int
    """The cells of the word for a player who is out, with which the status begins."""


def seat_lines(chairs: tuple[Chair, ...], columns: int, rows: int, say: ScreenWords) -> list[Cells]:
    if not chairs or rows < 1:
        return []
    count, out = len(chairs), len(cells(say("out")))
    seats = [_Tile(chair, _name(chair), _status(chair, say), out) for chair in chairs]
    whole = max(len(seat.name) for seat in seats) + 4
    # Whole names matter more than boxes, so each form is tried with them before any is cut.
    for tile in (max(whole, _TILE), _TILE):
        down = -(-count // max(columns // tile, 1))
        for draw, high in ((_boxed, 4), (_spaced, 3), (_stacked, 2)):
            if down * high <= rows:
                across = -(-count // down)
                return _tiled(seats, across, min(columns // across, tile + 6), draw, columns)
    across = -(-count // rows)
    return _tiled(seats, across, columns // across, _single, columns)


def _tiled(
    seats: list[_Tile], across: int, tile: int, draw: Callable[[_Tile, int], list[Cells]], columns: int
) -> list[Cells]:
    lines: list[Cells] = []
    for first in range(0, len(seats), across):
        tiles = [draw(seat, tile) for seat in seats[first : first + across]]
        lines += [centre(fit(sum(parts, ()), across * tile), columns) for parts in zip(*tiles, strict=True)]
    return lines


def _name(chair: Chair) -> Cells:
    number, name = (Style.ACCENT, Style.STRONG) if chair.living else (Style.FAINT, Style.FAINT)
    return cells(f"{chair.seat:>2} ", number) + cells(chair.name, name)


def _status(chair: Chair, say: ScreenWords) -> Cells:
    loud, out = ", ".join(chair.marks), say("out")
    quiet = ", ".join(filter(None, ("" if chair.living else out, chair.card, say("phone") * chair.phone)))
    if loud and not chair.living:
        # A mark must never push OUT off the end.
        return (
            cells(f"{out}, ", Style.FAINT) + cells(loud, Style.ALERT) + cells(quiet[len(out) :], Style.FAINT)
        )
    return cells(loud, Style.ALERT) + cells((", " if loud and quiet else "") + quiet, Style.FAINT)


def _stacked(seat: _Tile, tile: int) -> list[Cells]:
    indent = gap(min(3, tile - 1 - len(seat.status)))
    return [fit(line, tile - 1) + gap(1) for line in (seat.name, indent + seat.status)]


def _spaced(seat: _Tile, tile: int) -> list[Cells]:
    return [*_stacked(seat, tile), gap(tile)]


def _boxed(seat: _Tile, tile: int) -> list[Cells]:
    chair = seat.chair
    style = Style.ALERT if chair.marks else Style.RULE
    across, down = ("─", "│") if chair.living else ("·", ":")
    corners = "┌┐└┘" if chair.living else "····"
    top, bottom = (cells(corners[at] + across * (tile - 2) + corners[at + 1], style) for at in (0, 2))
    return [
        top,
        *(cells(down, style) + line + cells(down, style) for line in _stacked(seat, tile - 2)),
        bottom,
    ]


def _single(seat: _Tile, tile: int) -> list[Cells]:
    (chair, name, status, out), room = seat, tile - 1
    if not chair.living:
        name = cells(" - " if room < _LEAST_NAME + 4 else f"{chair.seat:>2} ", Style.FAINT) + name[3:]
    if chair.marks or not chair.living:
        name = clip(
            name, max(room - 1 - min(len(status), out if not chair.living else 8), min(_LEAST_NAME, room))
        )
    left = room - len(name) - 1
    if not chair.living and left < len(status) and left < 9:
        status = status[:out]
    return [fit(name + (gap(1) + clip(status, left) if left >= 3 else ()), room) + gap(1)]
