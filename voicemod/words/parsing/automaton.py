"""Many templates as one deterministic automaton. A state is built when a sentence first reaches it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from voicemod.words.parsing.templates import Blank, Either, Template

ANY, PLAYERS = "any", "players"
"""The kinds of blank that no slot has: one unknown word, and a list of players."""

Symbol = str | tuple[str, int | None]
"""A word, or a blank's kind and the slot that it fills."""


@dataclass(frozen=True, eq=False)
class Label:
    """What a template stands for: a command, or a class of phrases."""

    name: str
    kinds: tuple[str, ...] = ()
    """Of its slots."""
    needs: int = 0
    """How many of those a whole command fills, if they may not go unnamed."""
    harmless: bool = False
    """It changes nothing, so unknown words may stand in it."""
    mild: bool = False
    """It is put right in a word, so unknown words may stand around it."""
    tally: bool = False
    """It counts votes, and one more word may say that they are the other side's."""
    after: str = ""
    """The command that it must follow, while it is not yet on offer."""
    power: bool = False
    """It is a card's, and naming the card is enough to begin it."""
    near: frozenset[str] = frozenset()
    """Words that belong to its subject, and say nothing against it."""
    reply: bool = False
    """It means this only after a question."""
    given: str = ""
    """The value of its first slot, if the wording itself says it."""


Item = tuple[Template, Label]


class AutomatonState:
    def __init__(self, items: Iterable[Item], known: dict[frozenset[Item], "AutomatonState"]) -> None:
        self._known = known
        self._onward: dict[Symbol, list[Item]] = defaultdict(list)
        self._next: dict[Symbol, AutomatonState] = {}
        labels: dict[Label, None] = {}
        waiting = list(items)[::-1]
        while waiting:
            rest, label = waiting.pop()
            if not rest:
                labels[label] = None
            elif isinstance(head := rest[0], Either):
                waiting += [(option + rest[1:], label) for option in head.options]
            elif symbol := _symbol(head, label):
                self._onward[symbol].append((rest[1:], label))
        self.labels = tuple(labels)
        """Of the templates that end here."""
        self.symbols = self._onward.keys()

    @cached_property
    def blanks(self) -> dict[str, list[int | None]]:
        """The slots that each kind of value can fill next."""
        slots = defaultdict(list)
        for symbol in self.symbols:
            if not isinstance(symbol, str):
                slots[symbol[0]].append(symbol[1])
        return dict(slots)

    def after(self, symbol: Symbol) -> "AutomatonState":
        if symbol not in self._next:
            items = self._onward[symbol]
            if (key := frozenset(items)) not in self._known:
                self._known[key] = AutomatonState(dict.fromkeys(items), self._known)
            self._next[symbol] = self._known[key]
        return self._next[symbol]


def automaton(templates: Iterable[tuple[Either, Label]]) -> AutomatonState:
    return AutomatonState((((either,), label) for either, label in templates), {})


def _symbol(head: str | Blank, label: Label) -> Symbol | None:
    """`None` for a slot that this command lacks, so that powers of any shape can share templates."""
    if isinstance(head, str):
        return head
    if not head.name.isdigit():
        return head.name, None
    slot = int(head.name)
    return (label.kinds[slot], slot) if slot < len(label.kinds) else None
