"""A finished game as chapters: every night and day, with what was done in secret."""

from dataclasses import dataclass, field

from voicemod.base.catalogue import When
from voicemod.base.errors import VoicemodError
from voicemod.game.board import Phase
from voicemod.game.events import Event, EventKind
from voicemod.game.game import Game
from voicemod.game.records import History
from voicemod.pages.render import WORDS
from voicemod.protocol.guests import Seat
from voicemod.words.narrator import Narrator
from voicemod.words.script import Script
from voicemod.words.story import deed_told

_UNSAID = {
    *("call.opens", "call.closes", "night.first", "night.falls", "dawn", "day.begins", "lapsed"),
    *("trial.failed", "trial.failed.several", "cryptographer.used", "hunter.declined"),
}
"""Said to run the table, and no part of the story. So is every `offer`."""


class Unfinished(VoicemodError):
    def __init__(self) -> None:
        super().__init__("This game is not finished, and a recap would give away its secrets.")


@dataclass(frozen=True)
class Hands:
    guilty: tuple[Seat, ...]
    """All of them, or only those named beside a count."""
    spare: tuple[Seat, ...]
    count: int | None
    """The number of hands, if they were only counted."""


@dataclass(frozen=True)
class TimelineEntry:
    text: str
    secret: bool = False
    hands: Hands | None = None
    weights: tuple[int, ...] = ()
    """A vote's weight for guilty, and in all."""


@dataclass
class Chapter:
    title: str
    night: bool
    entries: list[TimelineEntry] = field(default_factory=list)
    out: list[Seat] = field(default_factory=list)


class Timeline:
    """Raises `Unfinished`, so that nothing can be told of a game that may yet go on."""

    def __init__(self, history: History, script: Script) -> None:
        if history.deal is None:
            raise Unfinished
        self.deal, self.game = history.deal, Game(history.deal)
        self.narrator = Narrator(script, history.table)
        self._lines = script.language.words(WORDS)["timeline"]["lines"]
        self._writer = Narrator(script.with_lines(self._lines), history.table)
        self.events: list[Event] = []
        self.chapters: list[Chapter] = []
        self.ending: list[str] = []
        """How the end was announced, without the winners' names."""
        self.winners = ""
        self._hands: Hands | None = None
        self._early: list[TimelineEntry] = []
        """What is told before a game that opens by day has its first chapter."""
        living = self.game.board.living
        self._add(self.game.opening, set(living))
        for move in history.moves:
            before, shooter, power = set(living), self.game.board.shooter, self.game.roles.power(move.verb)
            if shooter and power and power.when is When.SHOT:
                text = self._writer.text("note.shot" if move.seats else "note.no_shot", shooter, *move.seats)
                self.chapters[-1].entries.append(TimelineEntry(text))
            self._add(self.game.apply(move), before)
        if self.game.board.phase is not Phase.OVER:
            raise Unfinished

    def _add(self, events: list[Event], living: set[Seat]) -> None:
        self.events += events
        if self.chapters:
            self.chapters[-1].out += sorted(living - self.game.board.living)
        for event in events:
            if (night := event.kind is EventKind.NIGHTFALL) or event.kind is EventKind.DAYBREAK:
                title = self.narrator.text("title.night" if night else "title.day", numbers=(event.round,))
                self.chapters.append(Chapter(title, night, self._early))
                self._early = []
            elif event.key in ("note.vote", "note.hands"):
                guilty, count = event.seats[1:], next(iter(event.numbers), None)
                self._hands = Hands(guilty, tuple(sorted(living - {*guilty})) if count is None else (), count)
            elif event.kind is EventKind.ENDING:
                self.ending.append(self.narrator.lines(event)[0].text)
            elif event.kind is EventKind.WINNERS:
                self.winners = self.narrator.lines(event)[0].text
            elif entry := self._entry(event):
                (self.chapters[-1].entries if self.chapters else self._early).append(entry)

    def _entry(self, event: Event) -> TimelineEntry | None:
        key = event.key
        if not event.public:
            return self._secret(event)
        if key in _UNSAID or event.kind is EventKind.OFFER:
            return None
        text = self._writer.lines(event)[0].text
        return (
            TimelineEntry(text, hands=self._hands, weights=event.numbers)
            if key.startswith("vote.")
            else TimelineEntry(text)
        )

    def _secret(self, event: Event) -> TimelineEntry | None:
        key = event.key
        if text := deed_told(self.narrator, event):
            return TimelineEntry(text, secret=True)
        if event.letter:
            return TimelineEntry(self._writer.line(key, *event.seats, text=event.letter).text)
        if key.endswith(".turned"):
            key = "note.turned"
        if key in self._lines:
            return TimelineEntry(
                self._writer.text(key, *event.audience, *event.seats, card=event.card), secret=True
            )
        if key.endswith((".yes", ".no")):
            return TimelineEntry(self.narrator.lines(event)[0].text, secret=True)
        # What has no line here or among the story's turns is a reminder, or is told by another event.
        if (turn := f"turn.{key.removeprefix('note.')}") not in self.narrator.script.lines:
            return None
        text = self.narrator.text(turn, *event.audience, *event.seats, numbers=(event.round,))
        return TimelineEntry(text, secret=True)
