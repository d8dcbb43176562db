"""Yes and no. A yes must account for every word, for a refusal is often a yes with something after it."""

from dataclasses import dataclass, replace

from voicemod.protocol.prompts import Kind
from voicemod.words.parsing.chart import FILLER, LIGHT, MARK, STRAY
from voicemod.words.parsing.matching import Piece, cheapest
from voicemod.words.parsing.phrasebook import PhraseKind
from voicemod.words.parsing.sentence import Sentence

_PRICES = {
    PhraseKind.YES: 0.01,
    PhraseKind.NO: 0.01,
    PhraseKind.ECHO: 0.04,
    PhraseKind.AMENDMENT: 0.05,
    PhraseKind.RETRACTION: 0.06,
    PhraseKind.SWAP: 0.06,
    PhraseKind.NEGATION: 0.07,
}
_LOSSES = {PhraseKind.FILLER: FILLER, PhraseKind.JOINER: FILLER, PhraseKind.LIGHT: LIGHT}
_WITH_A_YES = {
    MARK.name,
    PhraseKind.WAKE,
    PhraseKind.YES,
    PhraseKind.ECHO,
    PhraseKind.FILLER,
    PhraseKind.JOINER,
    PhraseKind.AMENDMENT,
}
_AGAINST = (PhraseKind.NO, PhraseKind.RETRACTION, PhraseKind.SWAP, PhraseKind.NEGATION)


@dataclass(frozen=True)
class YesOrNo:
    value: str
    """Empty if it was neither, or both."""
    loss: float
    whole: bool
    """It is about the question, and holds nothing else."""


def yes_or_no(sentence: Sentence, count: str = "") -> YesOrNo:
    """`count` is the number that was read back, which a yes may repeat."""
    cover = cheapest(_pieces(sentence, count), len(sentence.tokens))
    names = [piece.label.name for piece in cover]
    loss, strays = sum(piece.loss for piece in cover), STRAY.name in names
    if PhraseKind.YES in names and _WITH_A_YES.issuperset(names):
        # "Yes, actually" has more to come.
        last = next(name for name in reversed(names) if name in (PhraseKind.YES, PhraseKind.AMENDMENT))
        return YesOrNo(PhraseKind.YES.value * (last == PhraseKind.YES), loss, True)
    leanings = [leaning for clause in _clauses(sentence, cover) if (leaning := _leaning(clause))]
    refused = leanings[-1:] == [PhraseKind.NO]
    return YesOrNo(PhraseKind.NO.value * refused, loss, PhraseKind.NO in leanings and not strays)


def _pieces(sentence: Sentence, count: str) -> list[Piece]:
    pieces = [*sentence.wakes]
    for at in range(len(sentence.tokens)):
        pieces.append(Piece(MARK, at, at + 1) if at in sentence.marks else Piece(STRAY, at, at + 1, 1))
    for phrase in (*_PRICES, *_LOSSES):
        for piece in sentence.phrases[phrase]:
            numbers = {value for _, each in piece.fills if each.kind == Kind.NUMBER for value in each.values}
            if numbers <= {count} and not (piece.end == piece.start + 1 and piece.start in sentence.names):
                loss = piece.loss + _LOSSES.get(phrase, 0)
                pieces.append(replace(piece, loss=loss, price=_PRICES.get(phrase, 0)))
    return pieces


def _clauses(sentence: Sentence, cover: list[Piece]) -> list[list[str]]:
    """Unknown words after "wrong" are left out, for it needs no more. After "no" they may turn it."""
    clauses: list[list[str]] = []
    weak, settled = sentence.covered(PhraseKind.NEGATION, PhraseKind.DENIAL), False
    for piece in cover:
        if piece.start in sentence.boundaries:
            clauses.append([])
            settled = False
        settled |= piece.label.name == PhraseKind.NO and not weak.issuperset(range(piece.start, piece.end))
        if not (settled and piece.label is STRAY):
            clauses[-1].append(piece.label.name)
    return clauses


def _leaning(clause: list[str]) -> str:
    """Unknown words leave it open: "no worries" and "I can't fault it" are no refusals."""
    telling = [name for name in clause if name in (*_AGAINST, PhraseKind.YES, STRAY.name)]
    if PhraseKind.NEGATION in telling:
        rest = telling[telling.index(PhraseKind.NEGATION) + 1 :]
        if any(name in (PhraseKind.NO, PhraseKind.RETRACTION) for name in rest):
            return PhraseKind.YES  # "Don't stop". It is never taken for a yes, but it is no refusal.
        return "" if STRAY.name in rest else PhraseKind.NO
    if telling[-1:] == [STRAY.name]:
        return PhraseKind.YES * (PhraseKind.YES in telling[-2:] and len(telling) > 2)
    return "" if not telling else PhraseKind.YES if telling[-1] == PhraseKind.YES else PhraseKind.NO
