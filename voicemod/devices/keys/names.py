"""Keys by name. A key that prints a character is named by it, in lower case."""

from collections.abc import Callable

ENTER = "enter"
SPACE = "space"
BACKSPACE = "backspace"
ESCAPE = "escape"
OTHER = "other"
"""A key with no meaning of its own, which still counts as "any key"."""
INTERRUPT = "interrupt"
"""Ctrl-C. It is for the loop, and means nothing in the game."""

DIGITS = frozenset("0123456789")
SIGNS = frozenset("*/+")
"""The keys of the offers that stay open during a question."""
NOBODY = "."
ERASERS = frozenset({"-", BACKSPACE})
ON_THE_PAD = DIGITS | SIGNS | ERASERS | {NOBODY, ENTER, ESCAPE}

OnKey = Callable[[str], None]
