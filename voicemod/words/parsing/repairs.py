"""From a sentence's pieces, in order, to the commands that still stand when the speaker has finished."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from voicemod.protocol.prompts import Kind, Offer
from voicemod.words.parsing.automaton import PLAYERS, Label
from voicemod.words.parsing.chart import MARK, STRAY, VALUE
from voicemod.words.parsing.matching import Mention, Piece
from voicemod.words.parsing.phrasebook import LOOKALIKE, PHRASES, Phrase
from voicemod.words.parsing.sentence import Sentence

UNDO = "undo"
LEFTOVER = 0.5
_IDLE = (Phrase.FILLER, Phrase.LIGHT, Phrase.JOINER)
_NO_COMMANDS = frozenset({MARK, STRAY, VALUE, LOOKALIKE, *PHRASES.values()})


class Misgiving(IntEnum):
    NONE = 0
    SLIGHT = 1
    """After "sorry" a command stands, if nothing else follows."""
    GRAVE = 2
    """After "no, wait" it falls, unless it is put right."""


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

    def slots_for(self, mention: Mention) -> list[int]:
        kinds = enumerate(self.label.kinds[: self.label.needs])
        return [at for at, kind in kinds if mention.kind == (Kind.PLAYER if kind == PLAYERS else kind)]


def is_command(piece: Piece) -> bool:
    return piece.label not in _NO_COMMANDS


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
        self.drafts: list[Draft] = []
        self.withdrawn = False
        """A command was negated or taken back."""
        self.leftover = 0.0
        """How many values stand alone and go nowhere, in words of loss."""
        self._misgiving = Misgiving.NONE
        self._negating = self._negation_spent = self._joined = False
        self._excluded = ""
        self._speaker: Mention | None = None
        self._introduced = sentence.covered(Phrase.INTRODUCTION)
        for index, piece in enumerate(pieces):
            self._take(index, piece)
        self._end_negation()
        if self._misgiving is Misgiving.GRAVE or any(p.label.name == Phrase.CONDITION for p in pieces):
            self._withdraw()
        for draft in self.drafts:
            self._name_the_speaker(draft)

    def _take(self, index: int, piece: Piece) -> None:
        if piece.start in self._sentence.boundaries and self._negation_spent:
            self._end_negation()
        if is_command(piece):
            self._command(index, piece)
            return
        match piece.label.name:
            case Phrase.JOINER:
                self._joined = True
                if self._misgiving is Misgiving.SLIGHT:
                    self._misgiving = Misgiving.NONE
            case Phrase.RETRACTION | Phrase.DENIAL:
                self._doubt(Misgiving.GRAVE)
            case Phrase.AMENDMENT:
                self._doubt(Misgiving.SLIGHT)
            case Phrase.NEGATION:
                self._negating, self._negation_spent = True, False
                self._doubt(Misgiving.GRAVE)
            case Phrase.EXCLUSION:
                self._negating = self._negation_spent = True
                self._exclude(piece.fills[-1][1])
            case Phrase.SWAP:
                self._swap()
            case Phrase.OTHER_ACTOR | VALUE.name:
                self._value(index, piece)
            case STRAY.name | LOOKALIKE.name | Phrase.REASON:
                self._aside(piece)

    def _doubt(self, misgiving: Misgiving) -> None:
        if self.drafts:
            self._misgiving = max(self._misgiving, misgiving)

    def _aside(self, piece: Piece) -> None:
        self._negation_spent = self._negating
        if self._misgiving and piece.label.name != Phrase.REASON:
            self._misgiving = Misgiving.GRAVE

    def _end_negation(self) -> None:
        self._negating = self._negation_spent = False

    def _withdraw(self) -> None:
        self.withdrawn |= bool(self.drafts)
        self.drafts.clear()
        self._misgiving = Misgiving.NONE

    def _neighbours(self, index: int, step: int) -> Iterator[Piece]:
        """The pieces on one side of this one, in its clause, but for fillers and light words."""
        boundaries, pieces = self._sentence.boundaries, self._pieces
        while 0 <= index + step < len(pieces) and pieces[max(index, index + step)].start not in boundaries:
            index += step
            if pieces[index].label.name in (MARK.name, Phrase.WAKE, Phrase.RETRACTION, Phrase.AMENDMENT):
                return
            if pieces[index].label.name not in _IDLE:
                yield pieces[index]

    def _is_loose(self, piece: Piece | None, *, values: bool) -> bool:
        if piece and piece.label is VALUE:
            return values and piece.start not in self._introduced
        return piece is not None and piece.label in (STRAY, LOOKALIKE)

    def _is_denied(self, index: int, piece: Piece) -> bool:
        """ "No more time" negates, while "no I nominate Ben" only lacks its comma."""
        opens_with_subject = piece.start in self._sentence.covered(Phrase.ME) or any(
            mention.start == piece.start for _, mention in piece.fills
        )
        return self._pieces[index - 1].label.name == Phrase.DENIAL and not opens_with_subject

    def _command(self, index: int, piece: Piece) -> None:
        label = piece.label
        offer = self._offer_for(label) or (self._follow_ups.get(label.name) if self.drafts else None)
        if piece.negated or self._negating or self._is_denied(index, piece):
            self._negating = self._negation_spent = True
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
            self._add(self._draft(index, piece, offer), index)
            self._misgiving, self._joined, self._excluded = Misgiving.NONE, False, ""

    def _draft(self, index: int, piece: Piece, offer: Offer) -> Draft:
        sentence = self._sentence
        before, after = next(self._neighbours(index, -1), None), next(self._neighbours(index, 1), None)
        clause = sentence.clause(piece.start, piece.end)
        own = {*range(max(clause.start, before.end if before else 0), after.start if after else clause.stop)}
        draft = Draft(piece.label, offer, piece, not own.isdisjoint(sentence.covered(Phrase.ME)))
        for slot, mention in piece.fills:
            if slot is not None:
                self._join(draft, slot, mention)
        self._resolve_pronouns(draft, own)
        if piece.label.harmless:
            strays = [p for step in (-1, 1) for p in self._neighbours(index, step) if p.label is STRAY]
            draft.muddied = len(strays) + len(piece.strangers) > piece.end - piece.start
        else:
            # Half a command only brings a question, and the unknown word after it is likely the name.
            foreign = bool(after and after.label is VALUE and not draft.slots_for(after.fills[0][1]))
            draft.muddied = self._is_loose(before, values=True) or (
                self._is_loose(after, values=foreign) and not draft.missing
            )
            if before and is_command(before) and before.label.name != piece.label.name:
                joined = self._joined and piece.label.name not in self._follow_ups
                draft.muddied |= not joined and (
                    before.label.harmless or piece.label.name not in self._follow_ups
                )
        return draft

    def _resolve_pronouns(self, draft: Draft, own: set[int]) -> None:
        """ "Ben is too quiet, so I nominate him", where only one other player has been named."""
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
            pronouns = self._sentence.covered(Phrase.ACTOR if acts else Phrase.TARGET)
            if kind == Kind.PLAYER and slot not in draft.fills and own & pronouns:
                if not (acts and draft.first_person):
                    (draft.fills[slot],) = named.values()
                return

    def _add(self, draft: Draft, index: int) -> None:
        if not self.drafts:
            self.drafts.append(draft)
            return
        last = self.drafts[-1]
        same, follows = last.label.name == draft.label.name, draft.label.name in self._follow_ups
        if last.offer.own and draft.offer.own and 0 in last.fills and not draft.first_person and not follows:
            draft.fills.setdefault(0, last.fills[0])
        if self._misgiving and follows and not same and (slot := _contested(last)) is not None:
            # "Ana nominates Ben and Cleo, no, Dev seconds": it is the stray name that was put right.
            last.fills[slot] = last.fills[slot]._replace(rival="")
        elif self._misgiving:
            self.drafts = self.drafts[:-1] if same else []
        elif same and not (self._joined and draft.offer.own and _differ(last, draft, 0)):
            self._merge(last, draft)
            return
        elif any(p.label.name == Phrase.WAKE and last.piece.end <= p.start for p in self._pieces[:index]):
            self.drafts.clear()  # What came before the wake word was the table's talk.
        elif not (self._joined or last.offer.own or last.label.harmless or draft.label.harmless):
            self.drafts.pop()
        self.drafts.append(draft)

    def _merge(self, last: Draft, draft: Draft) -> None:
        """The same command twice in a breath is one. Where the two disagree, the table is asked."""
        if last.label.kinds != draft.label.kinds:
            last.muddied = True  # An answer of both a name and "nobody".
            return
        last.muddied = draft.muddied or (last.muddied and not draft.fills.keys() >= last.fills.keys())
        last.first_person |= draft.first_person
        if last.missing and draft.label.given:
            last.label = draft.label
        for slot, mention in draft.fills.items():
            self._join(last, slot, mention)

    def _join(self, draft: Draft, slot: int, mention: Mention) -> None:
        old = draft.fills.setdefault(slot, mention)
        if draft.label.kinds[slot] == PLAYERS:
            draft.fills[slot] = old._replace(values=tuple(dict.fromkeys(old.values + mention.values)))
        elif old.values != mention.values:
            draft.fills[slot] = old._replace(rival=mention.values[0])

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
        alone = not self._negating and not any(
            self._is_loose(other, values=False) for step in (-1, 1) for other in self._neighbours(index, step)
        )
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
            self._join(draft, max(filled, key=lambda slot: draft.fills[slot].start), mention)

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


def _contested(draft: Draft) -> int | None:
    return next((slot for slot, mention in draft.fills.items() if mention.rival), None)


def _differ(one: Draft, other: Draft, slot: int) -> bool:
    return len({draft.fills[slot].values if slot in draft.fills else () for draft in (one, other)}) > 1
