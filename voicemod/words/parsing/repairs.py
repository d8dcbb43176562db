"""From a sentence's pieces, in order, to the commands that still stand when the speaker has finished."""

from collections.abc import Callable, Sequence
from enum import IntEnum

from voicemod.protocol.prompts import Kind, Offer
from voicemod.words.parsing.automaton import PLAYERS, Label
from voicemod.words.parsing.chart import STRAY, VALUE, is_command
from voicemod.words.parsing.drafts import Clauses, Draft
from voicemod.words.parsing.matching import Mention, Piece
from voicemod.words.parsing.mentions import BARE_SEAT
from voicemod.words.parsing.phrasebook import LOOKALIKE, PhraseKind
from voicemod.words.parsing.sentence import Sentence

UNDO = "undo"
LEFTOVER = 0.5


class Misgiving(IntEnum):
    NONE = 0
    SLIGHT = 1
    """After "sorry" a command stands, if nothing else follows."""
    GRAVE = 2
    """After "no, wait" it falls, unless it is put right."""


class Repairs:
    def __init__(
        self,
        sentence: Sentence,
        pieces: Sequence[Piece],
        offer_for: Callable[[Label], Offer | None],
        follow_ups: Sequence[Offer],
    ) -> None:
        self._sentence, self._pieces, self._offer_for = sentence, pieces, offer_for
        self._follow_ups = {offer.command: offer for offer in follow_ups}
        self._clauses = Clauses(sentence, pieces)
        self.drafts: list[Draft] = []
        self.withdrawn = False
        """A command was negated or taken back."""
        self.leftover = 0.0
        """How many values stand alone and go nowhere, in words of loss."""
        self._misgiving = Misgiving.NONE
        self._negating = self._negation_spent = self._joined = False
        self._excluded = ""
        self._speaker: Mention | None = None
        self._introduced = sentence.covered(PhraseKind.INTRODUCTION)
        for index, piece in enumerate(pieces):
            self._take(index, piece)
        if self._misgiving is Misgiving.GRAVE or self._is_conditional():
            self._withdraw()
        for draft in self.drafts:
            self._name_the_speaker(draft)
            if not (draft.label.harmless or draft.label.mild or any(draft.missing)):
                draft.muddied |= self._clauses.may_be_undone(draft)

    def _is_conditional(self) -> bool:
        return any(
            not any(_explains(piece, each) for piece in self._pieces)
            for each in self._sentence.phrases[PhraseKind.CONDITION]
            if each.loss < BARE_SEAT
        )

    def _take(self, index: int, piece: Piece) -> None:
        if piece.start in self._sentence.boundaries and self._negation_spent:
            self._end_negation()
        if is_command(piece):
            self._command(index, piece)
            return
        match piece.label.name:
            case PhraseKind.JOINER:
                self._joined = True
                if self._misgiving is Misgiving.SLIGHT:
                    self._misgiving = Misgiving.NONE
            case PhraseKind.RETRACTION | PhraseKind.DENIAL:
                self._doubt(Misgiving.GRAVE)
            case PhraseKind.AMENDMENT:
                self._doubt(Misgiving.SLIGHT)
            case PhraseKind.NEGATION:
                self._negating, self._negation_spent = True, False
                self._doubt(Misgiving.GRAVE)
            case PhraseKind.EXCLUSION:
                self._negating = self._negation_spent = True
                self._exclude(piece.fills[-1][1])
            case PhraseKind.LIGHT if self._misgiving and not self.drafts[-1].label.harmless:
                self._misgiving = Misgiving.GRAVE  # "Actually, it's fine."
            case PhraseKind.SWAP:
                self._swap()
            case PhraseKind.OTHER_ACTOR | VALUE.name:
                self._value(index, piece)
            case STRAY.name | LOOKALIKE.name | PhraseKind.REASON:
                self._aside(piece)

    def _doubt(self, misgiving: Misgiving) -> None:
        if self.drafts:
            self._misgiving = max(self._misgiving, misgiving)

    def _aside(self, piece: Piece) -> None:
        self._negation_spent = self._negating
        if self._misgiving and piece.label.name != PhraseKind.REASON:
            self._misgiving = Misgiving.GRAVE

    def _end_negation(self) -> None:
        self._negating = self._negation_spent = False

    def _withdraw(self) -> None:
        self.withdrawn |= bool(self.drafts)
        self.drafts.clear()
        self._misgiving = Misgiving.NONE

    def _command(self, index: int, piece: Piece) -> None:
        label = piece.label
        follows = self.drafts and label.after in ("", self.drafts[-1].label.name)
        offer = self._offer_for(label) or (self._follow_ups.get(label.name) if follows else None)
        if piece.negated or self._negating or self._clauses.is_denied(index):
            self._negating = self._negation_spent = piece.end - 1 not in self._sentence.marks
            self.withdrawn |= offer is not None
            said = {value for slot, mention in piece.fills if slot is not None for value in mention.values}
            # Only "I'm the Seer, I'm not a Villager" leaves the first command in no doubt.
            if any(draft.label.name != label.name or said <= draft.values for draft in self.drafts):
                self._doubt(Misgiving.GRAVE)
        elif offer is None:
            self._aside(piece)
        elif label.name == UNDO and self.drafts and self.drafts[-1].label.name != UNDO:
            self._doubt(Misgiving.GRAVE)
        else:
            self._add(self._clauses.draft(index, offer, follows=label.name in self._follow_ups), index)
            self._misgiving, self._joined, self._excluded = Misgiving.NONE, False, ""

    def _add(self, draft: Draft, index: int) -> None:
        if not self.drafts:
            self.drafts.append(draft)
            return
        last = self.drafts[-1]
        if not self._misgiving and self._absorbs(last, draft):
            return
        same, follows = last.label.name == draft.label.name, draft.label.name in self._follow_ups
        if last.offer.own and draft.offer.own and 0 in last.fills and not draft.first_person and not follows:
            draft.fills.setdefault(0, last.fills[0])
        if self._misgiving and follows and not same and (slot := _contested(last)) is not None:
            # "Ana nominates Ben and Cleo, no, Dev seconds": it is the stray name that was put right.
            last.fills[slot] = last.fills[slot]._replace(rival="")
        elif self._misgiving:
            self.drafts = self.drafts[:-1] if same else []
        elif any(p.label.name == PhraseKind.WAKE and last.piece.end <= p.start for p in self._pieces[:index]):
            self.drafts.clear()  # What came before the wake word was the table's talk.
        elif same and not (self._joined and draft.offer.own and _differ(last, draft, 0)):
            self._merge(last, draft)
            return
        elif not (self._joined or last.offer.own or last.label.harmless or draft.label.harmless):
            self.drafts.pop()
        self.drafts.append(draft)

    def _absorbs(self, last: Draft, draft: Draft) -> bool:
        """Whether what looks like a second command is only the rest of the first."""
        if last.label.power and 1 in last.missing and draft.offer.distinct and draft.fills.keys() == {1}:
            last.fills[1], last.piece = draft.fills[1], draft.piece  # "I'm the Mayor. Put Ben on trial."
            last.muddied |= draft.muddied
            return True
        # The "again" of "we're all here again" asks for no repeat.
        return draft.label.harmless and not (self._joined or self._are_apart(last, draft))

    def _are_apart(self, last: Draft, draft: Draft) -> bool:
        return not self._sentence.boundaries.isdisjoint(range(last.piece.end - 1, draft.piece.start + 1))

    def _merge(self, last: Draft, draft: Draft) -> None:
        """The same command twice in a breath is one. Where the two disagree, the table is asked."""
        if last.label.kinds != draft.label.kinds:
            last.muddied = True  # An answer of both a name and "nobody".
            return
        # To say it afresh clears a doubt, but "Ivy went I'm the Baker I'm the Baker" is all one quotation.
        afresh = self._are_apart(last, draft) and draft.fills.keys() >= last.fills.keys()
        last.muddied = draft.muddied or (last.muddied and not afresh)
        last.first_person |= draft.first_person
        last.piece = draft.piece
        if last.missing and draft.label.given:
            last.label = draft.label
        for slot, mention in draft.fills.items():
            last.fill(slot, mention)

    def _exclude(self, mention: Mention) -> None:
        if any(mention.values[0] in draft.values for draft in self.drafts):
            self._excluded, self._misgiving = mention.values[0], Misgiving.GRAVE

    def _swap(self) -> None:
        self._doubt(Misgiving.GRAVE)
        for draft in self.drafts if len(self.drafts) == 1 else ():
            for slot, mention in draft.fills.items():
                others = [
                    pair for pair in draft.piece.fills if pair[1].kind == mention.kind and pair[0] != slot
                ]
                if len(others) == 1:
                    other_slot, draft.fills[slot] = others[0]
                    if other_slot is not None:
                        draft.fills[other_slot] = mention
                    self._misgiving = Misgiving.NONE
                    return

    def _value(self, index: int, piece: Piece) -> None:
        """A player, number or card on its own: a correction, the rest of a command, or the speaker's name."""
        mention = piece.fills[-1][1]
        if piece.start in self._introduced and not self._misgiving and mention.kind == Kind.PLAYER:
            self._speaker = mention
            if not self.drafts or not any(self.drafts[-1].missing):
                return
        draft = next((draft for draft in reversed(self.drafts) if draft.slots_for(mention)), None)
        alone = not self._negating and self._clauses.stands_alone(index)
        if draft is None or not alone:
            self._aside(piece)
            self.leftover += LEFTOVER
        if draft is None or mention.values[0] in draft.values:
            return
        slots = draft.slots_for(mention)
        filled = [slot for slot in slots if slot in draft.fills]
        if self._misgiving and alone:
            self._correct(draft, mention, slots[:1] if piece.label is not VALUE else filled or slots[-1:])
        elif slots[-1] not in draft.fills:
            if alone and not (draft.first_person and slots[-1] == 0 and draft.offer.own):
                draft.fills[slots[-1]] = mention
        elif alone or draft.label.kinds[slots[-1]] != PLAYERS:
            draft.fill(max(filled, key=lambda slot: draft.fills[slot].start), mention)

    def _correct(self, draft: Draft, mention: Mention, slots: list[int]) -> None:
        """It replaces what was excluded, or else the latest of its kind."""
        excluded = [slot for slot, old in draft.fills.items() if self._excluded in old.values]
        slot = max(excluded or slots, key=lambda at: draft.fills.get(at, mention).start)
        if draft.label.kinds[slot] != PLAYERS:
            draft.fills[slot] = mention
        elif excluded:
            kept = (value for value in draft.fills[slot].values if value != self._excluded)
            draft.fills[slot] = draft.fills[slot]._replace(values=(*kept, *mention.values))
        else:
            return  # Nobody can tell which of a list was wrong.
        self._misgiving, self._excluded = Misgiving.NONE, ""

    def _name_the_speaker(self, draft: Draft) -> None:
        speaker = self._speaker
        if speaker and draft.offer.own and draft.first_person and draft.values.isdisjoint(speaker.values):
            draft.fills.setdefault(0, speaker)


def _explains(piece: Piece, condition: Piece) -> bool:
    """Whether the condition is only a part of it, as in "if you please" and "wait until tomorrow".

    A command explains none with a name in it, for a report such as "killed Ben" has a command's own words.
    """
    if piece.label.name == PhraseKind.CONDITION or piece.label.tally:
        return False
    if is_command(piece) and condition.fills:
        return False
    return {*range(condition.start, condition.end)} < {*range(piece.start, piece.end)}


def _contested(draft: Draft) -> int | None:
    return next((slot for slot, mention in draft.fills.items() if mention.rival), None)


def _differ(one: Draft, other: Draft, slot: int) -> bool:
    return len({draft.fills[slot].values if slot in draft.fills else () for draft in (one, other)}) > 1
