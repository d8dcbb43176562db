"""Puts facts into the script's words."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.wording import BLANK, FOR_PHONES
from voicemod.game.events import CALL_CLOSES, CALL_OPENS, Event
from voicemod.game.table import Table
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line
from voicemod.words.commands import COMMANDS
from voicemod.words.script import FOR_ZERO, Script

_PUNCTUATION = re.compile(r"[,.:;!?]*")
_SEAT_BLANKS = {"a": 0, "b": 1, "c": 2}
_NUMBER_BLANKS = {"n": 0, "m": 1}
_ON_SCREENS_ONLY = ("title.", "timer.", "mark.", "side.", "card.", "night.how.")

Piece = tuple[str, str]
"""As it is written, and as it is spoken."""


class Narrator:
    def __init__(self, script: Script, table: Table, all_on_phones: Callable[[], bool] = bool) -> None:
        self._all_on_phones = all_on_phones
        self.script = script.with_cards(table.roles)
        self.table = table

    def lines(self, event: Event) -> list[Line]:
        """What is said of an event, to its audience."""
        keys = [event.key]
        if event.key == CALL_OPENS:
            due = (each for each in self.table.roles[event.card].actions if each.is_due(event.round))
            keys = [
                f"{event.card}.open",
                *(f"{each.key}.{'ask' if event.numbers[0] else 'meet'}" for each in due),
            ]
        elif event.key == CALL_CLOSES:
            keys = [f"{event.card}.close"]
        # The wording turns on what the line itself says and on the round, so it can tell nothing more.
        turn = event.round - 1 + sum(event.seats)
        return [
            self.line(key, *event.seats, card=event.card, numbers=event.numbers, turn=turn) for key in keys
        ]

    def line(
        self, key: str, *seats: Seat, card: str = "", numbers: Sequence[int] = (), turn: int = 0, **texts: str
    ) -> Line:
        if numbers and not numbers[0] and key + FOR_ZERO in self.script.lines:
            key += FOR_ZERO
        variant = key + FOR_PHONES
        wordings = self.script.lines[
            variant if variant in self.script.lines and self._all_on_phones() else key
        ]
        caption, phrases = "", []
        for index, part in enumerate(BLANK.split(wordings[turn % len(wordings)])):
            if index % 2:
                pieces = (
                    [self._as_spoken(texts[part])]
                    if part in texts
                    else self._fill(part, seats, card, numbers)
                )
                caption += " ".join(written for written, _ in pieces)
                phrases += [spoken for _, spoken in pieces]
                continue
            caption += part
            stop = _PUNCTUATION.match(part)
            if phrases and stop:
                phrases[-1] += stop.group()
                part = part[stop.end() :]
            if part.strip():
                phrases.append(part.strip())
        return Line(caption, tuple(phrases), self.script.cues.get(key), key, seats)

    def text(self, key: str, *seats: Seat, card: str = "", numbers: Sequence[int] = ()) -> str:
        return self.line(key, *seats, card=card, numbers=numbers).text

    def label(self, text: str) -> Line:
        """A name or a menu's entry, said by itself."""
        return Line(text, (self._as_spoken(text)[1],))

    def a_card(self, card: str) -> str:
        if f"{card}.called" in self.script.lines:  # A proper name takes no article.
            return self.text(f"{card}.called")
        role, copies = self.table.roles[card], (self.table.deck + self.table.spare).count(card)
        alone = role.special and max(copies, role.limits.fewest) == 1
        return self.text("card.special" if alone else "card.plain", card=card)

    def _as_spoken(self, text: str) -> Piece:
        return text, next(
            (guest.say for guest in self.table.guests if guest.name == text and guest.say), text
        )

    def _fill(self, blank: str, seats: Sequence[Seat], card: str, numbers: Sequence[int]) -> list[Piece]:
        if blank in _SEAT_BLANKS:
            return [self._as_spoken(self.table.name(seats[_SEAT_BLANKS[blank]]))]
        if blank == "names":
            return self._listed([self._as_spoken(self.table.name(seat)) for seat in seats])
        if blank == "numbers":
            return self._listed([(str(number), str(number)) for number in numbers])
        if blank in _NUMBER_BLANKS:
            text = str(numbers[_NUMBER_BLANKS[blank]])
        elif blank == "card":
            text = self.a_card(card)
        else:
            text = self.table.roles[card].name if blank == "name" else self.table.roles[card].description
        return [(text, text)]

    def _listed(self, pieces: list[Piece]) -> list[Piece]:
        if len(pieces) < 2:
            return pieces
        conjunction = self.text("and")
        commas = [(f"{written},", f"{spoken},") for written, spoken in pieces[:-2]]
        return [*commas, pieces[-2], (conjunction, conjunction), pieces[-1]]

    def phrases(self) -> list[str]:
        """What may be said at this table, to be rendered ahead, the soonest needed first.

        It rests on the table alone, so the work of rendering is the same for every deal.
        """
        return list(dict.fromkeys(self._phrases()))

    def _phrases(self) -> Iterator[str]:
        cards = list(dict.fromkeys(self.table.deck + self.table.spare + ("werewolf",)))
        yield from self.line("welcome").phrases
        for card, copies in Counter(self.table.deck).items():
            yield from self.line("deck.card", text=self.table.roles[card].counted(copies)).phrases
        for guest in self.table.guests:
            yield from (f"{guest.say or guest.name}{stop}" for stop in ("", ",", "."))
        owner = {key: key.split(".")[0] for key in self.script.lines if not key.startswith(_ON_SCREENS_ONLY)}
        first = ("deck", "deal", "dealt", "night", *cards)
        keys = [key for key in owner if owner[key] in first]
        absent = {key for role in BUILT_IN.values() if role.id not in cards for key in role.lines}
        keys += [key for key in owner if owner[key] not in first and key not in absent]
        for key in keys:
            for turn, wording in enumerate(self.script.lines[key]):
                for card in cards if {"card", "name", "about"} & set(BLANK.findall(wording)) else cards[:1]:
                    line = self.line(key, 1, 2, 3, card=card, numbers=(1, 2), turn=turn, text="1", other="2")
                    yield from line.phrases
        yield from (
            f"{number}{stop}" for number in range(len(self.table.guests) + 3) for stop in ("", ",", ".")
        )
        yield from (f"{command.label}." for command in COMMANDS.values() if command.key)
