"""A guest list with columns, saved as CSV or pasted from a spreadsheet."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass

from voicemod.base.source import SourceFile, keyword, quote
from voicemod.files.doubts import doubt_name
from voicemod.files.markers import markers_of
from voicemod.files.roster import Doubt, Roster

SUFFIXES = (".csv", ".tsv")

_NAME = r"((full|guest'?s?|player'?s?|your)[ _]?)?names?|nom|nombre|naam|姓名|名前"
_FIRST = r"(first|given|fore)[ _]?names?|first|prénom|vorname"
_LAST = r"(last|family|sur)[ _]?names?|last|nachname"
_GUEST = r"guests?|players?|attendees?|invitees?|who"
_ALIAS = r"alias(es)?|nick_?names?"
_SAY = r"say(_it)?(_as)?|pronunciation|pronounced"
_SEAT = r"seat(_?(number|no\.?|#))?"
_ASKS = re.compile(
    r"^(names?|nom|nombre|naam)\b|\b(names?|nom|nombre|naam)\W*(\(.*)?$|\byour (\w+ )?name\b|名前|姓名",
    re.IGNORECASE,
)
_OF_ANOTHER = re.compile(r"\b(nick|user|plus|partner|team|table|event|company|file)|\+ ?1", re.IGNORECASE)
_COMING = re.compile(r"rsvp|coming|attend|going|join|make it|response|status", re.IGNORECASE)
_NOT_COMING = re.compile(
    r"(no?|not|maybe|declined?|sorry|regrets?|regretfully|can['’]?(no)?t|false)\b", re.IGNORECASE
)
HEADING = re.compile(f"{_NAME}|{_FIRST}|guests|players|guest ?list|attendees|invitees", re.IGNORECASE)
"""What stands over a list of one column."""
LIKELY_HEADING = re.compile(f"{_GUEST}|person|people|participants?|members?", re.IGNORECASE)
"""On the first line. It could be a nickname, so skipping it takes a warning."""

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20
_LONGEST_QUESTION = 200


@dataclass(frozen=True)
class SheetRow:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def column(self, heading: str) -> int | None:
        found = (
            at for at, cell in enumerate(self.cells) if re.fullmatch(heading, keyword(cell[:40]).strip(":*"))
        )
        return next(found, None)

    @property
    def questions(self) -> list[int]:
        """The columns in which a form asks for the guest's own name."""
        return [
            at
            for at, cell in enumerate(self.cells)
            if _ASKS.search(cell[:_LONGEST_QUESTION]) and not _OF_ANOTHER.search(cell)
        ]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_columns(roster: Roster, text: str, *, spreadsheet: bool) -> bool:
    """Seat the guests of a list that has columns. `False` if it has none, and is to be read line by line."""
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in text.split("\n")))
    rows = _rows(roster.source, text, separator)
    if not any(len(row.filled) > 1 for row in rows):
        return False
    header = max(rows[:_TITLE_ROWS], key=_rank)
    headed = _rank(header) >= ((0, 1) if header is rows[-1] else (0, 0, 1)) and len(header.filled) > 1
    wide = [row for row in rows if len(row.filled) > 1]
    tabular = len(wide) > len(rows) // 2 + 1
    if not headed and tabular and (form := next((row for row in wide[:2] if row.questions), None)):
        header, headed = form, True
    if headed:
        for title in rows[: rows.index(header)]:
            roster.source.warn(title.line, f"{quote(title.filled[0])} is skipped as a title.")
        _read_under(roster, header, rows[rows.index(header) + 1 :])
        return True
    if rows[0].column(f"{_ALIAS}|pronunciation|say_it_as") is not None:
        raise roster.source.error(rows[0].line, 'no column is headed "Name". Put that over the guests.')
    if separator == "\t" and all(len(row.filled) <= 2 for row in rows) and _is_bulleted(wide):
        return False
    if (spreadsheet or separator == "\t") and tabular:
        _read_first_column(roster, rows)
        return True
    return False


def _is_bulleted(rows: list[SheetRow]) -> bool:
    """A word processor puts a tab after each bullet."""
    markers = markers_of(["\t".join(row.filled) for row in rows])
    return all(marker.endswith("\t") for marker in markers)


def is_total(source: SourceFile, line: int, text: str) -> bool:
    total = re.fullmatch(r"(grand )?totals?\b[\W\d]*", text, re.IGNORECASE)
    if total:
        source.warn(line, f"{quote(text)} is skipped as a total.")
    return bool(total)


def _rows(source: SourceFile, text: str, separator: str) -> list[SheetRow]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            row = SheetRow(line, tuple(cell.strip() for cell in cells))
            ruled = all(re.fullmatch(":?-{3,}:?", cell) for cell in row.filled)
            if not ruled and not re.match(r"# |sep=", row.cells[0]):
                rows.append(row)
            line = reader.line_num + 1
    except csv.Error:
        raise source.error(line, "a cell is too long, or its quotation mark is never closed.") from None
    return rows


