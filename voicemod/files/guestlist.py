"""Guest lists: a text file, pasted text, or a spreadsheet's CSV."""

import re
from dataclasses import dataclass
from pathlib import Path

from voicemod.base.source import SourceFile, quote
from voicemod.base.textfile import read_text
from voicemod.files.doubts import AND, SUFFIX, doubt_heading, doubt_name, doubt_parting
from voicemod.files.markers import markers_of, unmarked
from voicemod.files.roster import Roster, visible
from voicemod.files.spreadsheet import HEADING, LIKELY_HEADING, SUFFIXES, is_total, read_columns

MAX_CHARACTERS = 200_000

_TITLE = re.compile(
    r"\b(guests|guest ?list|players|names|your name|party|wedding|werewolf|invitees)\b", re.IGNORECASE
)
_RULE = re.compile(r"[-=_*~\s,;]*")
_NAME = re.compile(r'\s*"((?:[^"]|"")*)"\s*(?:[,;]|$)|([^,;\t，、]+)')


@dataclass(frozen=True)
class ListLine:
    number: int
    marker: str
    text: str


def read_roster(path: Path) -> Roster:
    decoded = read_text(path)
    roster = Roster(SourceFile(str(path), list(decoded.warnings)))
    add_listed(roster, decoded.text, spreadsheet=path.suffix.lower() in SUFFIXES)
    if not roster.guests:
        raise roster.source.error(None, "there are no names here. Write one name a line.")
    return roster


def add_listed(roster: Roster, text: str, *, spreadsheet: bool = False) -> None:
    if len(text) > MAX_CHARACTERS:
        cause = f"the guest list is longer than the limit of {MAX_CHARACTERS:,} characters."
        raise roster.source.error(None, cause)
    if read_columns(roster, text, spreadsheet=spreadsheet):
        return
    lines = _without_titles(roster.source, _lines(roster.source, text))
    lines = [line for line in lines if line.text and not is_total(roster.source, line.number, line.text)]
    seated = [(line, _seat(roster, line)) for line in lines]
    counts = [len(names) for _, names in seated]
    # A list has one name a line, or many. A line that breaks the habit may hold one guest and a comma.
    one_a_line = len(counts) > 1 and (max(counts) == 2 or counts.count(1) > len(counts) / 2)
    headings = _possible_headings(lines)
    for line, names in seated:
        bare = [index for index, quoted in names.items() if not quoted]
        suffixed = any(SUFFIX.fullmatch(roster.guests[index].name) for index in bare[1:])
        if len(bare) > 1 and (one_a_line or suffixed or {",", ";"} <= set(line.text.rstrip(",; "))):
            doubt_parting(roster, list(names), line.number)
        elif len(bare) == 1 and line in headings:
            doubt_heading(roster, bare[0], line.number, likely=headings[line])
        for index in bare:
            doubt_name(roster, index, line.number, line.marker)


def _lines(source: SourceFile, text: str) -> list[ListLine]:
    rows = {number: visible(row).strip() for number, row in enumerate(text.split("\n"), 1)}
    rows = {number: row for number, row in rows.items() if not _RULE.fullmatch(row)}
    rows = {number: row for number, row in rows.items() if not re.match(r"#(?!\w)|sep=", row)}
    lines = []
    for (number, row), marker in zip(rows.items(), markers_of(list(rows.values())), strict=True):
        if row.startswith("#") and not marker:
            source.warn(number, f"{quote(row)} starts with #, and is skipped as a comment.")
        else:
            lines.append(ListLine(number, marker, row.removeprefix(marker)))
    return lines


def _without_titles(source: SourceFile, lines: list[ListLine]) -> list[ListLine]:
    if not lines:
        return lines
    first, *rest = lines
    label, colon, names = first.text.partition(":")
    if colon and _TITLE.search(label) and len(names.split(",")) > 1:
        return [ListLine(first.number, "", names), *rest]
    # A spreadsheet's heading may lie under several lines of titles.
    bare = ["" if line.marker else line.text.strip('":,; ') for line in lines[:4]]
    if headings := [at for at, text in enumerate(bare) if HEADING.fullmatch(text)]:
        for title in lines[: headings[-1]]:
            source.warn(title.number, f"{quote(title.text)} is skipped as a title.")
        return lines[headings[-1] + 1 :]
    if (
        first.text.endswith(":")
        or (len(rest) > 1 and not first.marker and all(line.marker for line in rest))
        or (rest and LIKELY_HEADING.fullmatch(bare[0]))
        or (rest and _TITLE.search(first.text) and "," not in first.text.strip(", "))
    ):
        source.warn(first.number, f"{quote(first.text)} is skipped as a title.")
        return rest
    return lines


def _possible_headings(lines: list[ListLine]) -> dict[ListLine, bool]:
    """Lines that stand out by place or form, in whatever language; and whether a title is likelier."""
    odd = {}
    if len(lines) > 2 and lines[0].number + 1 < lines[1].number == lines[2].number - 1:
        odd[lines[0]] = False
    if len(marked := [line for line in lines if line.marker]) > len(lines) / 2:
        odd |= {line: line.number < marked[0].number for line in lines if not line.marker}
    numbers = {line.number for line in lines}
    tops = {line for line in lines if line.number - 1 not in numbers and line.number + 1 in numbers}
    capitals = {line for line in lines if line.text.isupper()}
    for alike in (capitals, {line for line in lines if line.text[-1].isdigit()}):
        if len(alike) > 1 and alike <= tops:
            odd |= dict.fromkeys(alike, True)
    return odd


def _seat(roster: Roster, line: ListLine) -> dict[int, bool]:
    """Seat the guests on one line. Gives their indexes, and whether each was in quotes."""
    found = list(_NAME.finditer(line.text))
    names = [(match[2] or match[1].replace('""', '"'), not match[2]) for match in found]
    if len(found) > 1 and found[-1][2]:
        names[-1:] = [(name, False) for name in AND.split(found[-1][2], maxsplit=1)]
    return {roster.add(unmarked(name.strip()), line.number): quoted for name, quoted in names if name.strip()}
