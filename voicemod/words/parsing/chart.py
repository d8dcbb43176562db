"""Every way to read each stretch of a sentence, with its cost. The cheapest cover is what was said."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from voicemod.protocol.prompts import Kind
from voicemod.words.parsing.automaton import AutomatonState, Label
from voicemod.words.parsing.matching import Piece, Skip, cheapest, find
from voicemod.words.parsing.phrasebook import LOOKALIKE, PHRASES, PhraseKind
from voicemod.words.parsing.sentence import Sentence

MARK, STRAY, VALUE = Label("mark"), Label("stray"), Label("value")
"""Punctuation, a word that nothing accounts for, and a player, number or card that stands in no command."""

FILLER, LIGHT, NEAR, REASON = 0.02, 0.1, 0.12, 0.2
"""What passing over a word costs. One that nothing accounts for costs 1."""
ACROSS_A_BREAK, ACROSS_A_NEGATION, ACROSS_A_NAME, PAST_A_NAME = 0.4, 0.6, 0.3, 0.7
"""The last two are for a light word that is also a guest's name, inside a command and outside."""
OPENER = 0.6
"""What it costs to begin a reason: more than a command, which it would otherwise swallow."""
_VALUES: dict[str, float] = {Kind.PLAYER: 0.6, Kind.NUMBER: 0.6, Kind.CARD: 0.7, Kind.LETTER: 0.8}
_PRICES = {
    PhraseKind.NEGATION: 0.45,
    PhraseKind.DENIAL: 0.3,
    PhraseKind.CONDITION: 0.45,
    PhraseKind.EXCLUSION: 0.4,
    PhraseKind.OTHER_ACTOR: 0.6,
    PhraseKind.SWAP: 0.1,
    PhraseKind.JOINER: 0.05,
}
_SECOND_THOUGHTS = {PhraseKind.RETRACTION: 0.01, PhraseKind.AMENDMENT: 0.015}
_NO_COMMANDS = frozenset({MARK, STRAY, VALUE, LOOKALIKE, *PHRASES.values()})


def is_command(piece: Piece) -> bool:
    return piece.label not in _NO_COMMANDS


