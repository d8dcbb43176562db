"""The whole screen, as a pure function of the table's view, the pane and the size."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voicemod.devices.keys.pad import Typed
from voicemod.devices.terminal.asking import choice_lines, example, key_lines, question_lines
from voicemod.devices.terminal.cells import (
    Cells,
    Grid,
    Row,
    Style,
    Zoom,
    cells,
    clip,
    fit,
    gap,
    restyle,
    shorten,
    wrap,
)
from voicemod.devices.terminal.pane import AREA, pane_lines
from voicemod.devices.terminal.seats import seat_lines
from voicemod.devices.terminal.wording import screen_words
from voicemod.protocol.views import Pane, Scene, TableView


class TextSize(Enum):
    NORMAL = auto()
    BOLD = auto()
    """Large text where the terminal has none: less on the screen, and bolder."""
    LARGE = auto()


@dataclass(frozen=True)
class Extras:
    """What the devices add to the view. None of it is shown in the dark."""

    typed: Typed = field(default_factory=Typed)
    level: float | None = None
    """The microphone's, from 0 to 1; `None` if nothing is listening."""
    heard: str = ""
    address: str = ""
    """The phones' page."""
    qr: tuple[str, ...] = ()


@dataclass(frozen=True)
class Layout:
    columns: int = 80
    rows: int = 24
    text: TextSize = TextSize.NORMAL
    one_switch: bool = False


_WIDEST = 132
_SEAT = 13
"""The fewest cells in which a seat is worth showing."""


def render(
    view: TableView, pane: Pane = (), extras: Extras | None = None, layout: Layout | None = None
) -> Grid:
    extras = Extras() if view.dark or extras is None else extras
    return _Page(view, extras, layout or Layout()).grid(pane)


