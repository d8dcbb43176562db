"""All that may be said at one prompt, as a graph of words that every engine can follow."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache

from voicemod.devices.audio.hearing.spelling import Words, names_of, words_of
from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Source
from voicemod.protocol.prompts import Choice, Kind, Offer, Prompt, Slot
from voicemod.words.commands import ENGLISH
from voicemod.words.language import Language

GRAMMARS_KEPT = 8
ABSENT = "\0"
"""Stands for a guest who may not be chosen. Unless that name is listened for, it is heard as another."""
_BLANK = re.compile(r"\{(\d+)\}")


def wakings(language: Language) -> list[Words]:
    """The wake word, alone and after each greeting."""
    return [
        words_of(f"{greeting} {language.wake}", language) for greeting in ("", *language.answers["greeting"])
    ]


class Opening(Enum):
    """How a sentence begins."""

    WAKE = auto()
    ANSWER = auto()
    BUTTON = auto()
    """Push-to-talk: a command or an answer, with or without the wake word."""


@dataclass(frozen=True)
class Meaning:
    command: str
    args: tuple[str, ...] = ()
    then: "Meaning | None" = None

    def act(self, prompt: int) -> Act:
        return Act(
            self.command, self.args, prompt, Source.VOICE, then=self.then.act(prompt) if self.then else None
        )


@dataclass(frozen=True)
class Fill:
    slot: int
    value: str
    sequel: bool = False
    """The slot is the second command's."""


@dataclass(frozen=True)
class Arc:
    words: Words
    """Empty for a step that can be taken in silence."""
    to: "Node"
    fill: Fill | None = None
    rare: bool = False
    """Not the usual way to say it, so it needs more evidence."""


@dataclass(eq=False)
class Node:
    arcs: list[Arc] = field(default_factory=list)
    ending: Offer | None = None
    """What has been said, if the sentence ends here."""
    sequel: Offer | None = None
    """And what after it, in the same breath."""

    def meaning(self, fills: Sequence[Fill]) -> Meaning | None:
        if self.ending is None or any(fill.value == ABSENT for fill in fills):
            return None
        then = _filled(self.sequel, [fill for fill in fills if fill.sequel]) if self.sequel else None
        return _filled(self.ending, [fill for fill in fills if not fill.sequel], then)


def _filled(offer: Offer, fills: Sequence[Fill], then: Meaning | None = None) -> Meaning | None:
    args: list[str] = []
    players: list[str] = []
    for index in range(max((fill.slot + 1 for fill in fills), default=0)):
        slot, values = offer.slots[index], [fill.value for fill in fills if fill.slot == index]
        args += values or [""]
        if slot.kind is Kind.PLAYER and (offer.distinct or slot.many):
            players += values
    return Meaning(offer.command, tuple(args), then) if len(set(players)) == len(players) else None


