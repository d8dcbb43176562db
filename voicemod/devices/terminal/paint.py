"""Rows as escape sequences."""

from itertools import groupby

from voicemod.devices.terminal.cells import Row, Style, Zoom

# The background is always set, so that a terminal with a light theme is dark at night too.
_GROUND = {False: "48;5;234", True: "48;5;16"}
_DAY = {
    Style.TEXT: "38;5;252",
    Style.STRONG: "1;38;5;231",
    Style.FAINT: "38;5;246",
    Style.RULE: "38;5;241",
    Style.ACCENT: "1;38;5;221",
    Style.ALERT: "1;38;5;210",
    Style.CHEER: "1;38;5;114",
    Style.BANNER: "1;38;5;16;48;5;221",
    Style.KEY: "1;38;5;231;48;5;239",
    Style.PANE: "38;5;252",
    Style.CODE: "38;5;231;48;5;16",
}
_NIGHT = dict.fromkeys(Style, "38;5;95") | dict.fromkeys(
    (Style.STRONG, Style.ACCENT, Style.ALERT, Style.BANNER, Style.KEY, Style.PANE), "38;5;137"
)
_NO_COLOR = dict.fromkeys((Style.STRONG, Style.ACCENT, Style.ALERT, Style.CHEER), "1") | {
    Style.BANNER: "1;7",
    Style.KEY: "7",
}
_ZOOM = {Zoom.NORMAL: "\x1b#5", Zoom.WIDE: "\x1b#6", Zoom.UPPER: "\x1b#3", Zoom.LOWER: "\x1b#4"}
_ASCII = str.maketrans("─│┌┐└┘·■…", "-|++++.#~")


def paint(row: Row, at: int, *, dark: bool, colour: bool, zooms: bool, unicode: bool) -> str:
    """Overwrites a whole row without clearing it first, so that nothing flickers."""
    parts = [f"\x1b[{at + 1};1H", _ZOOM[row.zoom] if zooms else ""]
    for style, run in groupby(row.cells, key=lambda cell: cell.style):
        if colour:
            codes = f"{_GROUND[dark]};{(_NIGHT if dark else _DAY)[style]}"
        else:
            codes = "2" if dark else _NO_COLOR.get(style, "0")
        parts.append(f"\x1b[0;{codes}m" + "".join(cell.text for cell in run))
    return "".join(parts) if unicode else "".join(parts).translate(_ASCII)
