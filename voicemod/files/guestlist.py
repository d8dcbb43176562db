"""Guest lists: a text file, pasted text, or a spreadsheet's CSV."""

import re
from pathlib import Path

from voicemod.base.textfile import read_text
from voicemod.files.roster import Roster
from voicemod.files.source import SourceFile, quote
from voicemod.files.spreadsheet import HEADING, LIKELY_HEADING, SUFFIXES, is_total, read_columns

MAX_CHARACTERS = 200_000

_MARKER = re.compile(
    r"(?:[-*+]\s+|[-*](?=[^\W\d])|[–—•◦▪●·☐☑✓]\s*|\(?\d{1,3}(?:[.):]|\s+[-–])\s*)(?:\[.\]\s*)?"
)
_TITLE = re.compile(r"\b(guests|guest ?list|players|names|party|wedding|werewolf|invitees)\b", re.IGNORECASE)
_RULE = re.compile(r"[-=_*~\s,;]*")
_NAME = re.compile(r'\s*"((?:[^"]|"")*)"\s*(?:[,;]|$)|([^,;\t，、]+)')
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")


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
    counts = [_add_line(roster, number, line) for number, line in lines]
    if len(counts) > 1 and max(counts) == 2:
        cause = "this line is read as two guests. If it is one, remove what parts them."
        roster.source.warn(lines[counts.index(2)][0], cause)


def _lines(source: SourceFile, text: str) -> list[tuple[int, str]]:
    lines = []
    for number, row in enumerate(text.split("\n"), 1):
        line = row.strip()
        if re.match(r"#\w", line):
            source.warn(number, f"{quote(line)} starts with #, and is skipped as a comment.")
        if not (line.startswith(("#", "sep=")) or _RULE.fullmatch(line)):
            lines.append((number, line))
    return lines


def _without_titles(source: SourceFile, lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    if not lines:
        return lines
    (number, first), rest = lines[0], lines[1:]
    label, colon, names = first.partition(":")
    if colon and _TITLE.search(label) and len(names.split(",")) > 1:
        return [(number, names), *rest]
    # A spreadsheet's heading may lie under several lines of titles.
    headings = [at for at, (_, line) in enumerate(lines[:4]) if HEADING.fullmatch(line.strip('":,; '))]
    if headings:
        for skipped, title in lines[: headings[-1]]:
            source.warn(skipped, f"{quote(title)} is skipped as a title.")
        return lines[headings[-1] + 1 :]
    above_bullets = len(rest) > 1 and not _MARKER.match(first) and all(_MARKER.match(row) for _, row in rest)
    if (
        first.endswith(":")
        or above_bullets
        or (rest and LIKELY_HEADING.fullmatch(first.strip('",; ')))
        or (rest and _TITLE.search(first) and "," not in first.strip(", "))
    ):
        source.warn(number, f"{quote(first)} is skipped as a title.")
        return rest
    if len(rest) > 1 and rest[0][0] > number + 1 and rest[1][0] == rest[0][0] + 1:
        source.warn(number, f"{quote(first)} is not skipped. If it is a title, put # before it.")
    return lines


def _add_line(roster: Roster, number: int, line: str) -> int:
    """Seat the guests on one line, and count them."""
    if is_total(roster.source, number, line):
        return 0
    found = list(_NAME.finditer(_unmarked(line)))
    names = [match[2] or match[1].replace('""', '"') for match in found]
    if len(found) > 1 and found[-1][2]:
        names[-1:] = _AND.split(names[-1], maxsplit=1)
    names = [_unmarked(name.strip()) for name in names if name.strip()]
    for name in names:
        guest = roster.guests[roster.add(name, number)]
        if _AND.search(name) or re.search(r'[:(@"]|\s[-+]|^\d+\s', name):
            roster.source.warn(number, f"all of {quote(guest.name)} is read as one guest's name.")
    return len(names)


def _unmarked(text: str) -> str:
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text
