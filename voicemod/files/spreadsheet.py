"""A guest list with columns, saved as CSV or pasted from a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from voicemod.base.source import SourceFile, quote
from voicemod.files.doubts import UNSURE, ListRow, is_plain, names_in
from voicemod.files.listlines import is_heading
from voicemod.files.listwords import list_words

SUFFIXES = (".csv", ".tsv")

Sheet = dict[int, list[str]]
"""The cells of each row, by its line."""

_NAMING = ("first", "name", "guest", "asks first", "asks name")
"""The best first. Beside a first name, "Name" may be the surname; and a column of roles may hold "Guest"."""


def read_columns(source: SourceFile, rows: dict[int, str], *, spreadsheet: bool) -> list[ListRow] | None:
    """`None` if the list has no columns."""
    separator = max(",;\t|", key=lambda mark: sum(mark in row for row in rows.values()))
    sheet = _cells(source, rows, separator)
    wide = [line for line, cells in sheet.items() if sum(map(bool, cells)) > 1]
    ranks = [
        (max(1, _NAMING.index(kind)), line)
        for line in wide[:20]
        for cell in sheet[line]
        if (kind := _kind(cell)) in _NAMING
        and (kind in _NAMING[:2] or (line < wide[-1] and sum(cell in cells for cells in sheet.values()) == 1))
    ]
    if ranks:
        return list(_under_heading(source, sheet, min(ranks)[1]))
    if wide and {"alias", "say"} & {*map(_kind, sheet[wide[0]])}:
        raise source.error(wide[0], 'no column is headed "Name". Put that over the guests.')
    # A word processor puts a tab after each bullet or number.
    listed = all(re.fullmatch(r"(\W{1,2}|o|\w{1,4}[.)])\t[^\t]+", rows[line]) for line in wide)
    if listed or not (spreadsheet or separator == "\t") or len(wide) <= len(sheet) // 2 + 1:
        return None
    # The names are likely the first column of words, but for addresses and times.
    worded = [at for at, cell in enumerate(sheet[wide[-1]]) if any(map(str.isalpha, cell))] or [0]
    column = next((at for at in worded if not re.search(r"@|\d:\d\d", sheet[wide[-1]][at])), worded[0])
    entries = [
        _entry(line, cells[column], [], cells)
        for line, cells in sheet.items()
        if any(cells[column : column + 1])
    ]
    doubt = 'stands in a column that has no heading. Put "Name" over the guests.'
    return [replace(entries[0], doubt=doubt), *entries[1:]]


def _cells(source: SourceFile, rows: dict[int, str], separator: str) -> Sheet:
    lines, sheet, start = list(rows), {}, 0
    reader = csv.reader((f"{row}\n" for row in rows.values()), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            sheet[lines[start]], start = [cell.strip() for cell in cells], reader.line_num
    except csv.Error:
        raise source.error(
            lines[start], "a cell is too long, or its quotation mark is never closed."
        ) from None
    return sheet


def _kind(heading: str) -> str:
    """What a column holds, by its heading or a form's question; or ""."""
    words, heading = list_words(), heading[:200]
    for kind in ("first", "last", "name", "guest", "alias", "say", "seat"):
        if words.is_(kind, heading):
            return kind
    if words.has("another", heading):
        return ""
    if words.has("name last", heading) and not words.has("thing", heading):
        half = [kind for kind in ("first", "last") if words.has(kind, heading)]
        whole = len(half) != 1 or words.has("and", heading.partition(" ")[2])
        return "asks name" if whole else "last" if half == ["last"] else "asks first"
    return "reply" if words.has("reply coming declined", heading) else ""


def _under_heading(source: SourceFile, sheet: Sheet, top: int) -> Iterator[ListRow]:
    header, kinds = sheet[top], [*map(_kind, sheet[top])]
    yield from (ListRow(line, " ".join(cells).strip(), ()) for line, cells in sheet.items() if line < top)
    rows = {line: cells + [""] * len(header) for line, cells in sheet.items() if line > top and any(cells)}
    # Microsoft Forms has a "Name" of its own, which an anonymous form leaves empty.
    used = [at for at in range(len(header)) if any(cells[at] for cells in rows.values())]
    naming = [at for kind in _NAMING for at in used if kinds[at] == kind][:1]
    if ignored := [quote(header[at]) for at in used if not kinds[at]]:
        source.warn(top, f"these columns are ignored: {', '.join(ignored[:8])}.")
    seated = []
    for line, cells in rows.items():
        of = {
            kind: [cells[at] for at in used if kinds[at] == kind] for kind in ("last", "alias", "say", "seat")
        }
        first, opening = "".join(cells[at] for at in naming), next(filter(None, cells))
        if not first or is_heading(first) or (list_words().has("total", opening) and is_heading(opening)):
            yield ListRow(line, opening, ())
            continue
        if any(cells[len(header) :]):
            raise source.error(
                line, "this row has more cells than the header. Put a name that has a comma in quotes."
            )
        name = " ".join([first, *(last for last in of["last"] if not first.endswith(f" {last}"))]).strip()
        entry = _entry(line, name, [(header[at], cells[at]) for at in used if kinds[at] == "reply"], cells)
        aliases = [*filter(str.strip, re.split("[,;/]", ",".join(of["alias"])))]
        # Only a sheet tells where a first name of several words ends.
        if " " in first and name != first and sum(first in other for other in rows.values()) == 1:
            aliases.append(first)
        seat = re.sub(r"[.,]0*$", "", "".join(of["seat"][:1]))
        seated.append((seat, replace(entry, aliases=tuple(aliases), say="".join(of["say"][:1]))))
    seats = [seat for seat, entry in seated if seat or not entry.declined]
    if all(re.fullmatch(r"\d{1,3}", seat) for seat in seats) and len({*map(int, seats)}) == len(seats):
        seated.sort(key=lambda each: int(each[0] or 0))
    elif any(seats):
        source.warn(top, "the seats are not a number for each guest, so they sit in the order of the rows.")
    yield from (entry for _, entry in seated)


def _entry(line: int, name: str, replies: list[tuple[str, str]], cells: list[str]) -> ListRow:
    words = list_words()
    coming = {_is_coming(*reply) for reply in replies}
    if coming != {False} and (coming - {True} or any(words.has("declined", cell) for cell in cells)):
        return ListRow(
            line, f"{name}: {', '.join(cell for _, cell in replies) or '?'}", names_in(name), UNSURE
        )
    if is_plain(name) or coming == {False}:
        return ListRow(line, name, (name,), declined=coming == {False})
    return ListRow(
        line,
        name,
        names_in(name),
        "may not be one guest's name. Give each guest a row, with no note in the name.",
    )


def _is_coming(question: str, answer: str) -> bool | None:
    """`None` if the answer is not a plain yes or no."""
    words = list_words()
    no, yes = (
        words.has("no declined", answer) and not words.is_("yes", answer),
        words.has("yes coming", answer),
    )
    if words.besides("no declined yes coming filler", answer) or (no and words.has("yes", answer)):
        return None
    if words.has("declined", question):
        return not (yes or words.has("declined", answer))
    return not no if no or yes else None
