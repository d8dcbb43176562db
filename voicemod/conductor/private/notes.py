"""What a player's card keeps for them: lasting facts, and notes with their night or day."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from voicemod.base.catalogue import When
from voicemod.conductor.public.conversation import Conversation
from voicemod.game.events import CHOSE, Event, EventKind
from voicemod.game.game import Game
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line

# A private line is sorted by the last word of its key. Any other is a lasting fact.
_DATED = ("yes", "no", "drawn", "wounded")
_PASSING = ("victim", "no_victim", "reported", "owe")
"""Dated too, and dropped at the next nightfall."""
_REPLACED = ("pack", "members", "met", "nobody", "first", "guilty", "spare", "honour")
"""Only the latest of each card or action holds."""
_OF_WOLVES = ("pack", "converted", "turned")


@dataclass(frozen=True)
class Kept:
    about: Line | None
    """What stands for the card's description, where that is no longer true."""
    facts: tuple[Line, ...]
    notes: tuple[Line, ...]
    """The newest last."""


class Notes:
    def __init__(self, talk: Conversation) -> None:
        self._talk = talk
        self._told: defaultdict[Seat, list[tuple[Event, bool]]] = defaultdict(list)
        """Each seat's private events, with whether they came at night."""
        self._night = False
        self._cache: dict[tuple[Seat, bool], Kept] = {}

    def take(self, game: Game, events: Iterable[Event]) -> None:
        self._cache.clear()
        for event in events:
            if event.kind in (EventKind.NIGHTFALL, EventKind.DAWN):
                self._night = event.kind is EventKind.NIGHTFALL
            for seat in game.wakers_of(event.card) if event.key.startswith(CHOSE) else event.audience:
                self._told[seat].append((event, self._night))
            if event.key == "claimed":
                self._drop_debts(event.seats, event.card)
            elif event.key == "lapsed":
                self._drop_debts(game.table.seats)

    def _drop_debts(self, seats: Iterable[Seat], card: str = "") -> None:
        for seat in seats:
            self._told[seat] = [
                (event, night)
                for event, night in self._told[seat]
                if not (event.key.endswith(".owe") and card in ("", event.card))
            ]

    def of(self, game: Game, seat: Seat) -> Kept:
        """A player is out only once the room has been told so."""
        key = seat, seat in self._talk.display.living
        if key not in self._cache:
            self._cache[key] = self._kept(game, *key)
        return self._cache[key]

    def _kept(self, game: Game, seat: Seat, living: bool) -> Kept:
        talk, role, wolf = self._talk, game.roles[game.cards[seat]], seat in game.wolves
        facts: dict[object, Line] = {}
        notes: list[Line] = []
        for event, night in self._told[seat]:
            owner, _, word = event.key.rpartition(".")
            if event.key.startswith(CHOSE):
                notes += [self._dated(line, event, night) for line in self._choice(game, event)]
            elif word in _DATED or (word in _PASSING and event.round == game.board.round):
                notes += [self._dated(line, event, night) for line in talk.narrator.lines(event)]
            elif word not in _PASSING and (wolf or word not in _OF_WOLVES):
                (line,) = talk.narrator.lines(event)
                facts[owner if word in _REPLACED else replace(event, round=0)] = line
        about, lasting = None, [*facts.values(), *self._uses(game, role.id)]
        if not living and role.special:
            lasting.insert(0, talk.line("note.out"))
        elif not living:
            about = talk.line("note.out")
        elif wolf and not role.wolf and not role.special:
            about = talk.line("note.aim", card=game.roles.plain(wolf=True))
        return Kept(about, tuple(lasting), tuple(dict.fromkeys(notes)))

    def _dated(self, line: Line, event: Event, night: bool) -> Line:
        dated = self._talk.line("note.night" if night else "note.day", numbers=(event.round,), text=line.text)
        date = (phrase for phrase in dated.phrases if phrase != line.text)
        return replace(dated, phrases=(*date, *line.phrases))

    def _choice(self, game: Game, event: Event) -> Iterator[Line]:
        """An answer names its own choice, and the pack's matters for one night."""
        talk, call, targets = self._talk, game.roles[event.card].call, event.seats[1:]
        assert call
        action = next(each for each in call.actions if CHOSE + each.key == event.key)
        if not targets or action.answer or (call.always and event.round < game.board.round):
            return
        if call.stays_open:
            yield talk.line("night.standing", *targets, text=talk.narrator.text(f"{action.key}.label"))
        else:
            yield talk.line("note.chose", *targets)

    def _uses(self, game: Game, card: str) -> Iterator[Line]:
        talk, role, name = self._talk, game.roles[card], self._talk.narrator.card_name(card)
        for each in game.behaviours[card].actions:
            if each.action.uses:
                label = talk.narrator.text(f"{each.action.key}.label") if len(role.actions) > 1 else name
                yield talk.line("note.uses", numbers=(each.action.uses - len(each.picks),), text=label)
        if role.power and role.power.uses and role.power.when is not When.CALL:
            yield talk.line("note.uses", numbers=(role.power.uses - game.uses[role.power.verb],), text=name)
