"""From a sentence of text to what was meant by it. docs/dev/wordings.md explains the method."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import dropwhile, islice

from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Heard, Missed, Source, Unsure
from voicemod.protocol.prompts import Kind, Offer, Prompt, Slot
from voicemod.words.language import Language
from voicemod.words.parsing.automaton import Label
from voicemod.words.parsing.chart import MARK, STRAY, VALUE, Chart
from voicemod.words.parsing.matching import Piece
from voicemod.words.parsing.mentions import NameMatcher, by_spelling
from voicemod.words.parsing.phrasebook import LOOKALIKE, NOBODY, Phrase
from voicemod.words.parsing.repairs import Draft, Repairs, is_command
from voicemod.words.parsing.sentence import Sentence
from voicemod.words.parsing.yesno import yes_or_no

MOST_TOKENS, MOST_CHARACTERS = 90, 2000
LEAST_FIT, LEAST_UNADDRESSED = 0.3, 0.6
_COMMAND, _NOT_ON_OFFER, _NO_SUCH_CHOICE, _HALF = 0.5, 0.45, 0.3, 0.55
"""What a command costs in the chart, and what is added for each of its faults."""
_TIE = 0.03
"""Of equal readings a power comes first, so "I'm the Mayor" is no claim, and a mere question last."""


@dataclass(frozen=True)
class Understanding:
    heard: Heard | None
    """`None` if it was not for the moderator, and a plain `Missed` if it was and made no sense."""
    fit: float = 0.0
    """The share of its words that is accounted for, from 0 to 1."""
    addressed: bool = False


def understand(
    text: str,
    guests: tuple[Guest, ...],
    prompt: Prompt,
    language: Language,
    *,
    source: Source = Source.VOICE,
    addressed: bool = False,
    match_name: NameMatcher = by_spelling,
) -> Understanding:
    """`addressed` says that no wake word is needed, as after the talk button. Writing never needs one."""
    book, written = language.phrasebook, source is not Source.VOICE
    addressed |= written
    tokens = list(islice(book.tokenizer.tokens(text[:MOST_CHARACTERS]), MOST_TOKENS + 1))
    if len(tokens) > MOST_TOKENS or len(text) > MOST_CHARACTERS:
        return Understanding(Missed() if addressed else None, 0, addressed)  # Its end might take it all back.
    if not (prompt.aloud or written):
        prompt = replace(prompt, slots=())
    sentence = Sentence(tokens, book, guests, match_name, prompt)
    addressed |= bool(sentence.wakes)
    if not (addressed or prompt.slots or prompt.expects):
        return Understanding(None)
    heard, loss = _Interpreter(sentence, language, prompt, source, addressed).meaning()
    if heard is None:
        return Understanding(Missed() if addressed else None, 0, addressed)
    return Understanding(heard, _fit(loss, sentence), addressed)


def in_one_breath(act: Act) -> list[Act]:
    return [act, *(in_one_breath(act.then) if act.then else ())]


def missing(act: Act, prompt: Prompt, language: Language) -> Slot | None:
    """The first slot that the moderator would have to ask for, if this is half a command."""
    offer = next((each for each in (*prompt.offers, *prompt.follow_ups) if each.command == act.command), None)
    slots = offer.slots[: language.needs(act.command)] if offer else ()
    return next((s for at, s in enumerate(slots) if not s.unnamed and not any(act.args[at : at + 1])), None)


def _fit(loss: float, sentence: Sentence) -> float:
    return max(0.0, 1 - loss / max(1, sentence.length - len(sentence.wakes)))


Found = tuple[Heard | None, float]
"""What was meant, and how many words that leaves unaccounted for."""


class _Interpreter:
    def __init__(
        self, sentence: Sentence, language: Language, prompt: Prompt, source: Source, addressed: bool
    ) -> None:
        self._sentence, self._prompt, self._source, self._addressed = sentence, prompt, source, addressed
        self._language = language
        self._chart = Chart(sentence, language.phrasebook.commands(prompt))
        offers = [offer for offer in prompt.offers if offer.wordings]
        self._answering = {offer.command for offer in offers if prompt.slots and offer.slots == prompt.slots}
        """The commands that say just what is asked, as "five guilty" does for "How many?"."""
        self._expected = {*prompt.expects, *self._answering}
        self._offers = {o.command: o for o in offers if addressed or o.command in self._expected}
        self._follow_ups = prompt.follow_ups if addressed else ()

    def meaning(self) -> Found:
        slots = self._prompt.slots
        if len(slots) > 1 or (slots and slots[0].many):
            listed = self._list()
            return listed if listed[0] else self._command()
        if not slots or slots[0].kind is not Kind.YESNO:
            return self._command()
        answer = yes_or_no(self._sentence, next(iter(re.findall(r"\d+", self._prompt.question)), ""))
        said = self._act(ANSWER, (answer.value,)) if answer.value else None
        found = self._command()
        if answer.whole and not self._is_plain(found[0]):
            return said or Missed(), answer.loss
        if isinstance(found[0], Act | Unsure) or _fit(answer.loss, self._sentence) < LEAST_FIT:
            return (None if found[0] == Missed(withdrawn=True) else found[0]), found[1]
        return said, answer.loss

    def _is_plain(self, heard: Heard | None) -> bool:
        """ "Moderator, take that back" stays an undo, though "take that back" would do for a no."""
        if not isinstance(heard, Act):
            return False
        offer, sentence = self._offers.get(heard.command), self._sentence
        wordings = offer.wordings if offer else self._language.answers.get(heard.command, ())
        skipped = sentence.marks | sentence.covered(Phrase.WAKE)
        words = tuple(token.word for at, token in enumerate(sentence.tokens) if at not in skipped)
        return words in map(self._language.phrasebook.tokenizer.words, wordings)

    def _act(self, command: str, args: tuple[str, ...] = (), then: Act | None = None) -> Act:
        return Act(command, args, self._prompt.id, self._source, then=then)

    def _offer_for(self, label: Label) -> Offer | None:
        slots = self._prompt.slots
        if label is NOBODY:
            return Offer(ANSWER, "") if slots and self._prompt.optional else None
        if label.name == CANCEL:
            return Offer(CANCEL, "") if slots else None
        if label.name == ANSWER:
            fits = len(slots) == 1 and not slots[0].many and label.kinds == (slots[0].kind,)
            return Offer(ANSWER, "", slots=slots) if fits else None
        return self._offers.get(label.name) if not label.reply or label.name in self._expected else None

    def _price(self, piece: Piece, replies: bool, eager: bool = False) -> float | None:
        label = piece.label
        offer = self._offer_for(label)
        if label.reply and not (replies and offer):
            return None
        if label is LOOKALIKE:
            return _COMMAND - 0.05
        # A reply such as "I do" is made of words that would otherwise be passed over for less.
        price = 0 if label.reply or (eager and offer) else _COMMAND
        if offer is None:
            offer = next((each for each in self._follow_ups if each.command == label.name), None)
            price += _NOT_ON_OFFER / (2 if offer else 1)
        filled = {slot: mention for slot, mention in piece.fills if slot is not None}
        if offer and max(filled, default=-1) >= len(offer.slots):
            return None
        if offer and not all(offer.slots[at].choice(v) for at, each in filled.items() for v in each.values):
            price += _NO_SUCH_CHOICE
        # "I" leaves out the first slot of a command that is otherwise whole.
        last = label.needs - 1
        whole = last < 0 or last in filled or label.given or label.kinds[: label.needs] == (Kind.PLAYER,)
        return price + _HALF * (not (whole or label.power)) + _TIE * (label.harmless - label.power)

    def _covers(self) -> Iterator[list[Piece]]:
        """A whole command comes before a bare reply. "Wait" is a command only where it takes nothing back."""
        first = self._chart.cover(lambda piece: self._price(piece, replies=False))
        yield first
        if self._prompt.slots or self._expected:
            yield self._chart.cover(lambda piece: self._price(piece, replies=True))
        if not any(is_command(piece) or piece.label in (VALUE, LOOKALIKE) for piece in first):
            last = self._chart.cover(
                lambda piece: self._price(piece, replies=True, eager=True), second_thoughts=False
            )
            if sum(piece.label is STRAY for piece in last) <= 1:
                yield last

    def _command(self) -> Found:
        found: Found = None, 0
        for cover in self._covers():
            repairs = Repairs(self._sentence, cover, self._offer_for, self._follow_ups)
            loss = sum(piece.loss for piece in cover) + repairs.leftover
            drafts = list(dropwhile(lambda draft: not self._offer_for(draft.label), repairs.drafts))
            if len(drafts) > 1 and drafts[-1].muddied and drafts[-1].label.harmless:
                drafts.pop()
            if drafts and self._holds(drafts, cover, loss):
                return self._heard(drafts), loss
            if repairs.withdrawn and not drafts:
                # A refusal to answer leaves the question standing, and table talk gets no reply.
                if self._prompt.optional and not self._says_more(cover):
                    continue
                return (Missed(withdrawn=True) if self._addressed else None), loss
            if self._addressed and self._only_takes_back(cover):
                found = Missed(withdrawn=True), loss
        return found

    def _says_more(self, cover: list[Piece]) -> bool:
        return any(piece.fills for piece in cover)

    def _only_takes_back(self, cover: list[Piece]) -> bool:
        names = {piece.label.name for piece in cover} - {MARK.name, Phrase.WAKE, Phrase.FILLER, Phrase.LIGHT}
        return Phrase.RETRACTION in names and names <= {Phrase.RETRACTION, Phrase.DENIAL, Phrase.AMENDMENT}

    def _holds(self, drafts: list[Draft], cover: list[Piece], loss: float) -> bool:
        """Whether the rest of the sentence leaves these commands beyond doubt."""
        if any(draft.muddied for draft in drafts):
            return False
        draft, others = drafts[0], [piece for piece in cover if piece is not drafts[0].piece]
        if any(slot.many for slot in draft.offer.slots) and any(piece.label is STRAY for piece in others):
            return False  # It may be a voter's name.
        words = draft.piece.end - draft.piece.start - sum(m.end - m.start for _, m in draft.piece.fills)
        if draft.label.reply and (not words or draft.offer.own):
            # The table says names all the time, and "I think it's Cleo" seconds nothing.
            barred = (STRAY.name, LOOKALIKE.name, Phrase.REASON, *[Phrase.LIGHT] * draft.offer.own)
            if any(
                p.label.name in barred or (is_command(p) and not self._offer_for(p.label)) for p in others
            ):
                return False
            if any(draft.values == {c.value for c in slot.choices} for slot in draft.offer.slots[1:]):
                return False  # It repeats the name of the one who was just nominated.
        return _fit(loss, self._sentence) >= (LEAST_FIT if self._addressed else LEAST_UNADDRESSED)

    def _heard(self, drafts: list[Draft]) -> Heard | None:
        then: Act | None = None
        for draft in reversed(drafts[1:]):
            later = self._said(draft, then)
            then = later if isinstance(later, Act) else None
        first = drafts[0]
        heard = self._said(first, then)
        if first.label.name == ANSWER or (first.label.name in self._answering and not self._addressed):
            act = heard.act if isinstance(heard, Unsure) else heard
            answer = replace(act, command=ANSWER, then=None)
            if isinstance(heard, Unsure):
                return replace(heard, act=answer)
            # An empty answer would be a pass.
            if first.missing or not all(map(self._prompt.slots[0].choice, act.args)):
                return Missed()
            return answer
        return heard

    def _said(self, draft: Draft, then: Act | None) -> Act | Unsure:
        values = {slot: mention.values for slot, mention in draft.fills.items()}
        if draft.label.given:
            values.setdefault(0, (draft.label.given,))
        doubts = []
        for slot, mention in draft.fills.items():
            if mention.rival:
                values[slot] = ("",)
                doubts.append((slot, (mention.values[0], mention.rival)))
        args = [value for slot in range(max(values, default=-1) + 1) for value in values.get(slot, ("",))]
        act = self._act(draft.label.name, tuple(args), then)
        if doubts and not draft.offer.slots[doubts[0][0]].many:
            return Unsure(act, *doubts[0])
        return act

    def _list(self) -> Found:
        """An answer of several values is those values, in order, and little else."""
        slots = self._prompt.slots
        cover = self._chart.cover(lambda piece: None)
        idle = (MARK.name, Phrase.WAKE, Phrase.FILLER, Phrase.LIGHT, Phrase.JOINER)
        pieces = [piece for piece in cover if piece.label.name not in idle]
        values = []
        for at, piece in enumerate(pieces):
            slot = slots[min(at, len(slots) - 1)]
            mentions = self._sentence.mentions[piece.start] if piece.label is VALUE else ()
            fitting = [
                m.values[0] for m in mentions if (m.kind, m.end) == (slot.kind, piece.end) and not m.rival
            ]
            if not fitting or not slot.choice(fitting[0]) or (at >= len(slots) and not slot.many):
                return None, 0
            values.append(fitting[0])
        answer = self._act(ANSWER, tuple(dict.fromkeys(values) if slots[-1].many else values))
        return (answer if values else None), sum(piece.loss for piece in cover)
