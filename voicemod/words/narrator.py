"""Puts facts into the script's words."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace

from voicemod.base.catalogue import Catalogue, Role
from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.cardfiles.wording import BLANK, FOR_PHONES
from voicemod.game.events import CALL_CLOSES, CALL_OPENS, Event
from voicemod.game.table import Start, Table
from voicemod.protocol.guests import Guest, Seat
from voicemod.protocol.line import Cue, Line
from voicemod.protocol.translatable import Translatable, translated
from voicemod.words.composer import Composer, Facts
from voicemod.words.script import FOR_ZERO, Script

_CUES = {"dawn": Cue.CHIME, "dawn.quick": Cue.CHIME, "trial.begins": Cue.GAVEL, "vote.convicted": Cue.GAVEL}
_ON_SCREENS_ONLY = ("title.", "timer.", "mark.", "side.", "card.", "night.how.")


class Narrator:
    """Whatever text it gives is `Translatable`."""

    def __init__(self, script: Script, table: Table, all_on_phones: Callable[[], bool] = bool) -> None:
        self._all_on_phones, self._script, self.language = all_on_phones, script, script.language
        self.table = table

    @property
    def table(self) -> Table:
        return self.composer.table

    @table.setter
    def table(self, table: Table) -> None:
        # Earlier lines keep the earlier composer, and so name the same guests in every language.
        self.composer = Composer(self._script, table)

    @property
    def script(self) -> Script:
        return self.composer.script

    @property
    def roles(self) -> Catalogue:
        """The table's cards in the room's language."""
        return self.composer.roles

    def keys(self, event: Event) -> list[str]:
        if event.key == CALL_OPENS:
            due = (each for each in self.table.roles[event.card].actions if each.is_due(event.round))
            asks = (f"{each.key}.{'ask' if event.numbers[0] else 'meet'}" for each in due)
            return [f"{event.card}.open", *asks]
        return [f"{event.card}.close" if event.key == CALL_CLOSES else event.key]

    def lines(self, event: Event) -> list[Line]:
        """What is said of an event, to its audience."""
        keys = self.keys(event)
        # The wording turns on what the line itself says and on the round, so it can tell nothing more.
        turn = event.round - 1 + sum(event.seats)
        return [
            self.line(key, *event.seats, card=event.card, numbers=event.numbers, turn=turn) for key in keys
        ]

    def line(
        self, key: str, *seats: Seat, card: str = "", numbers: Sequence[int] = (), turn: int = 0, **texts: str
    ) -> Line:
        composer, facts = self.composer, Facts(key, seats, card, numbers, turn, texts, self._all_on_phones())
        caption, phrases = composer.compose(facts)
        text = Translatable(caption, lambda language: composer.in_language(language).compose(facts)[0])
        key, tapped, on_phones = composer.key_of(facts), facts._replace(all_on_phones=True), ""
        if key + FOR_PHONES in self.script.lines:
            on_phones = self._translatable(lambda composer: composer.compose(tapped)[0])
        return Line(text, phrases, _CUES.get(key), key, seats, on_phones)

    def naming(self, key: str, names: Sequence[str], numbers: Sequence[int] = ()) -> Line:
        """A line about guests who may have no seat at this table."""
        seated = {guest.name: guest for guest in self.table.guests}
        table = replace(self.table, guests=tuple(seated.get(name, Guest(name)) for name in names))
        return Narrator(self._script, table).line(key, *table.seats, numbers=numbers)

    def text(self, key: str, *seats: Seat, card: str = "", numbers: Sequence[int] = ()) -> str:
        return self.line(key, *seats, card=card, numbers=numbers).text

    def label(self, text: str) -> Line:
        """A name or a menu's entry, said by itself."""
        return Line(text, (self.composer.as_spoken(text)[1],))

    def own(self, text: str) -> str:
        """Any translatable text, as the room has it."""
        return self._translatable(lambda composer: translated(text, composer.language.id))

    def a_card(self, card: str) -> str:
        return self._translatable(lambda composer: composer.a_card(card))

    def of_card(self, card: str, words: Callable[[Role], str]) -> str:
        """Any of a card's words. The table's own cards have them in English."""
        return self._translatable(lambda composer: words(composer.roles[card]))

    def card_name(self, card: str, copies: int = 1) -> str:
        return self.of_card(card, lambda role: role.counted(copies))

    def _translatable(self, words: Callable[[Composer], str]) -> str:
        composer = self.composer
        return Translatable(words(composer), lambda language: words(composer.in_language(language)))

    def phrases(self, lacking: Set[str] = frozenset()) -> list[str]:
        """What may be said at this table, to be rendered ahead, the soonest needed first.

        It rests on the table alone, so the work of rendering is the same for every deal. A line is left out
        if its key has a word that is `lacking`.
        """
        return list(dict.fromkeys(self._phrases(lacking)))

    def _cannot_turn(self, key: str, cards: Sequence[str]) -> bool:
        """Whether a line of the closing story is about a card or an opening day that this table lacks."""
        if key.endswith(FOR_ZERO) and self.table.rules.start is not Start.DAY:
            return True
        return any(word in BUILT_IN and word not in cards for word in key.split("."))

    def _phrases(self, lacking: Set[str]) -> Iterator[str]:
        cards = list(dict.fromkeys(self.table.deck + self.table.spare + ("werewolf",)))
        yield from self.line("welcome").phrases
        for card, copies in Counter(self.table.deck).items():
            yield from self.line("deck.card", text=self.card_name(card, copies)).phrases
        for guest in self.table.guests:
            yield from (f"{guest.say or guest.name}{stop}" for stop in ("", ",", "."))
        spoken = (key for key in self.script.lines if not key.startswith(_ON_SCREENS_ONLY))
        lacking = lacking - {*cards}
        owner = {key: key.split(".")[0] for key in spoken if lacking.isdisjoint(key.split("."))}
        first = ("deck", "deal", "dealt", "night", *cards)
        keys = [key for key in owner if owner[key] in first]
        absent = {key for role in BUILT_IN.values() if role.id not in cards for key in role.lines}
        absent |= {key for key in owner if key.startswith("turn.") and self._cannot_turn(key, cards)}
        keys += [key for key in owner if owner[key] not in first and key not in absent]
        for key in keys:
            for turn, wording in enumerate(self.script.lines[key]):
                for card in cards if {"card", "name", "about"} & set(BLANK.findall(wording)) else cards[:1]:
                    for n in (1, 0, 2, 5) if key in self.script.forms else (1,):
                        line = self.line(
                            key, 1, 2, 3, card=card, numbers=(n, 2), turn=turn, text="1", other="2"
                        )
                        yield from line.phrases
        yield from (
            f"{number}{stop}" for number in range(len(self.table.guests) + 3) for stop in ("", ",", ".")
        )
        yield from (f"{command.label}." for command in self.language.commands.values() if command.key)
