"""Adds remarks to the script's lines at a live table, by what that table knows, and tires of none."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from voicemod.cardfiles.wording import BLANK
from voicemod.game.events import Event, EventKind
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line
from voicemod.protocol.translatable import Translatable, translated
from voicemod.words.chronicle import FEW, Chronicle, Recalled
from voicemod.words.composer import Facts
from voicemod.words.language import Language
from voicemod.words.narrator import Narrator
from voicemod.words.script import CLASSIC

ANY = "any"
_REMARK = "{text}"
_DEFENCE = "vote.defence"
_QUICK = {"night.quick": "night.falls", "dawn.quick": "dawn"}
"""A quick night words these two events with other cues."""


@dataclass(frozen=True)
class Occasion:
    couple: str = ""
    place: str = ""
    memory: str = ""
    """What `Storyteller.memory` gave after the evening's last game."""


@dataclass(frozen=True)
class _Story:
    frames: Mapping[str, str]
    remarks: Mapping[str, Sequence[str]]
    """By topic and name, as in `dawn/place`."""


@cache
def _story(script: str, language: Language) -> _Story:
    """A language that has no such file has no remarks, for English ones would be out of place."""
    files = [language.words(f"story-{name}.yaml") or {} for name in (CLASSIC, script)]
    return _Story(
        {key: frame for file in files for key, frame in file.get("frames", {}).items()},
        {
            f"{topic}/{name}": remarks
            for file in files
            for topic, named in file.get("remarks", {}).items()
            for name, remarks in named.items()
        },
    )


def _topic(key: str) -> str:
    """Lines that differ only in how much they can tell share their remarks."""
    return "reveal" if key.startswith("reveal.") else _QUICK.get(key, key).removesuffix(".unnamed")


