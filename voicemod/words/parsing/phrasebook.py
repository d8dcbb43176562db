"""A language's templates, compiled."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

from voicemod.protocol.inputs import ANSWER, CANCEL
from voicemod.protocol.prompts import Kind, Prompt
from voicemod.words.parsing.automaton import PLAYERS, AutomatonState, Label, automaton
from voicemod.words.parsing.templates import Either, TemplateParser, literal
from voicemod.words.parsing.tokens import Tokenizer, Words

UNLISTED_KEPT = 32
LOOKALIKE = Label("lookalike")
SUM, REST = "+", "-"
"""Given to a count that is all its numbers and names together, and to one that is everybody but those."""
NOBODY = Label(ANSWER, reply=True)


class PhraseKind(StrEnum):
    """The classes of phrases. `talk.yaml` says what each is for."""

    WAKE = "wake"
    ABOUT = "about"
    FILLER = "filler"
    LIGHT = "light"
    INVERTED = "inverted"
    QUESTION = "question"
    REQUEST = "request"
    JOINER = "joiner"
    CLAUSE = "clause"
    REASON = "reason"
    REMARK = "remark"
    TAIL = "tail"
    PURPOSE = "purpose"
    NO_SEAT = "no_seat"
    INEXACT = "inexact"
    ME = "me"
    ACTOR = "actor"
    TARGET = "target"
    INTRODUCTION = "introduction"
    NEGATION = "negation"
    DENIAL = "denial"
    CONDITION = "condition"
    RETRACTION = "retraction"
    AMENDMENT = "amendment"
    AFTERTHOUGHT = "afterthought"
    EXCLUSION = "exclusion"
    OTHER_ACTOR = "other_actor"
    SWAP = "swap"
    YES = "yes"
    NO = "no"
    ECHO = "echo"


PHRASES = {phrase: Label(phrase) for phrase in PhraseKind}


@dataclass(frozen=True)
class Wordings:
    """The templates of one command."""

    label: Label
    plain: tuple[str, ...]
    entry: Mapping[str, Any]
    """As in `everyday.yaml`."""
    rules: Mapping[str, str | list[str]]
    """Its own, such as a card's name."""


def named(prompt: Prompt, kind: Kind) -> dict[str, str]:
    """The labels of all its choices of one kind, by value."""
    slots = (*prompt.slots, *(slot for offer in prompt.offers for slot in offer.slots))
    return {choice.value: choice.label for slot in slots if slot.kind is kind for choice in slot.choices}


