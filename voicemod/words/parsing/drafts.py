"""A command in its clause: who "I" and "him" are, and whether the words around it leave it in doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from voicemod.protocol.inputs import ANSWER
from voicemod.protocol.prompts import Kind, Offer
from voicemod.words.parsing.automaton import PLAYERS, Label
from voicemod.words.parsing.chart import MARK, STRAY, VALUE, is_command
from voicemod.words.parsing.matching import Mention, Piece
from voicemod.words.parsing.phrasebook import LOOKALIKE, PhraseKind
from voicemod.words.parsing.sentence import Sentence
from voicemod.words.parsing.tokens import ASKED

LONGEST_NAME, LOOSE = 2, 0.35
"""In words: the unknown ones that half a command may have, and the loss at which a question is no request."""
IDLE_WORDS = 2
"""More light words than this say something, as in "I'll let it go"."""
_IDLE = (PhraseKind.FILLER, PhraseKind.LIGHT, PhraseKind.JOINER)
_DIVIDING = (MARK.name, PhraseKind.WAKE, PhraseKind.RETRACTION, PhraseKind.AMENDMENT)


@dataclass
class Draft:
    """A command as it has been said so far."""

    label: Label
    offer: Offer
    piece: Piece
    first_person: bool
    fills: dict[int, Mention] = field(default_factory=dict)
    muddied: bool = False
    """Words in its clause are not accounted for, and might turn its meaning."""

    @property
    def values(self) -> set[str]:
        return {value for mention in self.fills.values() for value in mention.values}

    @property
    def missing(self) -> list[int]:
        slots = enumerate(self.offer.slots[: self.label.needs])
        return [
            at for at, slot in slots if at not in self.fills and not slot.unnamed and not self.label.given
        ]

    @property
    def is_half(self) -> bool:
        """It lacks more than the name of "I"."""
        return bool(self.missing) and not (self.first_person and self.missing == [0])

    def slots_for(self, mention: Mention) -> list[int]:
        kinds = enumerate(self.label.kinds[: self.label.needs])
        return [at for at, kind in kinds if mention.kind == (Kind.PLAYER if kind == PLAYERS else kind)]

    def fill(self, slot: int, mention: Mention) -> None:
        """A second value is added to a list, and is a rival to anything else."""
        old = self.fills.setdefault(slot, mention)
        if self.label.kinds[slot] == PLAYERS:
            self.fills[slot] = old._replace(values=tuple(dict.fromkeys(old.values + mention.values)))
        elif old.values != mention.values:
            self.fills[slot] = old._replace(rival=mention.values[0])


class Clauses:
    """A sentence, and the pieces that cover it."""

    def __init__(self, sentence: Sentence, pieces: Sequence[Piece]) -> None:
        self._sentence, self._pieces = sentence, pieces

    def draft(self, index: int, offer: Offer, *, follows: bool) -> Draft:
        """`follows` says that this command may come straight after another, with no word between."""
        sentence, piece = self._sentence, self._pieces[index]
        before, after = next(self._neighbours(index, -1), None), next(self._neighbours(index, 1), None)
        clause = sentence.clause(piece.start, piece.end)
        own = {*range(max(clause.start, before.end if before else 0), after.start if after else clause.stop)}
        draft = Draft(piece.label, offer, piece, not own.isdisjoint(sentence.covered(PhraseKind.ME)))
        for slot, mention in piece.fills:
            if slot is not None:
                draft.fill(slot, mention)
        self._resolve_pronouns(draft, own)
        draft.muddied = bool(before and self._spoils_ahead(before, piece, follows)) or self._is_asked(
            draft, clause
        )
        if piece.label.harmless or piece.label.mild:
            # "Wait, is Ben out?" wants an answer, and no pause. "What was that? Undo it" wants an undo.
            questions = sentence.questions - {piece.start + (piece.start in sentence.marks)}
            if piece.label.mild and sentence.tokens[clause.start - 1].word == ASKED:
                questions.difference_update(range(clause.start))
            draft.muddied |= bool(questions)
            draft.muddied |= any(other.label in (STRAY, VALUE) for other in self._neighbours(index, -1))
            draft.muddied |= any(
                self._spoils_a_mild_one(other, piece) for other in self._neighbours(index, 1)
            )
        else:
            draft.muddied |= bool(after and self._spoils_behind(after, draft))
        if draft.is_half and not piece.label.power:
            draft.muddied |= not self._strays_may_be_a_name()
        return draft

    def _strays_may_be_a_name(self) -> bool:
        """In "can I nominate anonymously?" the unknown word is what is asked about."""
        strays = [self._sentence.tokens[piece.start] for piece in self._pieces if piece.label is STRAY]
        asks = self._sentence.questions or self._sentence.phrases[PhraseKind.REQUEST]
        if asks and not all(token.capital for token in strays):
            return False
        return len(strays) <= LONGEST_NAME

    def _is_asked(self, draft: Draft, clause: range) -> bool:
        """Whether it is asked about, as in "do we need five votes" or "Ana seconded, right?"."""
        sentence, piece = self._sentence, draft.piece
        inside = sentence.questions.intersection(range(piece.start + 2, piece.end))
        if not draft.label.harmless and any(at - 1 in sentence.marks for at in inside):
            return True  # "Ben, are you the Seer?"
        loose = sum(other.loss for other in self._pieces) > LOOSE
        if any(
            clause.start <= at < piece.start or (loose and at in clause and not piece.start < at < piece.end)
            for at in sentence.questions
        ):
            return True
        tags = sentence.covered(PhraseKind.FILLER) | sentence.marks
        end = next((at for at in range(clause.stop, len(sentence.tokens)) if at not in tags), None)
        if all(token.word != ASKED for token in sentence.tokens[piece.end - 1 : end]):
            return False
        if sentence.covered(PhraseKind.REQUEST) or (draft.first_person and 0 not in draft.fills):
            return False
        reported = (
            0 in draft.fills
            or draft.label.power
            or not sentence.names.isdisjoint(range(clause.start, piece.start))
        )
        return loose or (
            not draft.label.harmless
            and reported
            and clause.stop - clause.start > 2
            and draft.label.name != ANSWER
        )

    def stands_alone(self, index: int) -> bool:
        return not any(other.label in (STRAY, LOOKALIKE) for other in self._both_sides(index))

    def is_denied(self, index: int) -> bool:
        """A "no" negates in "no more time", while "no I nominate Ben" only lacks its comma."""
        sentence, piece = self._sentence, self._pieces[index]
        apart = piece.start in sentence.marks | sentence.covered(PhraseKind.LIGHT) or _opens_with_a_value(
            piece
        )
        return self._pieces[index - 1].label.name == PhraseKind.DENIAL and not apart

    def may_be_undone(self, draft: Draft) -> bool:
        """There is no end to the ways of taking something back, so what follows must be known not to."""
        clauses: dict[int, list[Piece]] = {}
        end = max(draft.piece.end, *(mention.end for mention in draft.fills.values()), 0)
        for piece in self._pieces:
            if (first := self._sentence.clause(piece.start, piece.start).start) >= end:
                clauses.setdefault(first, []).append(piece)
        return not all(map(self._is_innocuous, clauses.values()))

    def _is_innocuous(self, clause: list[Piece]) -> bool:
        if any(
            p.label.name == PhraseKind.REASON or self._holds(PhraseKind.REMARK, p.start, p.end)
            for p in clause
        ):
            return True
        if any(piece.start in self._sentence.questions and not is_command(piece) for piece in clause):
            return False  # "I say I nominate Ben, is that how it works?"
        light = sum(piece.end - piece.start for piece in clause if piece.label.name == PhraseKind.LIGHT)
        idle = light <= IDLE_WORDS or any(map(is_command, clause))
        return idle and not any(piece.label is STRAY for piece in clause)

    def _holds(self, phrase: PhraseKind, start: int, end: int) -> bool:
        return not self._sentence.covered(phrase).isdisjoint(range(start, end))

    def _spoils_ahead(self, before: Piece, piece: Piece, follows: bool) -> bool:
        joined = self._holds(PhraseKind.JOINER, before.end, piece.start)
        if is_command(before):
            # In "how do I nominate Ben" the move is only a part of the question.
            same = before.label.name == piece.label.name
            return not (same or joined or (follows and not before.label.harmless))
        if before.label is VALUE:
            return not self._holds(PhraseKind.INTRODUCTION, before.start, before.end)
        # An "and" ends what came before, unless it joins an unknown name to a known one.
        return before.label in (STRAY, LOOKALIKE) and (_opens_with_a_value(piece) or not joined)

    def _spoils_behind(self, after: Piece, draft: Draft) -> bool:
        if draft.is_half or (draft.missing and draft.label.power):
            return False  # Half a command only brings a question, and the unknown word is likely the name.
        if after.label is VALUE:
            return not draft.slots_for(after.fills[0][1]) and not self._holds(
                PhraseKind.INTRODUCTION, after.start, after.end
            )
        tail = not draft.label.tally and self._holds(PhraseKind.TAIL, draft.piece.end, after.start + 1)
        return after.label in (STRAY, LOOKALIKE) and not tail

    def _spoils_a_mild_one(self, after: Piece, piece: Piece) -> bool:
        """Behind a pause or the like there may be a purpose, as in "a break for cake", or the same again."""
        if is_command(after):
            joined = self._holds(PhraseKind.JOINER, piece.end, after.start)
            return not joined and after.label.name != piece.label.name
        purpose = piece.label.mild and self._holds(PhraseKind.PURPOSE, piece.end, after.start + 1)
        return after.label in (STRAY, VALUE) and not purpose

    def _both_sides(self, index: int) -> list[Piece]:
        return [*self._neighbours(index, -1), *self._neighbours(index, 1)]

    def _neighbours(self, index: int, step: int) -> Iterator[Piece]:
        """The pieces on one side of this one, in its clause, but for fillers and light words."""
        boundaries, pieces = self._sentence.boundaries, self._pieces
        while 0 <= index + step < len(pieces) and pieces[max(index, index + step)].start not in boundaries:
            index += step
            if pieces[index].label.name in _DIVIDING:
                return
            if pieces[index].label.name not in _IDLE:
                yield pieces[index]

    def _resolve_pronouns(self, draft: Draft, own: set[int]) -> None:
        """As in "Ben is too quiet, so I nominate him", where only one other player has been named."""
        named = {
            mention.values: mention
            for mentions in self._sentence.mentions[: draft.piece.start]
            for mention in mentions
            if mention.kind == Kind.PLAYER and not mention.cost and draft.values.isdisjoint(mention.values)
        }
        if len(named) != 1:
            return
        for slot, kind in reversed(list(enumerate(draft.label.kinds[: draft.label.needs]))):
            acts = slot == 0 and draft.offer.own
            pronouns = self._sentence.covered(PhraseKind.ACTOR if acts else PhraseKind.TARGET)
            if kind == Kind.PLAYER and slot not in draft.fills and own & pronouns:
                if not (acts and draft.first_person):
                    (draft.fills[slot],) = named.values()
                return


def _opens_with_a_value(piece: Piece) -> bool:
    return any(mention.start == piece.start for _, mention in piece.fills)
