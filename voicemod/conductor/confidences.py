"""All that is told to one seat and not to the room."""

from collections.abc import Iterable

from voicemod.conductor.room import Room
from voicemod.conductor.stage import Stage
from voicemod.protocol.effects import SayPrivately
from voicemod.protocol.guests import Seat
from voicemod.protocol.line import Line
from voicemod.protocol.views import Buzz, Pane

_NOTES = 8


class Confidences:
    def __init__(self, room: Room, stage: Stage) -> None:
        self._earbuds, self._stage = room.earbuds, stage
        self.phones: set[Seat] = set()
        self.notes: dict[Seat, tuple[Line, ...]] = {}
        self.told: dict[Seat, tuple[str, ...]] = {}
        self.picked: dict[Seat, tuple[str, ...]] = {}
        self.pane: Pane = ()
        self._buzzes = 0
        self.awake: frozenset[Seat] = frozenset()

    @property
    def linked(self) -> frozenset[Seat]:
        """The seats with a private channel of their own."""
        return self._earbuds | self.phones

    def note(self, seat: Seat, line: Line) -> None:
        earlier = (other for other in self.notes.get(seat, ()) if other != line)
        self.notes[seat] = (*earlier, line)[-_NOTES:]

    def tell(self, seat: Seat, line: Line) -> None:
        self.told[seat] = (*self.told.get(seat, ()), line.text)
        self.whisper(seat, line)

    def whisper(self, seat: Seat, line: Line) -> None:
        if seat in self._earbuds:
            self._stage.effects.append(SayPrivately(seat, line))

    def clear(self) -> None:
        self.told, self.picked, self.pane = {}, {}, ()

    def buzz(self, awake: Iterable[Seat] = ()) -> None:
        self._buzzes += 1
        self.awake = frozenset(awake)

    def buzz_for(self, seat: Seat) -> Buzz:
        return Buzz(self._buzzes, seat in self.awake)
