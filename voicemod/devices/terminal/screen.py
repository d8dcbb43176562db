"""The full-screen table on a real terminal."""

import asyncio
import contextlib
import os
import sys
from collections.abc import Iterator
from typing import Self

from voicemod.devices.terminal.cells import Grid
from voicemod.devices.terminal.modes import hold, write
from voicemod.devices.terminal.paint import paint
from voicemod.devices.terminal.render import Extras, Layout, TextSize, render
from voicemod.files.settings import Settings
from voicemod.protocol.views import Pane, TableView

BEAT = 0.1
# A paste comes in marks, and the wheel sends no arrow keys.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1007l"
# Wiped first and row by row: the Linux console may have no second screen, and some terminals answer a
# clearing of the whole screen by moving it to the scroll-back.
_LEAVE = "\x1b[0m{wipe}\x1b[H\x1b[?1007h\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"


def has_keyboard() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def fills_screen(settings: Settings) -> bool:
    return settings.screen and not settings.plain and can_fill_screen()


def can_fill_screen() -> bool:
    """Whether input and output are a terminal that can show the table."""
    both = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return both and os.environ.get("TERM") != "dumb"


def _has_large_letters() -> bool:
    """Whether this is a terminal known to draw the VT100's double-size rows."""
    env = os.environ
    if {"TMUX", "STY", "VTE_VERSION", "KITTY_WINDOW_ID", "ALACRITTY_WINDOW_ID"} & set(env):
        return False
    if program := env.get("TERM_PROGRAM"):
        return program in ("Apple_Terminal", "WezTerm")
    return bool({"XTERM_VERSION", "KONSOLE_VERSION", "WT_SESSION"} & set(env))


class Screen:
    """Inside a running loop: the alternate screen, from which nothing reaches the scroll-back."""

    def __init__(self, *, large_text: bool = False, one_switch: bool = False) -> None:
        self._text = (
            (TextSize.LARGE if _has_large_letters() else TextSize.BOLD) if large_text else TextSize.NORMAL
        )
        self._one_switch = one_switch
        self._colour = not os.environ.get("NO_COLOR")
        self._unicode = sys.stdout.encoding.lower().startswith("utf")
        self._frame: tuple[TableView, Pane, Extras | None] | None = None
        self._rendered: tuple[object, Grid] | None = None
        self._painted: tuple[Layout, Grid] | None = None

    def __enter__(self) -> Self:
        if sys.platform == "win32":
            import jinxed.win32

            jinxed.win32.enable_vt_mode()
        sys.stdout.flush()
        self._loop = asyncio.get_running_loop()
        self._held = hold(self._alternate)
        self._held.__enter__()
        self._beat()
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        self._held.__exit__(None, None, None)

    def show(self, view: TableView, pane: Pane = (), extras: Extras | None = None) -> None:
        self._frame = view, pane, extras
        if not view.dark:
            self._paint()

    @contextlib.contextmanager
    def _alternate(self) -> Iterator[None]:
        write(_ENTER)
        self._painted = None
        try:
            yield
        finally:
            single = "\x1b#5" if self._text is TextSize.LARGE else ""
            wipe = "".join(f"\x1b[{row + 1};1H{single}\x1b[2K" for row in range(self._layout().rows))
            write(_LEAVE.format(wipe=wipe))

    def _beat(self) -> None:
        """In the dark this alone paints, and always the whole pane, so that no redraw marks a secret.

        It also notices a new size, for which Windows has no signal.
        """
        self._timer = self._loop.call_later(BEAT, self._beat)
        self._paint()

    def _layout(self) -> Layout:
        try:
            columns, rows = os.get_terminal_size(sys.stdout.fileno())
        except OSError:
            columns = rows = 0
        return Layout(columns or Layout.columns, rows or Layout.rows, self._text, self._one_switch)

    def _paint(self) -> None:
        if self._frame is None:
            return
        layout = self._layout()
        if self._rendered is None or self._rendered[0] != (self._frame, layout):
            self._rendered = (self._frame, layout), render(*self._frame, layout)
        grid, before = self._rendered[1], self._painted
        kept = before[1].rows if before and (before[0], before[1].dark) == (layout, grid.dark) else ()
        self._painted = layout, grid
        zooms = self._text is TextSize.LARGE
        changed = [
            paint(row, at, dark=grid.dark, colour=self._colour, zooms=zooms, unicode=self._unicode)
            for at, row in enumerate(grid.rows)
            if not kept or row != kept[at] or (row.private and grid.dark)
        ]
        if changed:
            write("".join(changed))