class Grammar:
    def __init__(
        self,
        guests: tuple[Guest, ...],
        opening: Opening,
        answer: Offer,
        offers: tuple[Offer, ...],
        optional: bool,
        expected: tuple[Offer, ...],
        follow_ups: tuple[Offer, ...],
        language: Language,
    ) -> None:
        """`expected` may be given in their short replies, and `follow_ups` after one of `offers`."""
        self.guests, self.opening, self.language = guests, opening, language
        self.nodes: list[Node] = []
        self._steps: dict[tuple[Node, object], Node] = {}
        self._tails: dict[tuple[str, str], Node] = {}
        self.start = self._node()
        self.woken = self.start if opening is Opening.ANSWER else self._say(self.start, language.wake)
        self.wordings = [wording for offer in offers for wording in offer.wordings]
        if opening is not Opening.ANSWER:
            self.start.arcs += [Arc(words, self.woken, rare=True) for words in wakings(language)[1:]]
        if opening is Opening.BUTTON:
            self.start.arcs.append(Arc((), self.woken))
        if answer.slots:
            self._add_answers(answer, optional)
        for offer in offers:
            ends = dict.fromkeys(self._add_wording(offer, wording) for wording in offer.wordings)
            for later in follow_ups:
                if self.language.commands[later.command].after == offer.command:
                    self._add_sequels(filter(None, ends), offer, later)
        for offer in expected:
            for wording in self.language.commands[offer.command].replies:
                self._add_wording(offer, wording)

    @property
    def words(self) -> set[str]:
        return {word for node in self.nodes for arc in node.arcs for word in arc.words}

    def parse(self, words: Words, spell: Callable[[Words], Words] = tuple) -> Meaning | None:
        """`spell` gives the engine's own words for each of the grammar's phrases."""
        route = self.route(words, spell)
        return _meaning(route) if route else None

    def route(self, words: Words, spell: Callable[[Words], Words] = tuple) -> tuple[Arc, ...]:
        """The arcs that say `words` and mean something; none if no arcs do."""

        def routes(node: Node, rest: Words, taken: tuple[Arc, ...]) -> Iterator[tuple[Arc, ...]]:
            if taken and not rest and _meaning(taken):
                yield taken
            for arc in node.arcs:
                spelt = spell(arc.words)
                if rest[: len(spelt)] == spelt:
                    yield from routes(arc.to, rest[len(spelt) :], (*taken, arc))

        return next(routes(self.start, words, ()), ())

    def _add_answers(self, answer: Offer, optional: bool) -> None:
        node = self.woken
        for index, slot in enumerate(answer.slots):
            node = self._blank(self._joined(node) if index else node, index, slot)
            node.ending = answer
        for key, command in (("nobody", ANSWER), ("cancel", CANCEL))[not optional :]:
            for wording in self.language.answers[key]:
                self._add_wording(Offer(command, ""), wording)

    def _add_wording(self, offer: Offer, wording: str) -> Node | None:
        """Its last node; `None` if it has a blank that this offer lacks."""
        blanks = list(_BLANK.finditer(wording))
        if any(int(blank[1]) >= len(offer.slots) for blank in blanks):
            return None
        split = blanks[-1].start() if blanks else 0
        node = self._follow(self.woken, offer, wording[:split])
        if split:
            # A blank is most of a graph, so the wordings that end alike share their last one.
            key = offer.command, wording[split:]
            tail = self._tails[key] = self._tails.get(key) or self._node()
            if all(arc.to is not tail for arc in node.arcs):
                node.arcs.append(Arc((), tail))
            node = tail
        node = self._follow(node, offer, wording[split:])
        node.ending = node.ending or offer
        return node

    def _add_sequels(self, ends: Iterable[Node], first: Offer, later: Offer) -> None:
        start = self._node()
        for end in ends:
            end.arcs.append(Arc((), start))
        for wording in self.language.commands[later.command].sequels:
            node = self._follow(start, later, wording, sequel=True)
            node.ending, node.sequel = first, later

    def _follow(self, node: Node, offer: Offer, wording: str, sequel: bool = False) -> Node:
        for at, part in enumerate(_BLANK.split(wording)):
            if at % 2:
                node = self._blank(node, int(part), offer.slots[int(part)], in_command=True, sequel=sequel)
            else:
                node = self._say(node, part)
        return node

    def _words(self, text: str) -> Words:
        return words_of(text, self.language)

    def _node(self) -> Node:
        self.nodes.append(Node())
        return self.nodes[-1]

    def _say(self, node: Node, text: str) -> Node:
        for word in self._words(text):
            if (node, word) not in self._steps:
                self._steps[node, word] = self._node()
                node.arcs.append(Arc((word,), self._steps[node, word]))
            node = self._steps[node, word]
        return node

    def _joined(self, node: Node) -> Node:
        """The place after an "and" that may be left out."""
        joined = self._node()
        node.arcs += [
            Arc((), joined),
            *(Arc(self._words(word), joined) for word in self.language.answers["and"]),
        ]
        return joined

    def _blank(
        self, node: Node, index: int, slot: Slot, in_command: bool = False, sequel: bool = False
    ) -> Node:
        # Wordings that begin alike share their arcs, which keeps the engines' search small.
        key = (node, (index, slot.kind, slot.choices, slot.many, in_command))
        if key not in self._steps:
            entry, after = self._node(), self._node()
            node.arcs.append(Arc((), entry))
            for choice in slot.choices:
                fill = Fill(index, choice.value, sequel)
                for count, words in enumerate(self._forms(slot.kind, choice)):
                    entry.arcs.append(
                        Arc(words, after, fill, rare=count > 0 and slot.kind is not Kind.PLAYER)
                    )
            if slot.kind is Kind.PLAYER:
                # "Five vote guilty" counts hands, so a list of voters takes no bare number.
                self._add_seats(
                    entry, after, Fill(index, ABSENT, sequel), slot, bare=not (slot.many and in_command)
                )
            if slot.many:
                self._joined(after).arcs.append(Arc((), entry))
            self._steps[key] = after
        return self._steps[key]

    def _add_seats(self, entry: Node, after: Node, absent: Fill, slot: Slot, bare: bool) -> None:
        number = self._node()
        entry.arcs += [Arc(self._words(word), number, rare=True) for word in self.language.answers["seat"]]
        if bare:
            entry.arcs.append(Arc((), number))
        allowed = {choice.number: choice.value for choice in slot.choices}
        for seat, guest in enumerate(self.guests, 1):
            fill = replace(absent, value=allowed.get(seat, ABSENT))
            number.arcs.append(Arc(self._words(str(seat)), after, fill))
            if seat not in allowed:
                entry.arcs += [Arc(words, after, fill) for words in names_of(guest, self.language)]

    def _forms(self, kind: Kind, choice: Choice) -> list[Words]:
        texts: Sequence[str]
        match kind:
            case Kind.PLAYER:
                guests = (guest for guest in self.guests if guest.name == choice.value)
                return list(names_of(next(guests, Guest(choice.label)), self.language))
            case Kind.YESNO | Kind.GO:
                texts = self.language.answers[choice.value]
            case Kind.NUMBER:
                texts = [str(choice.number), *(() if choice.number else self.language.answers["none"])]
            case Kind.LETTER:
                letter = choice.value.lower()
                texts = [
                    letter,
                    *(word for word in self.language.answers["alphabet"] if word.startswith(letter)),
                ]
            case Kind.CARD:
                texts = [choice.label, choice.value * (self.language is ENGLISH)]
            case Kind.ITEM:
                texts = [choice.label, str(choice.number)]
        return list(dict.fromkeys(filter(None, map(self._words, texts))))


def _meaning(route: Sequence[Arc]) -> Meaning | None:
    return route[-1].to.meaning([arc.fill for arc in route if arc.fill])


grammar_for = lru_cache(GRAMMARS_KEPT)(Grammar)
"""Prompts come back again and again, and the engines know a grammar by its identity."""


def grammar_at(guests: tuple[Guest, ...], opening: Opening, prompt: Prompt, language: Language) -> Grammar:
    answer = Offer(ANSWER, "", slots=prompt.slots if prompt.aloud else ())
    expected = tuple(offer for offer in prompt.offers if offer.command in prompt.expects)
    offers, follow_ups = ((), ()) if opening is Opening.ANSWER else (prompt.offers, prompt.follow_ups)
    return grammar_for(guests, opening, answer, offers, prompt.optional, expected, follow_ups, language)
