"""Which commands a prompt allows, and how likely that makes each reading."""

from voicemod.protocol.inputs import ANSWER, CANCEL
from voicemod.protocol.prompts import Kind, Offer, Prompt
from voicemod.words.parsing.automaton import Label
from voicemod.words.parsing.matching import Piece
from voicemod.words.parsing.phrasebook import LOOKALIKE, NOBODY, PhraseKind
from voicemod.words.parsing.sentence import Sentence

COMMAND, NOT_ON_OFFER, NO_SUCH_CHOICE, HALF = 0.5, 0.45, 0.3, 0.55
"""What a command costs in the chart, and what is added for each of its faults."""
TIE = 0.03
"""Of equal readings a power comes first, so "I'm the Mayor" is no claim, and a mere question last."""


class Expectations:
    def __init__(self, prompt: Prompt, sentence: Sentence, addressed: bool) -> None:
        self._prompt, self._sentence = prompt, sentence
        offers = [offer for offer in prompt.offers if offer.wordings]
        self.answering = {offer.command for offer in offers if prompt.slots and offer.slots == prompt.slots}
        """The commands that say just what is asked, as "five guilty" does for "How many?"."""
        self._expected = {*prompt.expects, *self.answering}
        self.offers = {o.command: o for o in offers if addressed or o.command in self._expected}
        self.follow_ups = prompt.follow_ups if addressed else ()

    def offer_for(self, label: Label) -> Offer | None:
        slots = self._prompt.slots
        if label is NOBODY:
            return Offer(ANSWER, "") if slots and self._prompt.optional else None
        if label.name == CANCEL:
            return Offer(CANCEL, "") if slots else None
        if label.name == ANSWER:
            fits = len(slots) == 1 and not slots[0].many and label.kinds == (slots[0].kind,)
            return Offer(ANSWER, "", slots=slots) if fits else None
        return self.offers.get(label.name) if not label.reply or label.name in self._expected else None

    def price(self, piece: Piece, replies: bool = False, eager: bool = False) -> float | None:
        """`None` rules it out. "I do" and "go on" are words that would be passed over for less than a command
        costs, so a reply is free, and with `eager` so is all that is on offer."""
        label = piece.label
        offer = self.offer_for(label)
        if label.reply and not (replies and offer):
            return None
        if label is LOOKALIKE:
            return 0 if replies else COMMAND - 2 * TIE
        price = 0 if label.reply or (eager and offer) else COMMAND
        if offer is None:
            offer = next((each for each in self.follow_ups if each.command == label.name), None)
            price += 2 * TIE if offer or self._prompt.offer(label.name) else NOT_ON_OFFER
        if offer and any(slot is not None and slot >= len(offer.slots) for slot, _ in piece.fills):
            return None
        price += TIE * (label.harmless - label.power) + self._for_half(piece)
        return price + self._for_values(piece, offer) if offer else price

    def _for_half(self, piece: Piece) -> float:
        label = piece.label
        needed = label.kinds[: label.needs]
        # "I" leaves out the one player of a command that is otherwise whole.
        if needed in ((), (Kind.PLAYER,)) or label.given or label.power:
            return 0
        if any(slot == label.needs - 1 for slot, _ in piece.fills):
            return 0
        # In "Ben, nominate him" it is not Ben who nominates.
        return HALF if self._sentence.marks.isdisjoint(range(piece.start, piece.end)) else 2 * HALF

    def _for_values(self, piece: Piece, offer: Offer) -> float:
        fills = [(offer.slots[slot], mention) for slot, mention in piece.fills if slot is not None]
        strange = not all(slot.choice(value) for slot, mention in fills for value in mention.values)
        # "This is Ana and I nominate Ben" has one player who acts, and not two.
        speakers = self._sentence.covered(PhraseKind.INTRODUCTION) if offer.distinct and not offer.own else ()
        return NO_SUCH_CHOICE * strange + 2 * HALF * any(mention.start in speakers for _, mention in fills)
