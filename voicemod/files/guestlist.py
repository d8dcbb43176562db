"""Guest lists: a text file, pasted text, or a spreadsheet's CSV."""

import re
from pathlib import Path

from voicemod.base.source import SourceFile, quote
from voicemod.base.textfile import read_text
from voicemod.files.doubts import UNSURE, Settle
from voicemod.files.listlines import read_lines
from voicemod.files.listwords import list_words
from voicemod.files.roster import Roster, visible
from voicemod.files.spreadsheet import SUFFIXES, read_columns

MAX_CHARACTERS = 200_000
_NOTHING = re.compile(r"[-=_*~\s,;:|]*|(#(?![\w,;\t])|sep=).*")


def read_roster(path: Path, settle: Settle | None = None) -> Roster:
    decoded = read_text(path)
    roster = Roster(SourceFile(str(path), list(decoded.warnings)))
    add_listed(roster, decoded.text, settle, spreadsheet=path.suffix.lower() in SUFFIXES)
    if not roster.guests:
        raise roster.source.error(None, "there are no names here. Write one name a line.")
    return roster


def add_listed(roster: Roster, text: str, settle: Settle | None = None, *, spreadsheet: bool = False) -> None:
    """With nobody to settle a doubt, its line is refused."""
    source = roster.source
    if len(text) > MAX_CHARACTERS:
        raise source.error(None, f"the guest list is longer than the limit of {MAX_CHARACTERS:,} characters.")
    rows = {at: row for at, row in enumerate(visible(text).split("\n"), 1) if not _NOTHING.fullmatch(row)}
    entries = read_columns(source, rows, spreadsheet=spreadsheet)
    entries = list(read_lines(rows)) if entries is None else entries
    declined = {name for entry in entries if entry.declined for name in entry.names}
    for entry in entries:
        if entry.declined:
            roster.declined += entry.names
            source.warn(entry.line, f"{quote(entry.text)} is not coming, and has no seat.")
            continue
        # A form may have been sent twice.
        doubt = entry.doubt or (UNSURE if declined.intersection(entry.names) else "")
        if doubt and not settle:
            raise source.error(entry.line, f"{quote(entry.text)} {doubt}")
        if not (doubt or entry.names or entry.text.endswith(":") or list_words().is_("name", entry.text)):
            source.warn(
                entry.line, f"{quote(entry.text)} is skipped as a title, a total or a row with no name."
            )
        names = settle(entry) if settle and doubt else entry.names
        for index in [roster.add(name, entry.line) for name in names][:1]:
            for alias in entry.aliases:
                roster.add_alias(index, alias, entry.line)
            if entry.say:
                roster.respell(index, entry.say, entry.line)