class _Page:
    def __init__(self, view: TableView, extras: Extras, layout: Layout) -> None:
        self.view, self.extras, self.layout = view, extras, layout
        self.columns = max(min(layout.columns - 2, _WIDEST), 8)
        self.left, self.say = layout.rows, screen_words(view.language)

    def grid(self, pane: Pane) -> Grid:
        """Parts claim rows in the order of their need, and are stacked in the order of their place."""
        view, columns = self.view, self.columns
        private = view.dark or bool(pane)
        typed = Typed() if view.prompt.secret else self.extras.typed
        header = self.claim([self.header()])
        question = self.claim(question_lines(view.prompt, typed, columns, self.say))
        listening, one_switch = self.extras.level is not None, self.layout.one_switch
        keys = key_lines(
            view.prompt, columns, self.say, dark=view.dark, listening=listening, one_switch=one_switch
        )
        footer = self.footer(keys, private=private)
        boxed = self.pane(pane) if private else []
        code = self.code()
        self.left -= len(code)
        large = self.layout.text is TextSize.LARGE and not private
        least_caption = min(self.left, 1 if code else 6 if large else 2)
        self.left -= least_caption
        choices = self.claim(choice_lines(view.prompt, typed, columns, min(self.left, 10)))
        notices = self.notices(min(self.left, 1 if private else 4))
        least_seats = 0 if code else -(-len(view.chairs) // max(columns // _SEAT, 1))
        rule = [cells("─" * columns, Style.RULE)] * (1 if private else 2)
        rules = self.claim(rule if self.left - len(rule) >= least_seats else [])
        self.left += len(code)
        if view.scene is Scene.LOBBY and self.extras.address:
            seats = self.claim(self.lobby(code))
        else:
            seats = self.seats(least_seats, self.layout.rows - len(boxed) - (8 if private else 13))
        self.left += least_caption
        captions = self.captions(" ".join(row.text for row in question), large=not private or self.left >= 6)
        top = [*header, *notices, *seats, *rules[:1], *captions, *question, *choices, *boxed]
        rows = [*top, *rules[1:], *footer]
        return Grid(tuple(map(self.placed, rows)), view.dark)

    def claim(self, lines: list[Cells]) -> list[Row]:
        lines = lines[: self.left]
        self.left -= len(lines)
        return [Row(line) for line in lines]

    def placed(self, row: Row) -> Row:
        scale = 1 if row.zoom is Zoom.NORMAL else 2
        margin = max(self.layout.columns - self.columns, 0) // 2 // scale
        return row._replace(cells=fit(gap(margin) + row.cells, self.layout.columns // scale))

    def header(self) -> Cells:
        view = self.view
        title = cells(f" {view.title.upper()} ", Style.BANNER)
        if view.paused:
            title += gap(1) + cells(f" {self.say('paused')} ", Style.BANNER)
        if view.scene not in (Scene.LOBBY, Scene.DEAL, Scene.OVER, Scene.FAREWELL):
            living = sum(chair.living for chair in view.chairs)
            title += cells("  " + self.say("alive", n=living, m=len(view.chairs)), Style.FAINT)
        if not (timer := view.timer):
            return clip(title, self.columns)
        minutes, seconds = divmod(max(timer.left, 0), 60)
        clock = cells(f"{timer.label} ") + cells(f"{minutes}:{seconds:02}", Style.STRONG)
        # A shrinking bar would change the glow of the night.
        if not view.dark and len(title) + len(clock) + 19 <= self.columns:
            clock += gap(1) + _bar(timer.left / max(timer.total, 1), 16)
        return fit(title, self.columns - len(clock)) + clock

    def notices(self, most: int) -> list[Row]:
        # After the end nothing is urgent, and the recap's path must not look like a fault.
        sign, style = ("", Style.TEXT) if self.view.scene is Scene.OVER else ("! ", Style.ALERT)
        whole = [wrap(cells(sign + notice, style), self.columns) for notice in self.view.notices]
        each = max(most // max(len(whole), 1), 1)
        return self.claim([line for lines in whole for line in shorten(lines, each, self.columns)][:most])

    def footer(self, keys: list[Cells], *, private: bool) -> list[Row]:
        rows = self.layout.rows
        if private:
            # The pane stands on it, so its height is fixed.
            high = 2 if rows >= 18 else 1
            return self.claim([*shorten(keys, high, self.columns), (), ()][:high])
        status = self.status() if rows >= 18 else []
        return self.claim([*shorten(keys, max(rows // 8, 1), self.columns), *status])

    def status(self) -> list[Cells]:
        extras = self.extras
        if extras.level is None:
            return []
        heard = extras.heard and not self.view.prompt.secret
        words = (
            cells(self.say("heard", text=extras.heard)) if heard else cells(example(self.view), Style.FAINT)
        )
        meter = cells(f" {self.say('microphone')} ", Style.FAINT) + _bar(extras.level, 10)
        return [fit(words, self.columns - len(meter)) + meter]

    def seats(self, least: int, usual: int) -> list[Row]:
        """In no more than their usual rows, so that they stay put while questions come and go."""
        view, columns = self.view, self.columns
        if self.left < least:
            return []
        plain = self.layout.text is not TextSize.NORMAL
        deck = (
            []
            if plain or not view.deck
            else wrap(cells(self.say("deck", cards=", ".join(view.deck)), Style.FAINT), columns)
        )
        rows = max(min(self.left, usual), least)
        over = view.scene is Scene.OVER and all(chair.card for chair in view.chairs)
        # Once all cards are shown, OUT would crowd out who won, and as what.
        chairs = tuple(replace(chair, living=True) for chair in view.chairs) if over else view.chairs
        if view.scene not in (Scene.LOBBY, Scene.DEAL):  # Who has a phone matters only until the deal.
            chairs = tuple(replace(chair, phone=False) for chair in chairs)
        lines = seat_lines(chairs, columns, max(rows - 1, least), self.say)
        if over:
            lines = [restyle(line, Style.ALERT, Style.CHEER) for line in lines]
        lines = [(), *lines] if len(lines) < rows else lines
        return self.claim(lines + deck if len(lines) + len(deck) <= rows else lines)

    def code(self) -> list[Cells]:
        """The lobby's QR code. One that is cut cannot be scanned, so it is shown whole or not at all."""
        code = [cells(row, Style.CODE) for row in self.extras.qr if self.view.scene is Scene.LOBBY]
        return code if code and len(code) < self.left and len(code[0]) + 2 * _SEAT <= self.columns else []

    def lobby(self, code: list[Cells]) -> list[Cells]:
        extras = self.extras
        room = self.columns - (len(code[0]) + 1 if code else 0)
        invitation = self.say("join.scan" if code else "join.open")
        lines = [*wrap(cells(invitation), room), *wrap(cells(extras.address, Style.ACCENT), room), ()]
        lines += seat_lines(self.view.chairs, room, self.left - len(lines), self.say)
        lines += [()] * (len(code) - len(lines))
        return [fit(line, room + 1) + code[at] if at < len(code) else line for at, line in enumerate(lines)]

    def captions(self, question: str, *, large: bool) -> list[Row]:
        """All the rows that are left, with the newest line last."""
        rows, text, columns = self.left, self.layout.text, self.columns
        said = list(self.view.captions)
        # The question stands just below, and need not be read twice.
        newest = Style.STRONG
        while said and said[-1] in question and text is not TextSize.LARGE:
            said, newest = said[:-1], Style.TEXT
        last = cells(said.pop(), newest) if said else ()
        if text is TextSize.LARGE and large and 2 * len(lines := wrap(last, columns // 2)) <= rows:
            shown = [Row(line, half) for line in lines for half in (Zoom.UPPER, Zoom.LOWER)]
        elif text is TextSize.LARGE and len(lines := wrap(last, columns // 2)) <= rows:
            shown = [Row(line, Zoom.WIDE) for line in lines]
        else:
            shown = [Row(line) for line in shorten(wrap(last, columns), rows, columns)]
        # Large text has fewer, but never so few that "Is that right?" stands without its read-back.
        said, style = (said, Style.FAINT) if text is TextSize.NORMAL else (said[-2:], Style.TEXT)
        while said:
            earlier = wrap(cells(said.pop(), style), columns)
            if len(earlier) + len(shown) > rows:
                break
            shown = [*map(Row, earlier), *shown]
        return [Row()] * (rows - len(shown)) + shown

    def pane(self, pane: Pane) -> list[Row]:
        """Its size rests on the screen's and on nothing else, so that no question can move it."""
        most = min(
            self.layout.rows - 10 if self.layout.rows >= 18 else self.layout.rows // 2 - 1, self.left - 2
        )
        large = self.layout.text is TextSize.LARGE and most >= 12
        outer = min(self.columns // 2 if large else self.columns, 88)
        inner = outer - 4
        need = -(-AREA // inner)
        halves = (
            (Zoom.UPPER, Zoom.LOWER) if large and most >= 2 * need else (Zoom.WIDE if large else Zoom.NORMAL,)
        )
        high = min(need, most - 1 if large else most)
        if high < 1:
            return []
        side, shift = cells("│", Style.RULE), gap((self.columns // (2 if large else 1) - outer) // 2)
        lines = pane_lines(pane, inner, high, dark=self.view.dark)
        label = self.say("pane.night" if self.view.dark else "pane.look")
        edge = Zoom.WIDE if large else Zoom.NORMAL
        rows = [
            Row(shift + _border("┌", label, "┐", outer), edge),
            *(
                Row(shift + side + gap(1) + line + gap(1) + side, half, True)
                for line in lines
                for half in halves
            ),
            Row(shift + _border("└", self.say("pane.pattern"), "┘", outer), edge),
        ]
        self.left -= len(rows)
        return rows


def _border(left: str, label: str, right: str, size: int) -> Cells:
    line = clip(cells(left + "─", Style.RULE) + cells(f" {label} ", Style.FAINT), size - 1)
    return line + cells("─" * (size - 1 - len(line)) + right, Style.RULE)


def _bar(share: float, size: int) -> Cells:
    lit = round(min(max(share, 0), 1) * size)
    return cells("■" * lit, Style.ACCENT) + cells("·" * (size - lit), Style.RULE)
