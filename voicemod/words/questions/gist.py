"""A sentence as it is matched: with stand-ins for its names, and one word for all that mean the same."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import pairwise, takewhile

from voicemod.game.table import Table
from voicemod.protocol.prompts import Choice, Kind, Prompt, Slot
from voicemod.words.language import Language
from voicemod.words.parsing.automaton import Label, automaton
from voicemod.words.parsing.matching import Mention, Piece, find
from voicemod.words.parsing.mentions import by_spelling
from voicemod.words.parsing.phrasebook import PhraseKind
from voicemod.words.parsing.sentence import Sentence
from voicemod.words.parsing.templates import TemplateParser
from voicemod.words.parsing.tokens import Words, normalised
from voicemod.words.questions.subjects import SHARED, Inquiry, Period

MOST_CHARACTERS, LONGEST_SOUND, LONGEST_PHRASE = 300, 40, 4
MISSPELT_NAME, MISSPELT_CARD, SHORTEST_MISSPELT_CARD = 0.26, 0.8, 5
"""The most that a near name may cost as a mention, and the least likeness of a word to a card's name."""
OPENING = 3
"""A second question begins within so many words of its "and", as in "and tell us who is out"."""
_CLAUSE_END = re.compile(r"[,.;:?!]")
_STAND_INS: dict[str, str] = {Kind.PLAYER: "john", Kind.CARD: "wizard", Kind.NUMBER: "five"}
"""Words that the sentence model knows, so that one example serves for every name."""
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
_PRONOUNCED, _ANY_ENDING = "pronounced", "*"


