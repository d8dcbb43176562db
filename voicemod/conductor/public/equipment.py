"""Which phones and other devices work just now."""

from voicemod.conductor.room import Room
from voicemod.protocol.guests import Seat
from voicemod.protocol.inputs import Component


class Equipment:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.phones: set[Seat] = set()
        self.faulty: list[Component] = []
        """In the order in which they failed."""

    @property
    def linked(self) -> frozenset[Seat]:
        """The seats with a private channel of their own."""
        return self._room.earbuds | self.phones

    @property
    def hears(self) -> bool:
        return not {Component.MICROPHONE, Component.HEARING} & set(self.faulty)

    def can_look(self, seat: Seat) -> bool:
        """Whether this player can be shown a card with no phone."""
        return self._room.attended and (self._room.pane or seat in self._room.earbuds)
