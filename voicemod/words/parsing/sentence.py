"""A sentence's words, with the phrases and values among them."""

from collections import defaultdict
from collections.abc import Sequence

from voicemod.protocol.guests import Guest
from voicemod.protocol.prompts import Kind, Prompt
from voicemod.words.parsing.automaton import PLAYERS
from voicemod.words.parsing.matching import Piece, find
from voicemod.words.parsing.mentions import MentionFinder, NameMatcher
from voicemod.words.parsing.phrasebook import Phrasebook, PhraseKind
from voicemod.words.parsing.tokens import ASKED, BREAK, Token, normalised

_WARY = (PhraseKind.NEGATION, PhraseKind.DENIAL, PhraseKind.CONDITION, PhraseKind.RETRACTION)
_SENTENCE_ENDS, _LOOSE_MARKS = (".", "?", "!"), " ,.:;!?-—…"


class Sentence:
    def __init__(
        self,
        tokens: Sequence[Token],
        book: Phrasebook,
        guests: tuple[Guest, ...],
        match_name: NameMatcher,
        prompt: Prompt,
    ) -> None:
        """It begins and ends with a break, so that a template can ask for either."""
        self.tokens = tokens = [Token(BREAK), *tokens, Token(BREAK)]
        self.forms = [(token.word, *book.tokenizer.stems(token.word)) for token in tokens]
        self.mentions = MentionFinder(tokens, book, guests, match_name).find(prompt)
        self.marks = {at for at, token in enumerate(tokens) if token.word in (BREAK, ASKED)}
        self.length = len(tokens) - len(self.marks)
        """In words."""
        names = [m for each in self.mentions for m in each if m.kind == Kind.PLAYER and not m.cost]
        self.names = {at for name in names for at in range(name.start, name.end)}
        inside = {at for name in names if name.end > name.start + 1 for at in range(name.start, name.end)}
        self.phrases: dict[str, list[Piece]] = defaultdict(list)
        for piece in find(book.phrases, self.forms, self.mentions, [()] * len(tokens)):
            if piece.loss and piece.label.name in (PhraseKind.FILLER, PhraseKind.AMENDMENT):
                continue  # These have no inflections: "missing" is no "miss".
            # The "no" of "No-ah" is no word, but "sorry, Mary Jane" is still a phrase.
            if piece.fills or inside.isdisjoint(range(piece.start, piece.end)):
                self.phrases[piece.label.name].append(piece)
        for at in self.covered(PhraseKind.NO_SEAT) - self.names:
            self.mentions[at] = [m for m in self.mentions[at] if m.kind not in (Kind.PLAYER, PLAYERS)]
        self._sort_out_names()
        self.wary = self.covered(*_WARY)
        """The tokens that may turn the meaning."""
        self.wakes = [wake for wake in self.phrases[PhraseKind.WAKE] if self._is_address(wake)]
        for at in {at for wake in self.wakes for at in (wake.start, wake.end - 1)}:
            self.forms[at] += (BREAK,)  # It sets a command apart as a comma would.
        self.boundaries = self.marks | {piece.start for piece in self.phrases[PhraseKind.CLAUSE]}
        """The tokens at which a clause begins."""
        self.boundaries |= {at for wake in self.wakes for at in (wake.start, wake.end - 1)}
        self.questions = self._questions()
        """The tokens at which a question begins."""

    def _sort_out_names(self) -> None:
        """With a Will, "I will second" names nobody. With a Hunter, "I'm Hunter" claims no card."""
        for piece in self.phrases[PhraseKind.LIGHT]:
            for at in range(piece.start + 1, piece.end):
                if not self.tokens[at].capital and piece.start in self.covered(PhraseKind.ME):
                    self.mentions[at] = [m for m in self.mentions[at] if m.kind not in (Kind.PLAYER, PLAYERS)]
                    self.names.discard(at)
        for at in self.covered(PhraseKind.INTRODUCTION) & self.names:
            self.mentions[at] = [m for m in self.mentions[at] if m.kind != Kind.CARD]

    @property
    def may_ask(self) -> bool:
        asks = self.phrases[PhraseKind.QUESTION] or self.phrases[PhraseKind.CONDITION]
        asks = asks or [each for each in self.phrases[PhraseKind.INVERTED] if each.start - 1 in self.marks]
        return bool(asks) or any(token.word == ASKED for token in self.tokens)

    def _questions(self) -> set[int]:
        idle = self.covered(PhraseKind.FILLER, PhraseKind.AMENDMENT, PhraseKind.RETRACTION, PhraseKind.JOINER)
        fillers, polite = self.phrases[PhraseKind.FILLER], self.covered(PhraseKind.REQUEST) | self.names
        starts = {
            each.start
            for each in self.phrases[PhraseKind.QUESTION]
            if not each.loss and each.start not in polite
            if not any(filler.start <= each.start and each.end <= filler.end for filler in fillers)
        }
        return {at for at in starts if idle.issuperset(range(self.clause(at, at).start + 1, at))}

    def covered(self, *phrases: PhraseKind) -> set[int]:
        return {at for name in phrases for each in self.phrases[name] for at in range(each.start, each.end)}

    def clause(self, start: int, end: int) -> range:
        """The whole clauses that these tokens stand in."""
        first = max(at for at in self.boundaries if at <= start)
        return range(first, min((at for at in self.boundaries if at >= end), default=end))

    def to_the_moderator(self, text: str) -> str:
        """Its text without the wake word, and without any sentence that ended before that was said."""
        text = normalised(text)
        for wake in reversed(self.wakes):
            spans = [token.span for token in self.tokens[wake.start : wake.end] if token.written]
            before, after = text[: spans[0][0]].rstrip(), text[spans[-1][1] :]
            if before.endswith(_SENTENCE_ENDS) and any(map(str.isalpha, after)):
                return after.lstrip(_LOOSE_MARKS).strip()
            text = before.rstrip(_LOOSE_MARKS) + after
        return text.lstrip(_LOOSE_MARKS).strip()

    def _is_address(self, wake: Piece) -> bool:
        """The moderator is spoken to at the edge of a clause, and spoken of in its middle."""
        if wake.start in self.covered(PhraseKind.ABOUT):
            return False
        idle = self.covered(PhraseKind.FILLER, PhraseKind.RETRACTION, PhraseKind.AMENDMENT) - self.marks
        before, after = wake.start - 1, wake.end
        while before in idle:
            before -= 1
        while after in idle:
            after += 1
        return before < 0 or before in self.marks or after in self.marks
