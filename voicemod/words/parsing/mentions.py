"""The players, numbers, cards and letters that a sentence may name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from anyascii import anyascii

from voicemod.protocol.guests import Guest
from voicemod.protocol.prompts import Kind, Prompt
from voicemod.words.parsing.automaton import ANY, PLAYERS
from voicemod.words.parsing.matching import Mention
from voicemod.words.parsing.phrasebook import Phrasebook, named
from voicemod.words.parsing.tokens import ASKED, BREAK, Token, Tokenizer, Words

NameMatcher = Callable[[str, tuple[Guest, ...]], Mapping[str, float]]
"""From one or two lower-case words to the guests whom they may mean, each with a likeness up to 1."""

LIKE, HOMOPHONE, CLOSE = 0.7, 0.95, 0.08
"""The least likeness of an unknown word, and of one that the language knows; and the lead that is no lead."""
BARE_SEAT, UNCAPITALISED, UNLIKELY, WILDCARD = 0.35, 0.5, 0.5, 0.4
LONGEST, LONGEST_NUMBER, TWENTY = 8, 3, 20


@lru_cache(maxsize=1024)
def by_spelling(words: str, guests: tuple[Guest, ...]) -> Mapping[str, float]:
    said = _letters(words)
    return {
        guest.name: max(SequenceMatcher(None, said, _letters(form)).ratio() for form in _forms(guest))
        for guest in guests
    }


def _forms(guest: Guest) -> Iterator[str]:
    return filter(None, (guest.name, guest.say, *guest.aliases))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, anyascii(text))).lower()


@lru_cache(maxsize=8)
def _names(guests: tuple[Guest, ...], tokenizer: Tokenizer) -> dict[str, list[str]]:
    """Spaces do not count, so that "Mary Jane", "Maryjane" and "No-ah" are found however they are cut."""
    names: dict[str, list[str]] = {}
    for guest in guests:
        spelt = {"".join(token.written for token in tokenizer.tokens(form)) for form in _forms(guest)}
        for key in spelt | {"".join(tokenizer.words(guest.name))}:  # The second has "María" for "Mª".
            names.setdefault(key, []).append(guest.name)
    return names


class MentionFinder:
    def __init__(
        self, tokens: Sequence[Token], book: Phrasebook, guests: tuple[Guest, ...], match_name: NameMatcher
    ) -> None:
        self._tokens, self._book, self._guests, self._match_name = tokens, book, guests, match_name
        self._words = tuple(token.word for token in tokens)
        self._known = [
            not book.known.isdisjoint((word, *book.tokenizer.stems(word))) or word.isdecimal()
            for word in self._words
        ]
        self._cased = any(token.capital for token in tokens[2:])

    def find(self, prompt: Prompt) -> list[list[Mention]]:
        """Those that begin at each token."""
        book = self._book
        items = [choice for slot in prompt.slots if slot.kind is Kind.ITEM for choice in slot.choices]
        own = {
            card: name for card, name in named(prompt, Kind.CARD).items() if (card, name) not in book.names
        }
        cards = book.cards | {book.tokenizer.words(name): card for card, name in own.items()}
        entries = {book.tokenizer.words(text): c.value for c in items for text in (c.label, str(c.number))}
        found = [
            [
                *self._players(at),
                *(Mention(Kind.NUMBER, (str(number),), at, end) for number, end in self._numbers(at)),
                *self._listed(at, Kind.CARD, cards),
                *self._listed(at, Kind.LETTER, book.letters),
                *self._listed(at, Kind.ITEM, entries),
            ]
            for at in range(len(self._words))
        ]
        for at, mentions in enumerate(found):
            if not mentions and not self._known[at]:
                mentions.append(Mention(ANY, (), at, at + 1, WILDCARD))
            mentions += self._lists(at, found)
        return found

    def _spans(self, at: int) -> Iterator[tuple[Words, int]]:
        for end in range(at + 1, min(at + LONGEST, len(self._words)) + 1):
            yield self._words[at:end], end

    def _listed(self, at: int, kind: Kind, values: Mapping[Words, str]) -> Iterator[Mention]:
        for words, end in self._spans(at):
            if words in values:
                yield Mention(kind, (values[words],), at, end)
            elif kind is Kind.CARD:
                for stem in self._book.tokenizer.stems(words[-1]):
                    if card := values.get((*words[:-1], stem)):
                        yield Mention(kind, (card,), at, end, UNLIKELY / 2)

    def _numbers(self, at: int) -> list[tuple[int, int]]:
        """The longest that begins here, with its end. None begins inside another, as in "twenty one"."""
        numbers = self._book.numbers
        if at >= len(self._words) or (at and self._words[at - 1 : at + 1] in numbers):
            return []
        if (word := self._words[at]).isdecimal():
            return [(int(word), at + 1)] if len(word) <= LONGEST_NUMBER else []
        if self._in_two_parts(at - 2):
            return []
        return (
            self._in_two_parts(at) or [(numbers[w], end) for w, end in self._spans(at) if w in numbers][-1:]
        )

    def _in_two_parts(self, at: int) -> list[tuple[int, int]]:
        """As in "veinte y un"."""
        book, (tens, joiner, unit) = self._book, (*self._words[max(at, 0) :], "", "", "")[:3]
        whole, rest = book.numbers.get((tens,)), book.numbers.get((unit,)) or book.misheard.get((unit,), 0)
        return (
            [(whole + rest, at + 3)] if whole == TWENTY and joiner in book.joiners and 0 < rest < 10 else []
        )

    def _seat(self, number: int, start: int, end: int, cost: float = 0) -> Iterator[Mention]:
        if 0 < number <= len(self._guests):
            yield Mention(Kind.PLAYER, (self._guests[number - 1].name,), start, end, cost)

    def _players(self, at: int) -> Iterator[Mention]:
        for number, end in self._numbers(at):
            yield from self._seat(number, at, end, BARE_SEAT)
        for words, after in self._spans(at):
            if words in self._book.seats:
                for number, end in self._numbers(after):
                    yield from self._seat(number, at, end)
                if number := self._book.misheard.get(self._words[after : after + 1], 0):
                    yield from self._seat(number, at, after + 1, UNLIKELY)
        if self._tokens[at].written:
            yield from list(self._named(at)) or self._nearly_named(at)

    def _named(self, at: int) -> Iterator[Mention]:
        names, key = _names(self._guests, self._book.tokenizer), ""
        for end, token in enumerate(self._tokens[at : at + LONGEST], at + 1):
            key += token.written
            if token.written and key in names:
                # Among capitals, a small "will" is a word and no guest. A comma is seldom inside a name.
                small = self._cased and not self._tokens[at].capital and self._known[at]
                unlikely = small or BREAK in self._words[at:end]
                first, rival, *_ = *names[key], ""
                yield Mention(Kind.PLAYER, (first,), at, end, UNCAPITALISED * unlikely, rival)

    def _nearly_named(self, at: int) -> Iterator[Mention]:
        for end in (at + 1, at + 2):
            tokens = self._tokens[at:end]
            if not all(token.written and not token.word.isdecimal() for token in tokens):
                return
            if end > at + 1 and any(self._named(at + 1)):
                return
            known = any(self._known[at:end])
            if known and self._match_name is by_spelling:
                continue  # Only a sound can be both a word and another name.
            likes = self._match_name(" ".join(token.written for token in tokens), self._guests)
            ranked = sorted(likes, key=lambda name: -likes[name])
            if ranked and (best := likes[ranked[0]]) >= (HOMOPHONE if known else LIKE):
                rival = next((name for name in ranked[1:] if likes[name] > best - CLOSE), "")
                cost = (1 - best) * (end - at) + UNLIKELY * known
                yield Mention(Kind.PLAYER, (ranked[0],), at, end, cost, rival)

    def _lists(self, start: int, found: Sequence[Sequence[Mention]]) -> list[Mention]:
        """A list begins with no bare number, for "five vote guilty" counts hands."""
        lists: list[Mention] = []
        at, values, cost = start, tuple[str, ...](), 0.0
        while players := [m for m in found[at] if m.kind == Kind.PLAYER and (lists or not self._numbers(at))]:
            # "Mary, Jane" is two, though there be a Mary Jane.
            player = min(
                players, key=lambda m: (BREAK in self._words[m.start : m.end], m.start - m.end, m.cost)
            )
            values, cost, at = values + player.values, cost + player.cost, player.end
            lists.append(
                Mention(PLAYERS, values, start, at, cost, player.rival or (lists[-1].rival if lists else ""))
            )
            while at < len(found) - 1 and self._words[at] in (BREAK, ASKED, *self._book.joiners):
                at += 1
        return lists
