"""All that is told to one seat and not to the room: on its phone, in its earbud, or in the screen's pane."""

from collections.abc import Iterable

from voicemod.conductor.private.notes import Notes
from voicemod.conductor.public.conversation import Conversation
from voicemod.game.events import Event
from voicemod.protocol.effects import SayPrivately
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line
from voicemod.protocol.views import Buzz, Pane


class PrivateChannels:
    def __init__(self, talk: Conversation) -> None:
        self._talk = talk
        self.notes = Notes(talk)
        self.told: dict[Seat, tuple[str, ...]] = {}
        """What each phone shows for this moment."""
        self.picked: dict[Seat, tuple[str, ...]] = {}
        self.pairs: set[Seat] = set()
        """The phones that take two names, in a wave whose prompt takes one."""
        self.pane: Pane = ()
        self._buzzes = 0
        self.awake: frozenset[Seat] = frozenset()

    def tell(self, events: Iterable[Event]) -> None:
        for seat, line in self._lines(events):
            self.told[seat] = (*self.told.get(seat, ()), line.text)
            self.whisper(seat, line)

    def whisper(self, seat: Seat, line: Line) -> None:
        if seat in self._talk.room.earbuds:
            self._talk.stage.effects.append(SayPrivately(seat, line))

    def clear(self) -> None:
        self.told, self.picked, self.pairs, self.pane = {}, {}, set(), ()

    def forget(self) -> None:
        self.notes = Notes(self._talk)
        self.clear()

    def buzz(self, awake: Iterable[Seat] = ()) -> None:
        self._buzzes += 1
        self.awake = frozenset(awake)

    def buzz_for(self, seat: Seat) -> Buzz:
        return Buzz(self._buzzes, seat in self.awake)

    def _lines(self, events: Iterable[Event]) -> list[tuple[Seat, Line]]:
        lines = self._talk.narrator.lines
        return [(seat, line) for event in events for seat in event.audience for line in lines(event)]
