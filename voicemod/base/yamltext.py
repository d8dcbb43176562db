"""The one YAML loader. Every scalar stays text (a guest may be called No), and every node knows its line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from voicemod.base.textfile import FileError, read_text

MAX_DEPTH = 20
MAX_ALIASES = 100
MAX_NODES = 100_000
"""Counting what each alias stands for, so that a small file cannot unfold into a huge one."""

_HASH = re.compile(r" +#\w")
_TOO_DEEP = f"the nesting is deeper than the limit of {MAX_DEPTH} levels."

# Only the parser's events are used: the composer recurses in C, where deep nesting kills the process.
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True)
class Text:
    line: int
    text: str
    quoted: bool = False
    wrapped: bool = False
    """Unquoted and joined from several lines, which is what a forgotten dash or comma looks like."""
    cut: bool = False
    """Unquoted and ended by a comment such as "#1", which may have been meant as text."""


@dataclass(frozen=True, slots=True)
class Items:
    line: int
    items: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Pairs:
    """A mapping as written. Repeated keys are kept, for only the reader knows which keys are the same."""

    line: int
    pairs: tuple[tuple[Text, Node], ...]


Node = Text | Items | Pairs


def read_plain(path: Path) -> Any:
    """A data file as nested dicts, lists and strings."""
    return as_plain(read_nodes(path), str(path))


def read_nodes(path: Path) -> Node:
    return parse(read_text(path).text, str(path))


def parse(text: str, source: str) -> Node:
    """The document in `text`. An empty one is an empty `Text`."""
    try:
        return _Composer(text, source).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text, source) from None
    except (yaml.YAMLError, ValueError):
        line = next((n for n, row in enumerate(text.split("\n"), 1) if _unreadable(row)), None)
        raise FileError(source, line, "there is a control character here. Type the line again.") from None


class _Composer:
    def __init__(self, text: str, source: str) -> None:
        self.text = text
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_PARSER)
        self.source = source
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.aliases = 0
        self.nodes = 0

    def document(self) -> Node:
        found: Node | None = None
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self.node(event, 1)
            if isinstance(node, Text) and not node.text:
                continue
            if found is not None:
                raise FileError(
                    self.source, node.line, "a second document starts here. Remove the --- above it."
                )
            found = node
        return found or Text(1, "")

    def node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), line)
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            raise FileError(
                self.source, line, "YAML tags are not read. Put text that starts with ! in quotes."
            )
        if depth > MAX_DEPTH:
            raise FileError(self.source, line, _TOO_DEEP)
        before = self.nodes
        self.count(1, line)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            assert event.end_mark
            wrapped, cut = event.end_mark.line >= line, bool(_HASH.match(self.text, event.end_mark.index))
            node = (
                Text(line, event.value, True) if event.style else Text(line, event.value, False, wrapped, cut)
            )
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(line, tuple(self.children(depth)))
        else:
            children = self.children(depth)
            node = Pairs(line, tuple((self.key(key), next(children)) for key in children))
        if event.anchor:
            self.anchors[event.anchor] = node, self.nodes - before
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def key(self, node: Node) -> Text:
        if not isinstance(node, Text):
            raise FileError(self.source, node.line, "what stands before a colon must be plain text.")
        return node

    def alias(self, anchor: str, line: int) -> Node:
        if anchor not in self.anchors:
            raise FileError(
                self.source, line, "this * refers to nothing. Put text that starts with * in quotes."
            )
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise FileError(
                self.source, line, f"there are more YAML aliases than the limit of {MAX_ALIASES}."
            )
        node, size = self.anchors[anchor]
        self.count(size, line)
        return node

    def count(self, nodes: int, line: int) -> None:
        self.nodes += nodes
        if self.nodes > MAX_NODES:
            cause = (
                f"there are more values than the limit of {MAX_NODES:,}, counting what YAML aliases repeat."
            )
            raise FileError(self.source, line, cause)


def as_plain(node: Node, source: str) -> Any:
    if isinstance(node, Text):
        return node.text
    if isinstance(node, Items):
        return [as_plain(item, source) for item in node.items]
    mapping = {}
    for key, value in node.pairs:
        if key.text in mapping:
            raise FileError(source, key.line, f"{key.text!r} is given twice. Keep one.")
        mapping[key.text] = as_plain(value, source)
    return mapping


def as_nodes(data: Any, depth: int = 1) -> Node:
    """The inverse of `as_plain`, with no lines. Raises `ValueError` for what that could not have given."""
    if isinstance(data, str):
        return Text(0, data)
    if isinstance(data, list) and depth <= MAX_DEPTH:
        return Items(0, tuple(as_nodes(item, depth + 1) for item in data))
    if isinstance(data, dict) and depth <= MAX_DEPTH:
        return Pairs(0, tuple((Text(0, key), as_nodes(value, depth + 1)) for key, value in data.items()))
    raise ValueError("not plain data")


def _unreadable(row: str) -> bool:
    return bool(yaml.reader.Reader.NON_PRINTABLE.search(row))


def _explain(error: yaml.MarkedYAMLError, text: str, source: str) -> FileError:
    """Say what a person should change. The line itself is never quoted: it may hold a player's card."""
    rows = text.split("\n")
    line = min(error.problem_mark.line + 1, len(rows)) if error.problem_mark else 1
    opened = min(error.context_mark.line + 1, len(rows)) if error.context_mark else line
    problem, context = error.problem or "", error.context or ""
    if "\t" in rows[line - 1]:
        return FileError(source, line, "there is a tab here, which YAML does not allow. Use spaces.")
    if "nesting" in problem:
        return FileError(source, line, _TOO_DEEP)
    if "quoted scalar" in context and "escape" not in problem:
        return FileError(source, opened, "a quotation mark opens here and is never closed.")
    if "flow" in context:
        cause = "a bracket is not closed, or a comma is missing. Put names with punctuation in quotes."
        return FileError(source, opened, cause)
    if "simple key" in context:
        cause = "a colon and a space, or a dash and a space, are missing here."
        return FileError(source, opened, f"{cause} If this goes on from the line above, indent it further.")
    if "“" in rows[line - 1]:
        return FileError(source, line, 'YAML knows only straight quotes. Type " in place of “ and ”.')
    if "mapping values" in problem and len(re.findall(r":(?: |$)", rows[line - 1])) > 1:
        cause = "this line has a second colon. Put text with a colon in quotes, and several keys in { }."
        return FileError(source, line, cause)
    if "mapping values" in problem:
        cause = "this line is indented too far, or the one above lacks a colon and a space."
        return FileError(source, line, f"{cause} Text with a colon needs quotes.")
    cure = (
        "Check the indentation and the colons here and just above, and put text with punctuation in quotes."
    )
    return FileError(source, line, f"this is not valid YAML ({problem}). {cure}")
