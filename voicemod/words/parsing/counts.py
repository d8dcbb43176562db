"""A count of votes is taken only if it accounts for every number in its sentence. Sums are worked out."""

from voicemod.protocol.prompts import Kind, Prompt
from voicemod.words.parsing.automaton import PLAYERS
from voicemod.words.parsing.drafts import Draft
from voicemod.words.parsing.phrasebook import REST, SUM, PhraseKind
from voicemod.words.parsing.sentence import Sentence


def is_a_count(draft: Draft) -> bool:
    return draft.label.tally or draft.label.kinds == (Kind.NUMBER,)


def leaves_some_out(draft: Draft, sentence: Sentence) -> bool:
    """Whether a number, or a name after an "and", stands outside it and was not put right."""
    start, end = draft.piece.start, max(draft.piece.end, *(each.end for each in draft.fills.values()), 0)
    joiners, settled = sentence.covered(PhraseKind.JOINER), _settled(sentence, end)
    for mention in (each for mentions in sentence.mentions for each in mentions if not each.cost):
        if start <= mention.start < end or mention.start < settled or mention.values == ():
            continue
        if mention.kind == Kind.NUMBER and mention.values[0] not in (*draft.values, draft.label.given):
            return True
        if (
            mention.kind == Kind.PLAYER
            and mention.values[0] not in draft.values
            and mention.start - 1 in joiners
        ):
            return draft.label.kinds != (PLAYERS,)
    return False


def _settled(sentence: Sentence, end: int) -> int:
    """What came before the last correction no longer counts."""
    corrections = sentence.covered(
        PhraseKind.RETRACTION, PhraseKind.AMENDMENT, PhraseKind.DENIAL, PhraseKind.EXCLUSION
    )
    excluded = sentence.covered(PhraseKind.EXCLUSION)
    return max((at + 1 for at in corrections if at < end or at in excluded), default=0)


def worked_out(draft: Draft, prompt: Prompt) -> str:
    """Its number; empty if it does not add up at this table."""
    mentions, voters = [mention for _, mention in draft.piece.fills], draft.offer.slots[0].choices[-1].number
    names = {mention.values[0] for mention in mentions if mention.kind == Kind.PLAYER}
    amount = len(names) + sum(int(mention.values[0]) for mention in mentions if mention.kind == Kind.NUMBER)
    by_name = prompt.offer("vote")
    if not (by_name and all(map(by_name.slots[0].choice, names))) or amount > voters:
        return ""
    return str({SUM: amount, REST: voters - amount}[draft.label.given])