class Storyteller:
    """With no occasion it leaves every line as the script has it."""

    def __init__(self, narrator: Narrator, occasion: Occasion | None) -> None:
        self._narrator, self._occasion = narrator, occasion or Occasion()
        self._story = _story(narrator.script.name, narrator.language) if occasion else _Story({}, {})
        memory = json.loads(self._occasion.memory or "{}")
        self._used: Counter[str] = Counter(memory.get("used", {}))
        self._last_ending, self._last_winners = memory.get("ending", ""), memory.get("winners", [])
        self._told: Callable[[], Sequence[Event]] = tuple
        self._chronicle, self._read = self._new_chronicle(), list[Event]()
        self._chosen: list[str] = []
        self._unforeseen = dict.fromkeys(self._story.remarks)

    def follow(self, told: Callable[[], Sequence[Event]], *, resumed: bool) -> None:
        """`told` gives a game's public events so far. A resumed game has used up wordings for its own."""
        self._told = told
        for event in told() if resumed and self._story.frames else ():
            recalled = list(self._chronicle.recall(event))
            keys = [*self._narrator.keys(event), *[_DEFENCE] * event.key.startswith("vote.")]
            for key in keys:
                self._choose(key, event.card, recalled if key == event.key else [])
            self._add(event)

    def memory(self) -> str:
        """For the next game's occasion, once this one is over."""
        told, table = self._told(), self._narrator.table
        ending = next((event.key for event in told if event.kind is EventKind.ENDING), "")
        winners = [table.name(s) for event in told if event.kind is EventKind.WINNERS for s in event.seats]
        return json.dumps({"used": self._used, "ending": ending, "winners": winners})

    def lines(self, event: Event) -> list[Line]:
        """It uses up wordings, so it is for lines that are about to be said."""
        plain, facts = self._narrator.lines(event), Facts("", event.seats, event.card, event.numbers)
        if not any(line.key in self._story.frames for line in plain):
            return plain
        recalled = self._recall(event)
        return [self._retold(line, facts, recalled if line.key == event.key else []) for line in plain]

    def line(self, key: str, *seats: Seat) -> Line:
        return self._retold(self._narrator.line(key, *seats), Facts("", seats), [])

    def upcoming(self) -> list[str]:
        """Phrases to render ahead, beyond those given before: of lines that wait, and each next remark.

        An evening's remarks are too many to render at its start.
        """
        phrases = [*self._chosen, *(text for pool in self._unforeseen for text in self._next_phrases(pool))]
        self._chosen, self._unforeseen = [], {}
        return list(dict.fromkeys(phrases))

    def _new_chronicle(self) -> Chronicle:
        table = self._narrator.table
        sides = {
            "ending.village": "village_won",
            "ending.wolves": "wolves_won",
            "ending.parity": "wolves_won",
        }
        seats = [seat for seat in table.seats if [table.name(seat)] == self._last_winners]
        if self._last_ending in sides:
            return Chronicle(table, {sides[self._last_ending]: 0})
        return Chronicle(table, {"lone_winner": seats[0]} if seats else {})

    def _add(self, event: Event) -> None:
        self._chronicle.add(event)
        self._read.append(event)

    def _recall(self, event: Event) -> list[Recalled]:
        told = self._told()
        quick = event.key in _QUICK
        places = reversed(range(len(told)))
        at = next((at for at in places if told[at] is event or (quick and told[at].kind is event.kind)), None)
        if at is None:
            return []
        read = len(self._read)
        if read > at or (read and told[read - 1] is not self._read[-1]):  # A move has been taken back.
            self._chronicle, self._read = self._new_chronicle(), []
        for earlier in told[len(self._read) : at]:
            self._add(earlier)
        return list(self._chronicle.recall(told[at]))

    def _is_free(self, key: str) -> bool:
        """A line that the host has written is said as it was written."""
        script = self._narrator.script
        return key in self._story.frames and key in script.lines and key not in script.own

    def _size(self, key: str, name: str) -> int:
        return self._scripted(key, name) + len(self._story.remarks.get(f"{_topic(key)}/{name}", ()))

    def _scripted(self, key: str, name: str) -> int:
        """The script's own wordings are the first of those for any time."""
        return len(self._narrator.script.lines[_QUICK.get(key, key)]) if name == ANY else 0

    def _turn(self, key: str, name: str) -> int:
        """Which wording is next. A quick night passes over those of the script that have the wrong cue."""
        size, scripted = self._size(key, name), self._scripted(key, name)
        turn = self._used[f"{_topic(key)}/{name}"] % size
        return scripted if len(self._narrator.script.lines[key]) <= turn < scripted < size else turn

    def _choose(self, key: str, card: str, recalled: Iterable[Recalled]) -> tuple[Recalled, int] | None:
        """Of the remarks that fit, the first that has been made least often."""
        if not self._is_free(key):
            return None

        def rounds(name: str) -> float:
            return self._used[f"{_topic(key)}/{name}"] / self._size(key, name)

        # A card that the host has made or changed may no longer suit the printed one's farewell.
        changed = {card} & {*self._narrator.table.roles.entries}
        named = [name for name in ("couple", "place") if getattr(self._occasion, name)]
        # The couple and the place always fit, so they keep pace with the rest and do not all come first.
        party = [Recalled(name) for name in named if self._size(key, name) and rounds(name) <= rounds(ANY)]
        fitting = [each for each in recalled if self._size(key, each.name) and each.name not in changed]
        best = min([*fitting, *party, Recalled(ANY)], key=lambda each: int(rounds(each.name)))
        pool = f"{_topic(key)}/{best.name}"
        turn = self._turn(key, best.name)
        self._used[pool] += 1 + turn - self._used[pool] % self._size(key, best.name)
        self._unforeseen[pool] = None
        return best, turn

    def _retold(self, plain: Line, facts: Facts, recalled: Iterable[Recalled]) -> Line:
        if not (choice := self._choose(plain.key, facts.card, recalled)):
            return plain
        line = self._worded(facts._replace(key=plain.key), *choice)
        self._chosen += line.phrases
        return line

    def _worded(self, facts: Facts, recalled: Recalled, turn: int) -> Line:
        narrator, key = self._narrator, facts.key
        plain = narrator.line(key, *facts.seats, card=facts.card, numbers=facts.numbers, turn=turn)
        if (turn := turn - self._scripted(key, recalled.name)) < 0:
            return plain
        composer, name = narrator.composer, narrator.script.name
        texts = {
            "couple": self._occasion.couple,
            "place": self._occasion.place,
            "who": narrator.table.name(recalled.who) if recalled.who else "",
            "count": str(recalled.number),
            "claim": narrator.a_card(recalled.claim) if recalled.claim else "",
        }

        def told(language: str) -> tuple[str, tuple[str, ...]] | None:
            writer = composer.in_language(language)
            story = _story(name, writer.language)
            frame = story.frames.get(f"{key}.{facts.card}") or story.frames.get(key)
            if not (frame and (remarks := story.remarks.get(f"{_topic(key)}/{recalled.name}"))):
                return None
            # The remark is a phrase by itself, so the cue and the facts sound the same every time.
            before, _, after = frame.partition(_REMARK)
            wordings = (before, remarks[turn % len(remarks)], after)
            parts = [writer.fill(wording, facts._replace(texts=texts)) for wording in wordings]
            return "".join(text for text, _ in parts), tuple(each for _, part in parts for each in part)

        def caption(language: str) -> str:
            words = told(language)
            return words[0] if words else translated(plain.text, language)

        words = told(narrator.language.id)
        assert words
        return replace(plain, text=Translatable(words[0], caption), phrases=words[1])

    def _next_phrases(self, pool: str) -> Iterator[str]:
        topic, name = pool.split("/")
        table = self._narrator.table
        cards = sorted({*table.deck, *table.spare})
        absent = {topic.partition(".")[0], name} & {*table.roles} - {*cards, "werewolf"}
        if absent or len(table.seats) < 2 or not cards or not getattr(self._occasion, name, True):
            return
        for key in self._story.frames:
            if _topic(key) != topic or not self._is_free(key):
                continue
            turn = self._turn(key, name)
            remarks = "".join(self._story.remarks.get(pool, ()))
            blanks, card = BLANK.findall(remarks), name if name in cards else cards[0]
            fillings = [
                *(Recalled(name, who=seat) for seat in table.seats if "who" in blanks),
                *(Recalled(name, claim=each) for each in cards if "claim" in blanks),
                *(Recalled(name, number=count) for count in range(2, FEW + 1) if "count" in blanks),
            ]
            for recalled in fillings or [Recalled(name)]:
                yield from self._worded(Facts(key, (1, 2), card, (1, 2)), recalled, turn).phrases
