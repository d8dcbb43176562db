"""A guest list with no columns: names on lines, with bullets, numbers and headings among them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from string import ascii_lowercase

from voicemod.files.doubts import HEADING, NO_NAME, UNSURE, ListRow, is_plain, names_in, parted
from voicemod.files.listwords import list_words

_BULLET = r"""o\t|\[.\]|[^\w\s#"'‘’“„«(\[<~][^\w\s",;]*(?=\s*[\w"\[])|[-*+>•]+$"""
_NUMBER = r"[(（]?\d{1,3}(?:\.?[.):）．、]|\s+[-–])|(?:\d\ufe0f?\u20e3|[①-⒛⓫-⓾❶-➓])+[.)]?"
_LETTER = r"\(?(?:[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})\)"
_MARKER = rf"(?:(?:{_NUMBER}|{_BULLET}|{_LETTER})\s*){{0,4}}"
_BARE_NUMBER = r"(?:#|[Nn]o\.? ?)?\d{1,3}(?:[-–/]\s*|\.?\s+|$)"
_ORDERS = (list(ascii_lowercase), ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"])
_NAME = re.compile(r'\s*"((?:[^"]|"")*)"\s*(?:[,;]|$)|([^,;\t，、]+)')
_HEADS = "name first guest title group declined maybe coming total"
_FORMS: tuple[tuple[Callable[[str], bool], bool], ...] = (
    (lambda row: row.isupper() and len(row.strip()) > 3, False),
    (lambda row: not row.startswith(("  ", "\t")), False),
    (lambda row: "," not in row, False),
    (lambda row: row.strip()[-1].isdigit(), True),
    (lambda row: len(row.split()) == 1, True),
)
"""What headings may share and the names under them lack; and whether it takes an empty line above, too."""


@dataclass(frozen=True)
class _Line:
    number: int
    marker: str
    text: str


def is_heading(text: str) -> bool:
    """Whether it has the words of a heading, and no others. "Player 1" is a name."""
    words = list_words()
    rest = words.besides(f"{_HEADS} filler particles and", text)
    counted = words.has("group declined maybe coming total", text)
    known = all(word.endswith("'s") or (counted and (word.isdecimal() or len(word) == 1)) for word in rest)
    return text.endswith(":") or (words.has(_HEADS, text) and known)


def read_lines(rows: dict[int, str]) -> Iterator[ListRow]:
    """`rows` has the lines that hold something, by their numbers. A heading is an entry with no names."""
    words, lines = list_words(), _unmarked({number: row.strip() for number, row in rows.items()})
    counts = [len(_NAME.findall(line.text.strip(",; "))) for line in lines]
    # A list has one name a line, or many. A line that breaks the habit may hold one guest and a comma.
    one_a_line = len(counts) > 1 and (max(counts) == 2 or counts.count(1) > len(counts) / 2)
    top = max((at for at, line in enumerate(lines[:4]) if words.is_("name first", line.text)), default=-1)
    odd, heading, headed = _standing_out(lines, rows), "", 0
    for at, line in enumerate(lines):
        text, (label, _, rest) = line.text.strip(",; "), line.text.partition(":")
        quoted = text.startswith('"') and (at > 0 or not words.is_("name first guest", text))
        if rest.strip(",; ") and (
            is_heading(label)
            or words.is_("yes no", label)
            or ("," in rest and words.has("title guest group", label))
        ):
            heading, headed, text, one_a_line = label, line.number, rest.strip(), False
        elif at <= top or text.startswith("#") or (not quoted and is_heading(text)):
            heading, headed = (heading, headed) if text.startswith("#") else (text, line.number)
            yield ListRow(line.number, text, ())
            continue
        elif not quoted and "," not in text and (line in odd or words.has("title group", text)):
            titled = at == 0 and not line.marker and words.has("title", text)
            likely = odd.get(line, not line.marker and line.number - 1 not in rows)
            yield ListRow(
                line.number, text, () if likely or titled else names_in(text), "" if titled else HEADING
            )
            continue
        entry, answer = _entry(line.number, text, one_a_line=one_a_line), f"{heading} {line.marker}"
        # "No" may also stand for a table's number.
        declined = words.has("declined" if words.has("group", heading) else "no declined", answer)
        # After an empty line, a name may no longer be under its heading.
        adrift = declined and any(number not in rows for number in range(headed + 2, line.number))
        unsure = words.has("maybe", answer) or (adrift and not words.has("no", line.marker))
        yield replace(entry, doubt=UNSURE) if unsure else replace(entry, declined=declined)


def _unmarked(rows: dict[int, str]) -> list[_Line]:
    """What could also begin a name is a marker only where most lines have it: a bare number, or "A."."""
    marker, most = _MARKER, max(2, len(rows) / 2)
    letters = [found[1].lower() for row in rows.values() if (found := re.match(r"([^\W\d]{1,4})\.\s", row))]
    if len(letters) > most and any(letters[:10] == order[: len(letters[:10])] for order in _ORDERS):
        marker = rf"(?:[^\W\d]{{1,6}}\.\s+)?{marker}"
    elif sum(bool(re.match(rf"{_BARE_NUMBER}\D", row)) for row in rows.values()) > most:
        marker = f"(?:{_BARE_NUMBER})?{marker}"
    texts = {number: re.sub(f"^{marker}", "", row) for number, row in rows.items()}
    return [_Line(number, rows[number].removesuffix(text), text) for number, text in texts.items() if text]


def _standing_out(lines: list[_Line], rows: dict[int, str]) -> dict[_Line, bool]:
    """Lines that have a heading's place or form, in whatever language; and whether a heading is likelier."""
    odd = {}
    if len(lines) > 2 and lines[0].number + 1 < lines[1].number == lines[2].number - 1:
        odd[lines[0]] = False
    if len(marked := [line for line in lines if line.marker]) > len(lines) / 2:
        odd |= {line: line.number < marked[0].number for line in lines if not line.marker}
    numbers = {line.number for line in lines}
    tops = {line for line in lines if line.number - 1 not in numbers and line.number + 1 in numbers}
    groups = [top.number for top in tops if is_heading(top.text) and list_words().has("group", top.text)]
    odd |= {top: False for top in tops if groups and (top.number > groups[0] or len(groups) > 1)}
    for form, needs_a_gap in _FORMS:
        alike = {line for line in lines if form(rows[line.number])}
        over_others = not any({one, two} <= alike for one, two in pairwise(lines + lines[-1:]))
        if len(alike) > 1 and over_others and (alike <= tops or (not needs_a_gap and lines[0] in alike)):
            odd |= dict.fromkeys(alike, True)
    return odd


def _entry(line: int, text: str, *, one_a_line: bool) -> ListRow:
    words = list_words()
    found = [(bare.strip() or quoted.replace('""', '"'), bool(bare)) for quoted, bare in _NAME.findall(text)]
    found = [(re.sub(f"^{_MARKER}", "", name) if bare else name, bare) for name, bare in found if name]
    if len(found) > 1 and found[-1][1]:
        found[-1:] = [(name, True) for name in parted(re.sub(r"(?<=\w{3})\.$", "", found[-1][0]))]
    plain = [not bare or is_plain(name) for name, bare in found]
    parts = [(name,) if sure else names_in(name) for (name, _), sure in zip(found, plain, strict=True)]
    names = tuple(
        name for part in parts for name in part if len(found) == 1 or not words.is_("degrees", name)
    )
    # Commas part guests, but also a surname from a first name, and a name from its degrees.
    split = sum(bare for _, bare in found) > 1 and (one_a_line or {",", ";"} <= set(text))
    if split and all(plain) and len(names) == len(found) and len(names) % 2 == 0:
        names = tuple(f"{first} {last}" for last, first in zip(names[::2], names[1::2], strict=True))
    return ListRow(line, text, names, NO_NAME if split or not all(plain) or len(names) < len(found) else "")
