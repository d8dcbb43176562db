"""A count of votes is taken only if it accounts for every number in its sentence. Sums are worked out."""

from collections.abc import Sequence

from voicemod.protocol.prompts import Kind, Prompt
from voicemod.words.parsing.automaton import PLAYERS
from voicemod.words.parsing.drafts import Draft
from voicemod.words.parsing.matching import Piece
from voicemod.words.parsing.mentions import BARE_SEAT
from voicemod.words.parsing.phrasebook import REST, SUM, PhraseKind
from voicemod.words.parsing.sentence import Sentence

_COUNTED = (Kind.NUMBER, Kind.PLAYER)


def is_a_count(draft: Draft) -> bool:
    return draft.label.tally or draft.label.kinds == (Kind.NUMBER,)


def is_in_doubt(draft: Draft, sentence: Sentence, cover: Sequence[Piece], prompt: Prompt) -> bool:
    """Whether it does not add up, or a number or a name stands outside it and was not put right."""
    start, end = draft.piece.start, max(draft.piece.end, *(each.end for each in draft.fills.values()), 0)
    mentions = (each for found in sentence.mentions for each in found if each.values and not each.cost)
    outside = [each for each in mentions if not start <= each.start < end and each.kind in _COUNTED]
    inexact = sentence.covered(PhraseKind.INEXACT)
    if draft.label.given in (SUM, REST):
        inexact.difference_update(range(start, end))
        return bool(outside or inexact or draft.fills or not worked_out(draft, prompt))
    if inexact:
        return True
    if any(each.kind == Kind.PLAYER and each.cost == BARE_SEAT for _, each in draft.piece.fills):
        return True  # The "two" of "three girls and two boys, guilty" is no seat.
    numbers = [int(each.values[0]) for _, each in draft.piece.fills if each.kind == Kind.NUMBER]
    asks = any(not start < at < end for at in sentence.questions)
    if asks or (numbers[1:] and numbers[0] >= numbers[1] != _voters(draft) and sum(numbers) > _voters(draft)):
        return True
    settled, joiners = _settled(sentence, end), sentence.covered(PhraseKind.JOINER)
    others = [each for each in cover if each.label.tally and each.label.name != draft.label.name]
    if others and not sentence.phrases[PhraseKind.RETRACTION]:
        return True
    said = {*draft.values, draft.label.given}
    return any(
        each.kind == Kind.NUMBER or (each.start - 1 in joiners and draft.label.kinds != (PLAYERS,))
        for each in outside
        if each.start >= settled and each.values[0] not in said
    )


def _voters(draft: Draft) -> int:
    return draft.offer.slots[0].choices[-1].number


def _settled(sentence: Sentence, end: int) -> int:
    """What came before the last correction no longer counts."""
    corrections = sentence.covered(
        PhraseKind.RETRACTION, PhraseKind.AMENDMENT, PhraseKind.DENIAL, PhraseKind.EXCLUSION
    )
    excluded = sentence.covered(PhraseKind.EXCLUSION)
    return max((at + 1 for at in corrections if at < end or at in excluded), default=0)


def worked_out(draft: Draft, prompt: Prompt) -> str:
    """Its number; empty if it does not add up at this table."""
    mentions, voters = [mention for _, mention in draft.piece.fills], _voters(draft)
    names = {name for mention in mentions if mention.kind != Kind.NUMBER for name in mention.values}
    amount = len(names) + sum(int(mention.values[0]) for mention in mentions if mention.kind == Kind.NUMBER)
    by_name = prompt.offer("vote")
    if not (by_name and all(map(by_name.slots[0].choice, names))) or amount > voters:
        return ""
    return str({SUM: amount, REST: voters - amount}[draft.label.given])