class Phrasebook:
    def __init__(
        self,
        wake: str,
        answers: Mapping[str, tuple[str, ...]],
        commands: Sequence[Wordings],
        cards: Mapping[str, Iterable[str]],
        everyday: Mapping[str, Any],
        talk: Mapping[str, Any],
    ) -> None:
        self.tokenizer = Tokenizer(talk.get("spelling", {}))
        self.known: set[str] = set()
        """Every word of the language's data."""
        self._rules = {**everyday.get("rules", {}), **talk.get("rules", {}), "wake": wake}
        self._parser = TemplateParser(self._rules, self._words)
        self._listed = {(command.label.name, text) for command in commands for text in command.plain}
        self._shared = everyday.get("powers", {}).get("by_a_player", {})
        self._unlisted = lru_cache(UNLISTED_KEPT)(self._compile_unlisted)
        self._commands = automaton(
            [
                *(pair for command in commands for pair in self._of_command(command)),
                *self._of_answers(answers, everyday.get("answers", {})),
                (self._parser.parse(everyday.get("lookalikes", "")), LOOKALIKE),
            ]
        )
        plain = {PhraseKind.WAKE: [wake], PhraseKind.JOINER: answers["and"], PhraseKind.YES: answers["yes"]}
        plain |= {PhraseKind.NO: answers["no"], PhraseKind.FILLER: answers["greeting"]}
        self.phrases = automaton(
            [
                *((self._parser.parse(list(texts)), PHRASES[name]) for name, texts in plain.items()),
                *(
                    (self._parser.parse(text), PHRASES[PhraseKind(name)])
                    for name, text in talk.get("phrases", {}).items()
                ),
            ]
        )
        self.numbers = {self._words(text): number for number, text in enumerate(answers["numbers"])}
        self.seats = {self._words(text) for text in (*answers["seat"], *talk.get("seats", ()))}
        self.misheard = {self._words(text): int(number) for text, number in talk.get("misheard", {}).items()}
        self.joiners = {word for text in answers["and"] for word in self._words(text)}
        self.cards = {self._words(text): card for card, texts in cards.items() for text in texts}
        self.names = {(card, text) for card, texts in cards.items() for text in texts}
        self.letters = {self._words(text): letter for letter, text in _spoken_letters(answers, talk)}

    def commands(self, prompt: Prompt) -> Iterator[AutomatonState]:
        """The language's own, and any on offer that it does not list, such as the power of a host's card."""
        yield self._commands
        for offer in prompt.offers:
            if any((offer.command, text) not in self._listed for text in offer.wordings):
                kinds = tuple(PLAYERS if slot.many else slot.kind for slot in offer.slots)
                card = named(prompt, Kind.CARD).get(offer.command, "") if offer.own else ""
                yield self._unlisted(offer.command, offer.wordings, kinds, card)

    def _compile_unlisted(
        self, command: str, plain: tuple[str, ...], kinds: tuple[str, ...], card: str
    ) -> AutomatonState:
        label = Label(command, kinds, len(kinds), power=bool(card))
        rules: dict[str, str | list[str]] = {"card": [literal(card)], "deed": []}
        wordings = Wordings(label, tuple(map(literal, plain)), self._shared if card else {}, rules)
        return automaton(self._of_command(wordings))

    def _words(self, text: str) -> Words:
        self.known.update(words := self.tokenizer.words(text))
        return words

    def _of_command(self, command: Wordings) -> Iterator[tuple[Either, Label]]:
        entry = command.entry
        parser = (
            TemplateParser({**self._rules, **command.rules}, self._words) if command.rules else self._parser
        )
        label = replace(command.label, near=frozenset(self._words(entry.get("near", ""))))
        yield parser.parse(list(command.plain)), label
        yield parser.parse(entry.get("wordings", "")), label
        for key, given in (("zero", "0"), ("one", "1"), ("sum", SUM), ("rest", REST)):
            yield parser.parse(entry.get(key, "")), replace(label, given=given)
        yield parser.parse(entry.get("replies", "")), replace(label, reply=True, near=frozenset())

    def _of_answers(
        self, plain: Mapping[str, tuple[str, ...]], everyday: Mapping[str, str]
    ) -> Iterator[tuple[Either, Label]]:
        def parsed(name: str, *more: str) -> Either:
            return self._parser.parse([*plain.get(name, ()), *everyday.get(name, "").splitlines(), *more])

        for kind in (Kind.PLAYER, Kind.NUMBER, Kind.CARD, Kind.LETTER, Kind.ITEM):
            yield parsed(kind, "{0}"), Label(ANSWER, (kind,), 1, reply=True)
        yield parsed("none"), Label(ANSWER, (Kind.NUMBER,), 1, reply=True, given="0")
        yield parsed("go"), Label(ANSWER, (Kind.GO,), 1, reply=True, given="go")
        yield parsed("nobody"), NOBODY
        yield parsed("cancel"), Label(CANCEL, reply=True)


def _spoken_letters(
    answers: Mapping[str, tuple[str, ...]], talk: Mapping[str, Any]
) -> Iterator[tuple[str, str]]:
    for word in answers["alphabet"]:
        yield from ((word[0].upper(), word), (word[0].upper(), word[0]))
    yield from ((letter, word) for letter, words in talk.get("letters", {}).items() for word in words.split())