class GistReader:
    def __init__(self, language: Language) -> None:
        self._language, self._book = language, language.phrasebook
        shared, words = language.words(SHARED), self._book.tokenizer.words
        self._vocabulary: set[str] = set()
        """The examples' words. None of those is taken for a misspelt name."""
        self._senses: dict[Words, str] = {}
        self._stems: dict[str, str] = {}
        for sense, texts in shared.get("senses", {}).items():
            for text in filter(words, texts.split(",")):
                if text.endswith(_ANY_ENDING):
                    self._stems[words(text)[0]] = sense
                else:
                    self._senses[words(text)] = sense
        parser = TemplateParser({}, words)
        entries = {**shared.get("periods", {}), **shared.get("implied", {})}
        entries[_PRONOUNCED] = shared.get(_PRONOUNCED, "")
        self._phrases = automaton((parser.parse(text), Label(name)) for name, text in entries.items())
        nicknames = shared.get("nicknames", {}).items()
        self._nicknames = automaton((parser.parse(text), Label(card)) for card, text in nicknames)

    def of_example(self, example: str) -> Words:
        for kind in _STAND_INS:
            example = example.replace(f"{{{kind}}}'s", f"{{{kind}}}").replace(f"{{{kind}}}", f"xx{kind}")
        words = self._book.tokenizer.words(example)
        self._vocabulary.update(words)
        return self._in_senses(words)

    def read(self, text: str, table: Table) -> list[tuple[Words, Inquiry]]:
        """Its words, and all of the question but its subject.

        There are two where a guest's name is also a word or a card, as Will and Hunter are.
        """
        text, roles = normalised(text[:MOST_CHARACTERS]), self._language.cards(table.roles)
        cards = tuple(
            Choice(role.id, name, 0) for role in roles.values() for name in (role.plural, role.name)
        )
        tokens = list(self._book.tokenizer.tokens(text))
        sentence = Sentence(
            tokens, self._book, table.guests, by_spelling, Prompt(slots=(Slot(Kind.CARD, "", cards),))
        )
        for piece in find(self._nicknames, sentence.forms, sentence.mentions, [()] * len(sentence.tokens)):
            nickname = Mention(Kind.CARD, (piece.label.name,), piece.start, piece.end, MISSPELT_NAME)
            inside = (each for found in sentence.mentions[piece.start : piece.end] for each in found)
            if all(each.kind != Kind.CARD or each.values[0] not in table.roles.entries for each in inside):
                sentence.mentions[piece.start].append(nickname)  # A host may have a card of that very name.
        readings = dict.fromkeys(tuple(self._mentions(sentence, table, wary)) for wary in (False, True))
        return [
            (self._words(sentence, table, each), self._about(text, sentence, table, each))
            for each in readings
        ]

    def halves(self, text: str) -> list[str]:
        """Of two questions in one breath, as in "who is out, and how long have we got"; or else none."""
        text = normalised(text[:MOST_CHARACTERS])
        sentence = self._without_a_table(text)
        starts = {piece.start for piece in sentence.phrases[PhraseKind.QUESTION]}
        for joiner in sentence.phrases[PhraseKind.JOINER]:
            opening = takewhile(lambda at: at not in sentence.marks, range(joiner.end, joiner.end + OPENING))
            if joiner.start > 1 and not starts.isdisjoint(opening):
                return [
                    text[: sentence.tokens[joiner.start].span[0]],
                    text[sentence.tokens[joiner.end].span[0] :],
                ]
        return []

    def outer_clauses(self, text: str) -> list[str]:
        """The last and the first, if it has several. If one of them asks, the other only gives a reason."""
        clauses = [each for each in _CLAUSE_END.split(text[:MOST_CHARACTERS]) if len(each.split()) > 1]
        outer = [clauses[-1], clauses[0]] if len(clauses) > 1 else []
        return [each for each in outer if self._without_a_table(each).questions] or outer

    def _without_a_table(self, text: str) -> Sentence:
        return Sentence(list(self._book.tokenizer.tokens(text)), self._book, (), by_spelling, Prompt())

    def _in_senses(self, words: Sequence[str]) -> Words:
        senses, at = list[str](), 0
        while at < len(words):
            spans = (tuple(words[at : at + length]) for length in range(LONGEST_PHRASE, 0, -1))
            phrase = next((span for span in spans if span in self._senses), (word := words[at],))
            stems = (word[:end] for end in range(len(word), 2, -1) if word[:end] in self._stems)
            sense = self._senses.get(phrase) or self._stems.get(next(stems, ""), word)
            senses += _STAND_INS.get(word[2:], sense).split() if word.startswith("xx") else sense.split()
            at += len(phrase)
        return tuple(word for word in senses if word != "-")

    def _mentions(self, sentence: Sentence, table: Table, wary: bool) -> Iterator[Mention]:
        """From left to right, the longest at each word."""
        end = 0
        for at, found in enumerate(sentence.mentions):
            fitting = [each for each in found if self._counts(each, sentence, wary)]
            if at >= end and (fitting := fitting or self._misspelt(at, sentence, table)):
                best = max(fitting, key=lambda each: (each.end, -each.cost, each.kind == Kind.PLAYER))
                end = best.end
                yield best

    def _counts(self, mention: Mention, sentence: Sentence, wary: bool) -> bool:
        token = sentence.tokens[mention.start]
        if mention.kind == Kind.NUMBER:  # "One" and "two" are seldom any number, as in "two nights running".
            return int(mention.values[0]) not in (1, 2) or token.word.isdecimal()
        if mention.kind != Kind.PLAYER:
            return mention.kind == Kind.CARD
        common = token.word in self._vocabulary or token.word in self._book.known
        if mention.cost:
            has_a_sense = self._in_senses([token.word]) != (token.word,)
            return mention.cost < MISSPELT_NAME and not (common or has_a_sense)
        return not (wary and common and mention.end == mention.start + 1)

    def _misspelt(self, at: int, sentence: Sentence, table: Table) -> list[Mention]:
        word = sentence.tokens[at].word
        if len(word) < SHORTEST_MISSPELT_CARD or word in self._vocabulary or word in self._book.known:
            return []
        names = {words[0]: card for words, card in self._book.cards.items() if len(words) == 1}
        close = get_close_matches(word, names, 1, MISSPELT_CARD) if self._in_senses([word]) == (word,) else ()
        return [
            Mention(Kind.CARD, (names[name],), at, at + 1) for name in close if names[name] in table.roles
        ]

    def _words(self, sentence: Sentence, table: Table, mentions: Sequence[Mention]) -> Words:
        tokens, idle = sentence.tokens, sentence.marks | self._courtesies(sentence)
        slip = max(sentence.covered(PhraseKind.RETRACTION), default=0)
        if any(at > slip for at in sentence.questions):  # "Who's alive, I mean, who's dead?"
            idle, mentions = idle.union(range(slip + 1)), [each for each in mentions if each.start > slip]
        words = {at: token.word for at, token in enumerate(tokens) if at not in idle}
        for mention in mentions:
            # The wolves and the villagers have examples of their own.
            plain = mention.kind == Kind.CARD and not table.roles[mention.values[0]].special
            if plain and mention.values[0] not in table.roles.entries:
                continue
            by_seat = mention.kind == Kind.PLAYER and (tokens[mention.start].word,) in self._book.seats
            clitic = tokens[mention.end].span == tokens[mention.end - 1].span
            for at in range(mention.start + by_seat, mention.end + clitic):
                words.pop(at, None)
            stand_in = f"xx{Kind.NUMBER if by_seat else mention.kind}"
            words[mention.start + by_seat] = mention.values[0] if plain else stand_in
        return self._in_senses([words[at] for at in sorted(words)])

    def _courtesies(self, sentence: Sentence) -> set[int]:
        """The wake word, and any clause such as "um, sorry" that is not all there is."""
        idle = sentence.covered(PhraseKind.FILLER, PhraseKind.AMENDMENT)
        wakes = {at for wake in sentence.wakes for at in range(wake.start, wake.end)}
        clauses = [set(range(start + 1, end)) - wakes for start, end in pairwise(sorted(sentence.marks))]
        if all(clause <= idle for clause in clauses):
            return wakes
        return wakes.union(*(clause for clause in clauses if clause <= idle))

    def _about(self, text: str, sentence: Sentence, table: Table, mentions: Sequence[Mention]) -> Inquiry:
        # "The Seer, no, I mean the Mayor" is about the Mayor.
        afterthoughts = {each.start for each in sentence.phrases[PhraseKind.AFTERTHOUGHT]}
        slip = max(sentence.covered(PhraseKind.RETRACTION, PhraseKind.EXCLUSION) | afterthoughts, default=0)
        later = {each.kind for each in mentions if each.start > slip}
        mentions = [each for each in mentions if each.start > slip or each.kind not in later]
        seats = {guest.name: seat for seat, guest in enumerate(table.guests, 1)}
        phrases = list(find(self._phrases, sentence.forms, sentence.mentions, [()] * len(sentence.tokens)))
        named = [each.values[0] for each in mentions if each.kind == Kind.CARD]
        implied = [piece.label.name for piece in phrases if piece.label.name in (*table.deck, *table.spare)]
        question = Inquiry(
            "",
            players=tuple(
                dict.fromkeys(seats[each.values[0]] for each in mentions if each.kind == Kind.PLAYER)
            ),
            cards=tuple(
                dict.fromkeys(named + implied * all(not table.roles[card].special for card in named))
            ),
            sound=_sound(text, sentence, [piece for piece in phrases if piece.label.name == _PRONOUNCED]),
            denies=bool(sentence.covered(PhraseKind.NEGATION, PhraseKind.DENIAL)),
            taken_back=max(afterthoughts, default=0) > 1,
            first_person=not {"i", "me", "my", "myself"}.isdisjoint(self._words(sentence, table, mentions)),
        )
        return _with_period(question, [each for each in phrases if each.label.name in (*Period, *_ORDINALS)])


def _with_period(question: Inquiry, pieces: Sequence[Piece]) -> Inquiry:
    if not pieces:
        return question
    piece = max(pieces, key=lambda each: each.end - each.start)
    if piece.label.name in _ORDINALS:
        return replace(question, period=Period.NUMBERED, round=_ORDINALS[piece.label.name])
    numbers = (int(mention.values[0]) for _, mention in piece.fills if mention.kind == Kind.NUMBER)
    return replace(question, period=Period(piece.label.name), round=next(numbers, 0))


def _sound(text: str, sentence: Sentence, pieces: Sequence[Piece]) -> str:
    """The rest of the clause after "pronounced", in letters alone: an engine may obey other marks."""
    if not pieces:
        return ""
    start = max(piece.end for piece in pieces)
    while start in sentence.marks and start < len(sentence.tokens) - 1:
        start += 1
    tokens = sentence.tokens[start : sentence.clause(start, start + 1).stop]
    sound = " ".join(text[slice(*token.span)] for token in tokens if token.written)
    return sound if len(sound) <= LONGEST_SOUND else ""