class Chart:
    def __init__(self, sentence: Sentence, commands: Iterable[AutomatonState]) -> None:
        self._sentence = sentence
        self._idle = list(self._idle_pieces())
        self._light = {at for piece in self._idle for at in range(piece.start, piece.end)} - sentence.names
        skips = self._skips()
        found = (piece for root in commands for piece in find(root, sentence.forms, sentence.mentions, skips))
        self._commands = [each for piece in found for each in self._with_near_words(piece)]
        self._others = [*self._plain_pieces(), *self._reasons()]

    def cover(self, price: Callable[[Piece], float | None], *, second_thoughts: bool = True) -> list[Piece]:
        """`price` is a command's, or `None` to leave it out."""
        pieces = [*self._others, *(self._priced(_SECOND_THOUGHTS) if second_thoughts else ())]
        for piece in self._commands:
            if (cost := price(piece)) is not None:
                pieces.append(replace(piece, price=cost))
        return cheapest(pieces, len(self._sentence.tokens))

    def _priced(self, prices: dict[PhraseKind, float]) -> Iterator[Piece]:
        for phrase, price in prices.items():
            yield from (replace(piece, price=price) for piece in self._sentence.phrases[phrase])

    def _idle_pieces(self) -> Iterator[Piece]:
        """Fillers and light words. "Is Ben on trial?" asks, so its first word is not passed over."""
        sentence = self._sentence
        inverted = {
            piece.start
            for piece in sentence.phrases[PhraseKind.INVERTED]
            if piece.start - 1 in sentence.boundaries
        }
        kept = inverted | sentence.covered(PhraseKind.NEGATION, PhraseKind.DENIAL, PhraseKind.CONDITION)
        kept |= {at for at in sentence.names if sentence.tokens[at].capital}
        for phrase, cost in (
            (PhraseKind.FILLER, FILLER),
            (PhraseKind.LIGHT, LIGHT),
            (PhraseKind.JOINER, LIGHT),
        ):
            for piece in sentence.phrases[phrase]:
                if piece.end > piece.start + 1 or piece.start not in kept:
                    yield replace(piece, loss=piece.loss + cost)

    def _is_a_name(self, piece: Piece) -> bool:
        return piece.end == piece.start + 1 and piece.start in self._sentence.names

    def _skips(self) -> list[list[Skip]]:
        sentence = self._sentence
        skips: list[list[Skip]] = [[] for _ in sentence.tokens]
        me = sentence.covered(PhraseKind.ME)
        for piece in self._idle:
            if piece.start in sentence.wary and piece.label.name != PhraseKind.FILLER:
                continue
            cost = ACROSS_A_NAME if self._is_a_name(piece) else piece.loss
            filler = piece.label.name == PhraseKind.FILLER
            skips[piece.start].append(
                Skip(piece.end, cost, filler=filler, subject=piece.start in me and not filler)
            )
        for piece in (
            *sentence.wakes,
            *(each for each in self._idle if each.label.name == PhraseKind.FILLER),
        ):
            if {piece.start - 1, piece.end} <= sentence.marks:  # The commas around an "um" end no clause.
                skips[piece.start - 1].append(Skip(piece.end + 1, ACROSS_A_BREAK / 2))
        for piece in sentence.wakes:
            skips[piece.start].append(Skip(piece.end))
        for piece in (*sentence.phrases[PhraseKind.NEGATION], *sentence.phrases[PhraseKind.DENIAL]):
            skips[piece.start].append(Skip(piece.end, ACROSS_A_NEGATION, negates=True))
        guarded = sentence.wary | sentence.names
        for at, mentions in enumerate(sentence.mentions):
            if at in sentence.marks:
                skips[at].append(Skip(at + 1, ACROSS_A_BREAK))
            elif not (at in self._light or at in guarded or any(m.kind == Kind.NUMBER for m in mentions)):
                skips[at].append(Skip(at + 1, stranger=True))
        return skips

    def _with_near_words(self, piece: Piece) -> Iterator[Piece]:
        """The piece, if the strangers in it are near words; and again with the near words on either side."""
        label, sentence = piece.label, self._sentence
        if any(label.near.isdisjoint(sentence.forms[at]) for at in piece.strangers):
            return
        loss = piece.loss + NEAR * len(piece.strangers)
        for start in (piece.start, *self._reach(piece.start - 1, -1, label)):
            for last in (piece.end - 1, *self._reach(piece.end, 1, label)):
                more = NEAR * (piece.start - start + last + 1 - piece.end)
                yield Piece(label, start, last + 1, loss + more, piece.fills, negated=piece.negated)

    def _reach(self, at: int, step: int, label: Label) -> Iterator[int]:
        sentence = self._sentence
        while label.near and 0 < at < len(sentence.tokens) and at not in sentence.marks:
            if at in sentence.wary or at in sentence.names:
                return
            if not label.near.isdisjoint(sentence.forms[at]):
                yield at
            elif at not in self._light:
                return
            at += step

    def _plain_pieces(self) -> Iterator[Piece]:
        sentence = self._sentence
        for at, mentions in enumerate(sentence.mentions):
            yield Piece(MARK, at, at + 1) if at in sentence.marks else Piece(STRAY, at, at + 1, 1)
            for mention in mentions:
                if mention.kind in _VALUES:
                    fills = ((None, mention),)
                    yield Piece(VALUE, at, mention.end, mention.cost, fills, price=_VALUES[mention.kind])
        yield from (
            replace(each, price=PAST_A_NAME) if self._is_a_name(each) else each for each in self._idle
        )
        yield from sentence.wakes
        yield from self._priced(_PRICES)

    def _reasons(self) -> Iterator[Piece]:
        """A reason takes whatever follows it in its clause, but for a second thought."""
        sentence = self._sentence
        stops = sentence.marks | {wake.start for wake in sentence.wakes}
        stops |= sentence.covered(PhraseKind.RETRACTION, PhraseKind.AMENDMENT, PhraseKind.CONDITION)
        for denial in sentence.phrases[PhraseKind.DENIAL]:
            corrects = any(each.kind in (Kind.PLAYER, Kind.NUMBER) for each in sentence.mentions[denial.end])
            if corrects or denial.end in sentence.marks:
                stops.add(denial.start)
        for opener in sentence.phrases[PhraseKind.REASON]:
            stop = min(at for at in (*stops, len(sentence.tokens)) if at >= opener.end)
            for end in {stop, *(at for at in sentence.boundaries if opener.end < at < stop)}:
                yield replace(opener, end=end, loss=REASON * (end - opener.end), price=OPENER)
