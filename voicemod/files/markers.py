"""The bullets and numbering in front of a list's entries."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

_BULLET = r"[-*+>]+\s+|[-*](?=[^\W\d])|o\t|[–—•◦▪▫●○■□·‣⁃・→⇒➤➢►☐☑✓\uf000-\uf0ff]\ufe0f?\s*"
_NUMBER = r"[(（]?\d{1,3}(?:\.?[.):）．、]|\s+[-–])\s*|(?:\d\ufe0f?\u20e3|[🔟①-⒛⓫-⓾❶-➓])+[.)]?\s*"
_LETTER = r"\(?(?:[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})\)\s*"
_BOX = r"\[[ xX✓-]?\]\s*"
_SURE = re.compile(f"(?:{_BULLET}|{_NUMBER}|{_LETTER})(?:\\[.\\]\\s*)?|{_BOX}")
"""No name starts with one of these."""

_PICTURES = re.compile(r"""[^\w\s#"'‘’“„«(\[<][^\w\s"]*\s*(?=[\w"]|$)""")
_BARE_NUMBER = re.compile(r"(?:#|[Nn]o\.? ?)?\d{1,3}(?:[-–/]\s*|\.?\s+|$)")
_DOTTED = re.compile(r"([a-z]|[ivx]{2,6})\.(?:\s+|$)", re.IGNORECASE)
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ORDERS = (list(ascii_lowercase), ["x" * (count // 10) + _ONES[count % 10] for count in range(1, 40)])
_FEWEST = 3


def unmarked(entry: str) -> str:
    return _without(_SURE, entry)


def markers_of(entries: Sequence[str]) -> list[str]:
    """Each entry's marker, or "". What could also start a name is a marker only if most entries have it."""
    rests = [unmarked(entry) for entry in entries]
    letters = [found[1].lower() for found in map(_DOTTED.match, rests) if found]
    # Out of order, they are initials.
    in_order = any(letters == order[: len(letters)] for order in _ORDERS)
    for marker in [_DOTTED] * in_order + [_BARE_NUMBER, _PICTURES]:
        rests = _if_most(rests, [_without(marker, rest) for rest in rests])
    return [entry.removesuffix(rest) for entry, rest in zip(entries, rests, strict=True)]


def _if_most(before: list[str], after: list[str]) -> list[str]:
    # An entry that is all marker does not count: a table may play as animal pictures.
    changed = sum(bool(new) and old != new for old, new in zip(before, after, strict=True))
    return after if changed >= _FEWEST and changed > sum(map(bool, after)) / 2 else before


def _without(marker: re.Pattern[str], entry: str) -> str:
    found = marker.match(entry)
    return entry[found.end() :] if found else entry
