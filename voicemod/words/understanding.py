"""From a sentence of text to what was meant by it. docs/dev/wordings.md explains the method."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import dropwhile, islice, zip_longest

from voicemod.protocol.guests import Guest
from voicemod.protocol.inputs import ANSWER, CANCEL, Act, Asked, Heard, Missed, Source, Unsure
from voicemod.protocol.prompts import Kind, Prompt, Slot
from voicemod.words.language import Language
from voicemod.words.parsing.chart import LIGHT, MARK, STRAY, VALUE, Chart, is_command
from voicemod.words.parsing.counts import is_a_count, is_in_doubt, worked_out
from voicemod.words.parsing.drafts import IDLE_WORDS, Draft
from voicemod.words.parsing.expectations import Expectations
from voicemod.words.parsing.matching import Piece
from voicemod.words.parsing.mentions import NameMatcher, by_spelling
from voicemod.words.parsing.phrasebook import LOOKALIKE, REST, SUM, PhraseKind
from voicemod.words.parsing.repairs import Repairs
from voicemod.words.parsing.sentence import Sentence
from voicemod.words.parsing.tokens import ASKED
from voicemod.words.parsing.yesno import yes_or_no

MOST_TOKENS, MOST_CHARACTERS = 90, 2000
LEAST_FIT, LEAST_UNADDRESSED = 0.3, 0.6
EAGER_STRAYS = 2
"""With more unknown words, "wait" is likelier the start of something that was not understood."""


@dataclass(frozen=True)
class Understanding:
    heard: Heard | None
    """`None` if it was not for the moderator, and a plain `Missed` if it was and made no sense."""
    fit: float = 0.0
    """The share of its words that is accounted for, from 0 to 1."""
    addressed: bool = False
    wary: bool = False
    """It holds a negation, a condition or a correction, so that no part of it can be taken alone."""
    asked: Asked | None = None
    """It was for the moderator and is no command, so it is to be matched by its meaning. `heard` is then a
    `Missed`, for whatever takes no questions."""
    amends: bool = False
    """It holds words that go back on what was said before a pause, such as "no wait"."""
    inquires: bool = False
    """It is `asked`, and is worded as a question. "Who nominated Cleo?" sounds much like a nomination."""
    of_oneself: bool = False
    """It is a command that says "I" or the like, so the speaker may have left out their own name."""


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
    wary = bool(sentence.wary or sentence.phrases[PhraseKind.AMENDMENT])
    amends = bool(sentence.phrases[PhraseKind.AFTERTHOUGHT])
    if not (addressed or prompt.slots or prompt.expects):
        return Understanding(None, wary=wary, amends=amends)
    heard, loss = _Interpreter(sentence, language, prompt, source, addressed).meaning()
    if heard is None and not addressed:
        return Understanding(None, wary=wary, amends=amends)
    # "If he is spared, can we try him again?" makes no move, and still wants an answer.
    if heard is None or (heard == Missed(withdrawn=True) and (sentence.may_ask or loss > EAGER_STRAYS)):
        said = sentence.to_the_moderator(text)
        asked = Asked(said, source) if any(map(str.isalpha, said)) else None
        inquires = bool(asked and sentence.questions)
        return Understanding(heard or Missed(), 0, addressed, wary, asked, amends, inquires)
    of_oneself = bool(sentence.phrases[PhraseKind.ME])
    return Understanding(heard, _fit(loss, sentence), addressed, wary, amends=amends, of_oneself=of_oneself)


def in_one_breath(act: Act) -> list[Act]:
    return [act, *(in_one_breath(act.then) if act.then else ())]


def is_part_of(part: Heard, whole: Heard) -> bool:
    """Neither "Cleo seconds" nor "I second Ben" contradicts "Cleo seconds Ben"."""
    if not (isinstance(part, Act) and isinstance(whole, Act)) or part.command != whole.command:
        return False
    if part.then and not (whole.then and is_part_of(part.then, whole.then)):
        return False
    passes = part.command == ANSWER and not part.args
    return not passes and all(
        own in ("", other) for own, other in zip_longest(part.args, whole.args, fillvalue="")
    )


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
        self._language, self._expected = language, Expectations(prompt, sentence, addressed)
        self._chart = Chart(sentence, language.phrasebook.commands(prompt))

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
        if found[0] == self._act(CANCEL) and not self._is_plain(found[0]):
            found = None, 0  # Where the question wants a yes or a no, "leave it" may be either.
        if isinstance(found[0], Act | Unsure) or _fit(answer.loss, self._sentence) < LEAST_FIT:
            return (None if found[0] == Missed(withdrawn=True) else found[0]), found[1]
        return said, answer.loss

    def _is_plain(self, heard: Heard | None) -> bool:
        """With the wake word "take that back" stays an undo, though it would do for a no."""
        if not isinstance(heard, Act):
            return False
        offer, sentence = self._expected.offers.get(heard.command), self._sentence
        wordings = offer.wordings if offer else self._language.answers.get(heard.command, ())
        skipped = sentence.marks | sentence.covered(PhraseKind.WAKE)
        words = tuple(token.word for at, token in enumerate(sentence.tokens) if at not in skipped)
        return words in map(self._language.phrasebook.tokenizer.words, wordings)

    def _act(self, command: str, args: tuple[str, ...] = (), then: Act | None = None) -> Act:
        return Act(command, args, self._prompt.id, self._source, then=then)

    def _covers(self) -> Iterator[list[Piece]]:
        """A whole command comes before a bare reply. "Wait" is a command only where it takes nothing back."""
        chart, price = self._chart, self._expected.price
        yield (cover := chart.cover(price))
        if self._prompt.slots or self._prompt.expects:
            yield chart.cover(partial(price, replies=True))
        for second_thoughts in (True, False):
            if any(map(is_command, cover)):
                return
            cover = chart.cover(partial(price, replies=True, eager=True), second_thoughts=second_thoughts)
            labels = [piece.label for piece in cover]
            if VALUE not in labels and labels.count(STRAY) <= EAGER_STRAYS:
                yield cover

    def _command(self) -> Found:
        found: Found = None, 0
        for cover in self._covers():
            repairs = Repairs(self._sentence, cover, self._expected.offer_for, self._expected.follow_ups)
            loss = sum(piece.loss for piece in cover) + repairs.leftover
            drafts = list(dropwhile(lambda draft: not self._expected.offer_for(draft.label), repairs.drafts))
            # A move stands without the unclear question behind it. Two questions are matched by meaning.
            if drafts and drafts[-1].muddied and drafts[-1].label.harmless and not drafts[0].label.harmless:
                drafts.pop()
            if drafts and self._holds(drafts, cover, loss):
                return self._heard(drafts), loss
            if repairs.withdrawn and not drafts:
                # A refusal to answer leaves the question standing, and table talk gets no reply.
                if self._prompt.optional and not any(piece.fills for piece in cover):
                    continue
                return (Missed(withdrawn=True) if self._addressed else None), loss
            if self._addressed and self._only_takes_back(cover):
                found = Missed(withdrawn=True), loss
        return found

    def _only_takes_back(self, cover: list[Piece]) -> bool:
        if sum(piece.label.name == PhraseKind.LIGHT for piece in cover) > IDLE_WORDS + 1:
            return False  # "You're saying my name wrong."
        names = {piece.label.name for piece in cover} - {
            MARK.name,
            PhraseKind.WAKE,
            PhraseKind.FILLER,
            PhraseKind.LIGHT,
        }
        return PhraseKind.RETRACTION in names and names <= {
            PhraseKind.RETRACTION,
            PhraseKind.DENIAL,
            PhraseKind.AMENDMENT,
        }

    def _holds(self, drafts: list[Draft], cover: list[Piece], loss: float) -> bool:
        """Whether the rest of the sentence leaves these commands beyond doubt."""
        if any(draft.muddied for draft in drafts):
            return False
        draft, others = drafts[0], [piece for piece in cover if piece is not drafts[0].piece]
        if draft.label.name in self._language.by_meaning and loss >= LIGHT:
            return False  # "Who died first?" is not "who died?".
        if any(
            is_a_count(each) and is_in_doubt(each, self._sentence, cover, self._prompt) for each in drafts
        ):
            return False
        if any(slot.many for slot in draft.offer.slots) and any(piece.label is STRAY for piece in others):
            return False  # It may be a voter's name.
        if draft.missing and not self._addressed and draft.label.name not in self._expected.answering:
            return False
        if draft.offer.own and not self._addressed and self._sentence.tokens[-3].word == ASKED:
            return False  # "Cleo, will you second?"
        words = draft.piece.end - draft.piece.start - sum(m.end - m.start for _, m in draft.piece.fills)
        if draft.label.reply and (not words or draft.offer.own):
            # The table says names all the time, and "I think it's Cleo" seconds nothing.
            barred = [STRAY.name, LOOKALIKE.name]
            if draft.offer.own:
                barred += [PhraseKind.REASON, PhraseKind.LIGHT]
            if any(
                p.label.name in barred or (is_command(p) and not self._expected.offer_for(p.label))
                for p in others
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
        if first.label.name == ANSWER or (
            first.label.name in self._expected.answering and not self._addressed
        ):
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
            given = worked_out(draft, self._prompt) if draft.label.given in (SUM, REST) else draft.label.given
            values.setdefault(0, (given,))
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
        idle = (MARK.name, PhraseKind.WAKE, PhraseKind.FILLER, PhraseKind.LIGHT, PhraseKind.JOINER)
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