def _rank(row: SheetRow) -> tuple[int, ...]:
    """How surely a row is the header. "Guest" alone is weak: a column of roles may hold it too."""
    first, last, name, guest = (row.column(kind) is not None for kind in (_FIRST, _LAST, _NAME, _GUEST))
    return first and last, name or first, (name or first or guest) and len(row.filled) > 1


def _name_columns(header: SheetRow, rows: list[SheetRow]) -> tuple[int | None, int | None]:
    """The column of names or of first names, and that of surnames."""

    def asking(kind: str, but: str) -> int | None:
        cells = {at: header.cells[at].casefold() for at in header.questions}
        return next(
            (at for at, cell in cells.items() if re.search(kind, cell) and not re.search(but, cell)), None
        )

    # Beside a first name, "Name" may be the whole name or the surname; the first name is sure.
    named = [at for at in map(header.column, (_FIRST, _NAME, _GUEST)) if at is not None]
    last = header.column(_LAST)
    # Microsoft Forms has a "Name" of its own, which an anonymous form leaves empty.
    if named and (any(row.cell(named[0]) for row in rows) or not header.questions):
        return named[0], last
    first_words, last_words = r"\b(first|given)\b", r"\b(last|family)\b"
    if (first := asking(first_words, but=last_words)) is not None:
        return first, last if last is not None else asking(last_words, but=first_words)
    filled = (at for at in header.questions if any(row.cell(at) for row in rows))
    return next(filled, header.questions[0]), None


def _read_under(roster: Roster, header: SheetRow, rows: list[SheetRow]) -> None:
    source = roster.source
    name, last = _name_columns(header, rows)
    alias, say, seat = map(header.column, (_ALIAS, _SAY, _SEAT))
    read = (name, last, alias, say, seat)
    if ignored := [quote(cell) for at, cell in enumerate(header.cells) if cell and at not in read]:
        source.warn(
            header.line, f"every row is a guest. These columns are ignored: {', '.join(ignored[:8])}."
        )
    rows = [row for row in rows if not is_total(source, row.line, row.filled[0])]
    for row in rows:
        if not row.cell(name):
            source.warn(row.line, "this row has no name, and is skipped.")
        elif any(row.cells[len(header.cells) :]):
            cause = "this row has more cells than the header. Put a name that has a comma in quotes."
            raise source.error(row.line, cause)
    rows = _by_seat(source, header, [row for row in rows if row.cell(name)], seat)
    seated = [(roster.add(f"{row.cell(name)} {row.cell(last)}", row.line), row) for row in rows]
    for index, row in seated:
        for text in filter(str.strip, re.split("[,;/]", row.cell(alias))):
            roster.add_alias(index, text, row.line)
        if row.cell(say):
            roster.respell(index, row.cell(say), row.line)
        for heading, answer in zip(header.cells, row.cells, strict=False):
            if _COMING.search(heading) and _NOT_COMING.match(answer) and not _OF_ANOTHER.search(heading):
                guest = quote(roster.guests[index].name)
                cause = f"{guest} is read as a guest, though {quote(heading)} has {quote(answer)}."
                roster.doubt(Doubt(row.line, cause, (index,), likelier=()))
        doubt_name(roster, index, row.line)
    # Only a sheet tells where a first name of several words ends.
    firsts = Counter(keyword(row.cell(name)) for row in rows)
    for index, row in seated:
        first = row.cell(name)
        if " " in first and firsts[keyword(first)] == 1 and roster.owner(first) is None:
            roster.add_alias(index, first, row.line)


def _by_seat(
    source: SourceFile, header: SheetRow, rows: list[SheetRow], column: int | None
) -> list[SheetRow]:
    if column is None:
        return rows
    seats = [re.sub(r"[.,]0+$", "", row.cell(column)[:10]) for row in rows]
    wanted = [str(seat) for seat in range(1, len(rows) + 1)]
    if sorted(seats) != sorted(wanted):
        cause = f"the seats are not the numbers 1 to {len(rows)}, so the guests sit in the order of the rows."
        source.warn(header.line, cause)
        return rows
    by_seat = dict(zip(seats, rows, strict=True))
    return [by_seat[seat] for seat in wanted]


def _read_first_column(roster: Roster, rows: list[SheetRow]) -> None:
    """With no header, the names are taken to be the first column of words, but for addresses and times."""
    cells = rows[-1].cells
    worded = [at for at, cell in enumerate(cells) if any(map(str.isalpha, cell))]
    column = next((at for at in worded if not re.search(r"@|\d:\d\d", cells[at])), worded[0] if worded else 0)
    rows = [row for row in rows if row.cell(column) and not is_total(roster.source, row.line, row.filled[0])]
    numbered = all(len(row.filled) == 2 and re.fullmatch(r"\d+[.)]?|[^\w#]", row.cells[0]) for row in rows)
    seated = [(roster.add(row.cell(column), row.line), row) for row in rows]
    if not numbered:
        guess = f"column {column + 1} is read as the guests, from {quote(rows[0].cell(column))} down."
        roster.doubt(Doubt(rows[0].line, f'no column is headed "Name", so {guess}', (seated[0][0],)))
    for index, row in seated:
        doubt_name(roster, index, row.line)
