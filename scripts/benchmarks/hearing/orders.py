"""A grammar of Picovoice's speech-to-intent benchmark, in place of the game's."""

import re
from functools import cache
from pathlib import Path

from voicemod.base.errors import VoicemodError
from voicemod.base.yamltext import read_plain
from voicemod.devices.audio.hearing.expectation import Expectation
from voicemod.devices.audio.hearing.grammar import Arc, Fill, Grammar, Node, Opening
from voicemod.devices.audio.hearing.spelling import words_of
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.prompts import Kind, Offer, Slot
from voicemod.words.commands import ENGLISH
from voicemod.words.understanding import Understanding

PARTS = re.compile(r"\[[^]]*]|\([^)]*\)|\$\S+|[^\s[(]+")
"""`[one, of these]`, `(an optional part)`, `$type:name` for a slot, or a word."""


class Orders(Grammar):
    """Its meanings have one argument for each of `slots`, empty where an order leaves that out."""

    def __init__(self, path: Path) -> None:
        super().__init__((), Opening.BUTTON, Offer(ANSWER, ""), (), False, (), (), ENGLISH)
        try:
            context = read_plain(path)["context"]
            self._values = context.get("slots", {})
            lines = [
                (intent, PARTS.findall(line))
                for intent, each in context["expressions"].items()
                for line in each
            ]
            names = (part.rpartition(":")[2] for _, parts in lines for part in parts if part[0] == "$")
            self.slots = list(dict.fromkeys(names))
            self._next: dict[tuple[Node, str], Node] = {}
            for intent, parts in lines:
                node = self.woken
                for part in parts:
                    node = self._next.get((node, part)) or self._add(node, part)
                node.ending = Offer(intent, "", slots=tuple(Slot(Kind.ITEM, name, ()) for name in self.slots))
        except (KeyError, TypeError, AttributeError) as error:
            raise VoicemodError(
                f"{path} is no grammar of expressions and slots: it lacks {error}."
            ) from error

    @property
    def hint(self) -> str:
        """The slots' values that bring a new word, as the game's hint has the players' names."""
        seen: set[str] = set()
        telling = []
        for value in (value for values in self._values.values() for value in values):
            if not seen.issuperset(value.split()):
                seen.update(value.split())
                telling.append(value)
        return f" {', '.join(telling).capitalize()}."

    def _add(self, node: Node, part: str) -> Node:
        after = self._next[node, part] = self._node()
        if part[0] == "$":
            kind, _, name = part[1:].partition(":")
            slot = self.slots.index(name)
            node.arcs += [
                Arc(words_of(value, ENGLISH), after, Fill(slot, value)) for value in self._values[kind]
            ]
        else:
            options = [*part.strip("[]()").split(","), *[""] * (part[0] == "(")]
            node.arcs += [Arc(words_of(option, ENGLISH), after) for option in options]
        return after


@cache
def expecting(path: Path) -> type[Expectation]:
    """For a `Listener`'s `expect`."""
    orders = Orders(path)

    class ExpectedOrder(Expectation):
        slots, grammar, hint, vocabulary = orders.slots, orders, orders.hint, orders.words

        def understand(self, text: str) -> Understanding:
            meaning = orders.parse(words_of(text, ENGLISH))
            return Understanding(meaning and self.act(meaning), 1, True)

        def is_half(self, act: Act) -> bool:
            return False

    return ExpectedOrder


def slots_of(act: Act, names: list[str]) -> dict[str, str]:
    return {name: value for name, value in zip(names, act.args, strict=False) if value}
