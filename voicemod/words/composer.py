"""Fills the blanks of one script for one table, by the grammar of the script's language."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from voicemod.cardfiles.wording import BLANK, FOR_PHONES
from voicemod.game.table import Table
from voicemod.protocol.guests import Seat
from voicemod.protocol.translatable import translated
from voicemod.words.script import FOR_ZERO, Script

_PUNCTUATION = re.compile(r"[,.:;!?。、，！？：；،؟]*")
_OPENERS = "¿¡"
"""They belong to the phrase that follows, even if that is a name."""
_SEAT_BLANKS = {"a": 0, "b": 1, "c": 2}
_NUMBER_BLANKS = {"n": 0, "m": 1}

Piece = tuple[str, str]
"""As it is written, and as it is spoken."""


class Facts(NamedTuple):
    """All that a line says, in no language."""

    key: str
    seats: Sequence[Seat] = ()
    card: str = ""
    numbers: Sequence[int] = ()
    turn: int = 0
    texts: Mapping[str, str] = {}
    all_on_phones: bool = False


class Composer:
    def __init__(self, script: Script, table: Table) -> None:
        self._plain_script, self.table, self.language = script, table, script.language
        self.script, self.roles = script.with_cards(table.roles), script.language.cards(table.roles)
        if script.hands_free:
            self.script = self.script.without_keys()
        self._inflection = self.language.inflection
        self._others = {self.language.id: self}

    def in_language(self, language: str) -> "Composer":
        if language not in self._others:
            self._others[language] = Composer(self._plain_script.in_language(language), self.table)
        return self._others[language]

    def key_of(self, facts: Facts) -> str:
        zero = facts.numbers and not facts.numbers[0] and facts.key + FOR_ZERO in self.script.lines
        return facts.key + FOR_ZERO if zero else facts.key

    def compose(self, facts: Facts) -> tuple[str, tuple[str, ...]]:
        """The caption, and the phrases."""
        return self.fill(self._wording(facts), facts)

    def fill(self, wording: str, facts: Facts) -> tuple[str, tuple[str, ...]]:
        parts = BLANK.split(wording)
        caption, phrases = "", list[str]()
        for at in range(0, len(parts), 2):
            words, pieces = parts[at], list[Piece]()
            if at + 1 < len(parts):
                words, pieces = self._filled(words, parts[at + 1], facts)
            caption += words + " ".join(written for written, _ in pieces)
            if phrases and (stop := _PUNCTUATION.match(words)):
                phrases[-1] += stop.group()
                words = words[stop.end() :]
            spoken, bare = [text for _, text in pieces], words.rstrip(_OPENERS)
            if spoken and bare != words:
                words, spoken[0] = bare, words[len(bare) :] + spoken[0]
            phrases += [*filter(None, [words.strip()]), *spoken]
        return caption, tuple(phrases)

    def a_card(self, card: str) -> str:
        if f"{card}.called" in self.script.lines:  # A proper name takes no article.
            return self.compose(Facts(f"{card}.called"))[0]
        role, copies = self.roles[card], (self.table.deck + self.table.spare).count(card)
        alone = role.special and max(copies, role.limits.fewest) == 1
        return self.compose(Facts("card.special" if alone else "card.plain", card=card))[0]

    def as_spoken(self, text: str) -> Piece:
        return text, next(
            (guest.say for guest in self.table.guests if guest.name == text and guest.say), text
        )

    def _wording(self, facts: Facts) -> str:
        key, script = self.key_of(facts), self.script
        if facts.all_on_phones and key + FOR_PHONES in script.lines:
            key += FOR_PHONES
        wordings = script.lines[key]
        if forms := script.forms.get(key):
            gender = self.roles[facts.card].gender if facts.card else ""
            wordings = forms[self._inflection.form(forms, next(iter(facts.numbers), None), gender)]
        return wordings[facts.turn % len(wordings)]

    def _filled(self, before: str, blank: str, facts: Facts) -> tuple[str, list[Piece]]:
        """What fills a blank, and the words before it as they are beside that."""
        if blank == "card":
            before, text = self._inflection.contracted(before, self.a_card(facts.card))
            pieces = [(text, text)]
        else:
            pieces = self._pieces(blank, facts)
        return self._inflection.before(before, pieces[0][0]) if pieces else before, pieces

    def _pieces(self, blank: str, facts: Facts) -> list[Piece]:
        if blank in facts.texts:
            return [self.as_spoken(translated(facts.texts[blank], self.language.id))]
        if blank in _SEAT_BLANKS:
            return [self.as_spoken(self.table.name(facts.seats[_SEAT_BLANKS[blank]]))]
        if blank == "names":
            return self._listed([self.as_spoken(self.table.name(seat)) for seat in facts.seats])
        if blank == "numbers":
            return self._listed([(str(number), str(number)) for number in facts.numbers])
        if blank in _NUMBER_BLANKS:
            text = str(facts.numbers[_NUMBER_BLANKS[blank]])
        else:
            text = self.roles[facts.card].name if blank == "name" else self.roles[facts.card].description
        return [(text, text)]

    def _listed(self, pieces: list[Piece]) -> list[Piece]:
        if len(pieces) < 2:
            return pieces
        comma = self._inflection.comma
        conjunction = self._inflection.before(f"{self.script.lines['and'][0]} ", pieces[-1][0])[:-1]
        commas = [(written + comma, spoken + comma) for written, spoken in pieces[:-2]]
        return [*commas, pieces[-2], (conjunction, conjunction), pieces[-1]]
